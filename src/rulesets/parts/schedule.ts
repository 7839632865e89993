import type { Game, NextTurn } from '../../engine/for-parts.js';
import { definePart, MOST_SETUP_TURNS, whole } from '../loading/define-part.js';

/** Where the Horde follows every seat, a round holds a turn of its for each. */
export function turnsInRound(game: Game): number {
  return game.allied ? 1 : game.setup.players;
}

/** The team takes its setup turns, then the sides alternate. */
export const alternatingTurns = definePart({
  id: 'alternating-turns',
  params: { setupTurns: whole(0, MOST_SETUP_TURNS) },
  part: ({ setupTurns }) => ({
    settings: { 'setup-turns': setupTurns },
    says: { settings: { 'setup-turns': (count) => `you have ${count} setup turn${count === 1 ? '' : 's'}` } },
    slots: {
      schedule: {
        shared: true,
        setupTurns: (game) => game.setting('setup-turns'),
        next(game) {
          const { side, playerTurns } = game.state.turn;
          return { side: side === 'horde' || playerTurns < game.setting('setup-turns') ? 'players' : 'horde' };
        },
      },
    },
  }),
});

/** The full rounds, and then the first player's next turn. */
function openingTurns(game: Game): number {
  return game.setting('setup-turns') * game.setup.players + 1;
}

function nextAroundTheTable(game: Game): NextTurn {
  const { turn, seats } = game.state;
  if (turn.side === 'players' && turn.playerTurns >= openingTurns(game)) return { side: 'horde' };
  for (;;) {
    const seat = turn.seat === undefined ? 0 : (turn.seat + 1) % seats.length;
    if (seats[seat]?.status === 'in') return { side: 'players', seat };
    turn.seat = seat;
    if (++turn.playerTurns < openingTurns(game)) continue;
    game.note(`Seat ${seat + 1} is empty, and the Horde still takes the turn that follows it.`);
    return { side: 'horde' };
  }
}

/** After the opening rounds the Horde follows every seat, even an empty one. */
export const hordeAfterEachSeat = definePart({
  id: 'horde-after-each-seat',
  params: { rounds: whole(0, MOST_SETUP_TURNS) },
  requires: ['life-each'],
  part: ({ rounds }) => ({
    settings: { 'setup-turns': rounds },
    says: { settings: { 'setup-turns': (value) => `it joins in after ${value} full round${value === 1 ? '' : 's'}` } },
    slots: { schedule: { shared: false, setupTurns: openingTurns, next: nextAroundTheTable } },
  }),
});

export const noDamageInSetup = definePart({
  id: 'no-damage-in-setup',
  params: {},
  part: () => ({
    // A named card is still cast, and does the rest of what it says.
    replace(game, change) {
      if (game.state.turn.hordeTurns > 0) return change;
      const loses = change.kind === 'life' && change.who === 'horde' && change.change < 0;
      const hit = change.kind === 'damage' && change.blows.some(({ to }) => to === 'horde');
      if (loses || hit) game.note('Under shielded-setup the Horde loses nothing before its first turn.');
      if (hit) return { ...change, blows: change.blows.filter(({ to }) => to !== 'horde') };
      return loses ? { ...change, change: 0 } : change;
    },
    forbids({ state }, report) {
      const hurts =
        report.type === 'damage'
          ? report.target === undefined
          : report.type === 'life' && report.who === 'horde' && report.op !== '+';
      if (!hurts || state.turn.hordeTurns > 0) return undefined;
      return 'Under shielded-setup the Horde takes no damage before its first turn. End your turn with /horde next.';
    },
  }),
});
