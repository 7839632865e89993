import type { Game } from '../../engine/for-parts.js';
import { definePart, whole } from '../loading/define-part.js';
import { powerBoost } from './rule-abilities.js';
import { turnsInRound } from './schedule.js';

const boost = powerBoost('Escalation');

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

/** The Horde's creatures get +1/+0 `from` one of its rounds, and as much again `every` so many. */
export const escalation = definePart({
  id: 'escalation',
  params: { from: whole(1).default(5), every: whole(1).default(3) },
  part: ({ from, every }) => ({
    settings: { 'escalate-round': from, 'escalate-every': every },
    says: {
      settings: {
        'escalate-round': (round) => `it escalates from its round ${round}`,
        'escalate-every': (gap) => `it escalates again every ${gap > 1 ? `${gap} rounds` : 'round'}`,
      },
      summary(setting) {
        const [first, gap] = [Math.max(1, setting('escalate-round')), setting('escalate-every')];
        return `its creatures gain +1/+0 every ${gap > 1 ? `${gap} rounds` : 'round'} from its round ${first}`;
      },
    },
    abilities: (game) => boost(boostOf(game)),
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
      const text = size > 0 ? `Escalation: +${size}/+0, included. ${next}.` : `Escalation: ${next}.`;
      const { side, hordeTurns } = game.state.turn;
      return { lines: [{ text, applies: side === 'players' && turnOf(game, size + 1) === hordeTurns + 1 }] };
    },
  }),
});
