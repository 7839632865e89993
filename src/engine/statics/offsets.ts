import { paperNumbersOf } from '../../model/unseen.js';
import { countsPlayersCards } from '../../model/walk.js';
import type { Game } from '../game.js';

/* The number that the table sets for a card, in place of the paper cards that it counts. */

/** Whether the table can set a number for this card. */
export function takesOffset(game: Game, def: number): boolean {
  return def < 0 ? paperNumbersOf(game.def(def)).length > 0 : countsPlayersCards(game.def(def));
}

/** How many of the players' cards a card counts. It goes by name, since a token copy has a definition of its own. */
export function offsetOf(game: Game, def: number): number {
  for (const key in game.state.offsets) {
    const other = Number(key);
    if (other < 0 === def < 0 && game.def(other).name === game.def(def).name) return game.state.offsets[key] ?? 0;
  }
  return 0;
}
