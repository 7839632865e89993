import type { Deck } from '../model/card.js';
import { encode } from './codec.js';

/** A deck as it is stored. Checking and compressing a big one is slow, so the thread that has read it does that too. */
export interface PackedDeck {
  readonly data: Uint8Array;
  readonly cards: number;
  readonly tokens: number;
}

export function packDeck(deck: Deck): PackedDeck {
  const total = (entries: Deck['entries']): number => entries.reduce((sum, { count }) => sum + count, 0);
  const tokens = deck.entries.filter(({ card }) => card.token);
  return { data: encode('deck', deck), cards: total(deck.entries), tokens: total(tokens) };
}
