import { identityOf } from '../engine/index.js';
import type { Deck } from '../model/card.js';
import type { Tally } from '../model/event.js';
import type { Setup } from '../model/state.js';

/** A deck in its written order, as places among a game's pinned cards. One that the rules set aside may have none. */
export function listOf({ entries }: Deck, { cards }: Setup): Tally[] {
  const places = new Map(cards.map((card, def) => [identityOf(card), def]));
  return entries.flatMap(({ card, count }) => {
    const def = places.get(identityOf(card));
    return def === undefined ? [] : [{ def, count }];
  });
}

/** The deck as the game was dealt it, whatever has since become of the list of that name. */
export function pinnedDeck(list: readonly Tally[], { deck, cards }: Setup): Deck {
  return { name: deck, entries: list.flatMap(({ def, count }) => (cards[def] ? [{ card: cards[def], count }] : [])) };
}
