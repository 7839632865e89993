import { handOf } from '../board/hand.js';
import type { Game } from '../game.js';

/** How many cards the Horde could discard, or give up in their place where its rule set has it do that. */
export function discardable(game: Game): number {
  const instead = game.rules.parts.find((part) => part.discardable !== undefined);
  return instead?.discardable?.(game) ?? handOf(game).length;
}
