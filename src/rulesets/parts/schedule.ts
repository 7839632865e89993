import type { Game } from '../../engine/game.js';
import type { NextTurn, Part } from '../../engine/rules.js';

/** Where the Horde follows every seat, a round holds a turn of its for each. */
export function turnsInRound(game: Game): number {
  return game.rules.life.shared ? 1 : game.setup.players;
}

/** The team takes its setup turns, then the sides alternate. */
export function alternatingTurns({ setupTurns }: { readonly setupTurns: number }): Part {
  return {
    settings: { 'setup-turns': setupTurns },
    slots: {
      schedule: {
        setupTurns: (game) => game.setting('setup-turns'),
        next(game) {
          const { side, playerTurns } = game.state.turn;
          return { side: side === 'horde' || playerTurns < game.setting('setup-turns') ? 'players' : 'horde' };
        },
      },
    },
  };
}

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
    if (++turn.playerTurns >= openingTurns(game)) return { side: 'horde' };
  }
}

/** After the opening rounds the Horde follows every seat, even an empty one. */
export function hordeAfterEachSeat({ rounds }: { readonly rounds: number }): Part {
  return {
    settings: { 'setup-turns': rounds },
    slots: { schedule: { setupTurns: openingTurns, next: nextAroundTheTable } },
  };
}
