import { PLUS_ONE } from '../model/effect.js';
import type { Permanent } from '../model/state.js';
import type { Game } from './game.js';
import { matches } from './matching.js';
import { ownTraits } from './traits.js';

function multiplied(game: Game, what: 'tokens' | 'counters', card: Permanent, count: number): number {
  let [plus, times] = [0, 1];
  for (const source of game.state.zones.battlefield) {
    for (const ability of source.blanked === undefined ? game.defOf(source).abilities : []) {
      if (ability.kind !== 'multiplies' || ability.what !== what) continue;
      if (!matches(ability.filter, card, ownTraits(game.defOf(card), card), source.id)) continue;
      plus += ability.plus;
      times *= ability.times;
    }
  }
  return count > 0 ? (count + plus) * times : count;
}

/** How many tokens the Horde makes when it would make `count`. */
export function tokensMade(game: Game, def: number, count: number): number {
  return multiplied(game, 'tokens', { id: 0, def }, count);
}

/** How many counters a permanent gets when it would get `count`. */
export function countersPut(game: Game, card: Permanent, counter: string, count: number): number {
  return counter === PLUS_ONE ? multiplied(game, 'counters', card, count) : count;
}
