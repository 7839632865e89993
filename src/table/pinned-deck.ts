import { identityOf } from '../engine/index.js';
import type { Deck } from '../model/card.js';
import type { Setup } from '../model/state.js';
import type { PinnedEntry } from '../store/save.js';

/** A deck in its written order, as places among a game's pinned cards. One that the rules set aside may have none. */
export function listOf({ entries }: Deck, { cards }: Setup): PinnedEntry[] {
  const places = new Map(cards.map((card, def) => [identityOf(card), def]));
  return entries.flatMap(({ card, count, commander }) => {
    const def = places.get(identityOf(card));
    return def === undefined ? [] : [{ def, count, ...(commander && { commander }) }];
  });
}

/** The deck as the game was dealt it, whatever has since become of the list of that name. */
export function pinnedDeck(list: readonly PinnedEntry[], { deck, cards }: Setup): Deck {
  return {
    name: deck,
    entries: list.flatMap(({ def, ...entry }) => (cards[def] ? [{ card: cards[def], ...entry }] : [])),
  };
}
