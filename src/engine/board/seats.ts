import type { Controller, Player } from '../../model/controller.js';
import type { Game } from '../game.js';

export function livingSeats(game: Game): number[] {
  const living: number[] = [];
  game.state.seats.forEach(({ status }, seat) => status === 'in' && living.push(seat));
  return living;
}

/** Ten counters for one player, and five more for each teammate, even one who has gone home. */
export function poisonLimit(game: Game): number {
  return game.sharesLife ? 5 + 5 * game.state.seats.length : 10;
}

/** Whose turn it is. */
export function activePlayer({ state: { turn } }: Game): Controller {
  return turn.side === 'horde' ? 'horde' : (turn.seat ?? 'team');
}

/** The seat whose totals are this player's. There is none where they are shared. */
export function totalsSeat(game: Game, player: Player): number | undefined {
  if (game.sharesLife) return undefined;
  return player === 'team' ? (game.state.turn.seat ?? 0) : player;
}

export function lifeOf(game: Game, who: Controller): number {
  return who === 'horde' ? game.rules.damage.total(game) : (game.state.life[totalsSeat(game, who) ?? 0] ?? 0);
}
