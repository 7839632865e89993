import { Objection } from '../../model/objection.js';
import type { Seat } from '../../model/state.js';
import { livingSeats } from '../board/seats.js';
import type { Game } from '../game.js';

/** The given seat, or else the one attacked, or the one whose turn it is. */
export function seatAt(game: Game, seat: number | undefined): { readonly index: number; readonly seat: Seat } {
  const { seats, turn } = game.state;
  const index = seat ?? turn.defender ?? turn.seat ?? (seats.length === 1 ? 0 : undefined);
  const found = index === undefined ? undefined : seats[index];
  if (index !== undefined && found) return { index, seat: found };
  throw new Objection({ why: 'which-seat', seat, seats: seats.length });
}

/** Whose total is meant, which is nobody's when it is shared. */
export function lifeSeat(game: Game, seat: number | undefined): number | undefined {
  if (seat === undefined && game.sharesLife) return undefined;
  const { index } = seatAt(game, seat);
  return game.sharesLife ? undefined : index;
}

/** The player whose card it is: the given seat, or the one whose turn it is, or else the first. */
export function actingSeat(game: Game, seat: number | undefined): number {
  const { index, seat: found } = seatAt(
    game,
    seat ?? (game.allied ? undefined : game.state.turn.seat) ?? livingSeats(game)[0],
  );
  if (found.status !== 'in')
    throw new Objection({ why: found.status === 'out' ? 'seat-out' : 'seat-lost', seat: index });
  return index;
}
