import { counterableSpells, type Game } from '../engine/index.js';

/** The latest spell of each card, the latest first, since a list could not tell copies apart. */
export function spellsToOffer(game: Game): ReturnType<typeof counterableSpells> {
  const offered = new Set<number>();
  return counterableSpells(game).filter(({ def }) => !offered.has(def) && offered.add(def));
}
