import type { Game } from '../../engine/game.js';
import type { HouseRule } from '../../engine/rule-set.js';
import { turnsInRound } from './schedule.js';

/** The Horde turn on which the boost reaches this size. */
function turnOf(game: Game, size: number): number {
  const round = Math.max(1, game.setting('escalate-round')) + (size - 1) * Math.max(1, game.setting('escalate-every'));
  return (round - 1) * turnsInRound(game) + 1;
}

function boostOf(game: Game): number {
  const first = turnOf(game, 1);
  const { hordeTurns } = game.state.turn;
  return hordeTurns < first ? 0 : 1 + Math.floor((hordeTurns - first) / (turnOf(game, 2) - first));
}

export const escalate: HouseRule = {
  id: 'escalate',
  summary: "Late in the game the Horde's creatures get +1/+0, and more every few rounds.",
  part: {
    settings: { 'escalate-round': 5, 'escalate-every': 3 },
    boost(game) {
      const power = boostOf(game);
      return power > 0 ? { from: 'Escalation', power, toughness: 0 } : undefined;
    },
    on(game, event) {
      if (event.type !== 'turn' || event.side !== 'horde') return;
      const size = boostOf(game);
      if (size === 0 || turnOf(game, size) !== event.number) return;
      game.touch();
      game.warn(`The Horde escalates: its creatures get +${size}/+0.`);
    },
    panel(game) {
      const size = boostOf(game);
      const next = `+${size + 1}/+0 from Horde turn ${turnOf(game, size + 1)}`;
      return { lines: [size > 0 ? `Escalation: +${size}/+0, included. ${next}.` : `Escalation: ${next}.`] };
    },
  },
};
