import { UNNAMED } from '../../model/permanent.js';
import type { Context } from '../../model/frame.js';
import type { MoveOf, Report } from '../../model/move.js';
import { newCard } from '../board/cards.js';
import type { Game } from '../game.js';

/** How a kind of move sits in the flow of the game. */
export interface Manners {
  /** It is play, and so is refused once the game is over. The others may mend a game that ended by mistake. */
  readonly playsOn?: boolean;
  /** It leaves the players' paper cards where they were, so an earlier spell can still be countered after it. */
  readonly keepsResponses?: boolean;
  /** It adds to a moment of the game without ending it. */
  readonly adds?: boolean;
}

/** A report checks all of its input, and asks, before it changes anything. */
export type Handlers<T extends Report['type']> = {
  readonly [K in T]: Manners & { readonly run: (game: Game, report: MoveOf<K>) => void };
};

/** A report is the effect of some card of the players' that they have not named. */
export function reporting(seat?: number): Context {
  return { self: newCard(0, UNNAMED), you: seat ?? 'team' };
}
