import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Setup } from '../model/state.js';

/** In kB. A setup's cards are about 100, and the rest of it about 1. */
const ROOM = 40_000;
const CARDS_SIZE = 100;
const SHARED_DECKS = 100;

/** Setups by game. Games of one deck share its cards, so that thousands of them fit. */
export class SetupCache {
  private readonly setups = new LRUCache<number, Setup>({ maxSize: ROOM });
  private readonly decks = new LRUCache<string, Setup['cards']>({ max: SHARED_DECKS });

  get(game: number, read: (game: number) => Setup): Setup {
    const known = this.setups.get(game);
    if (known) return known;
    const saved = read(game);
    const key = createHash('sha256').update(JSON.stringify(saved.cards)).digest('base64');
    const shared = this.decks.get(key);
    if (!shared) this.decks.set(key, saved.cards);
    const setup = shared ? { ...saved, cards: shared } : saved;
    this.setups.set(game, setup, { size: shared ? 1 : CARDS_SIZE });
    return setup;
  }

  /** Its cards too are let go. */
  erase(game: number): void {
    const cards = this.setups.peek(game)?.cards;
    for (const [key, shared] of [...this.decks.entries()]) if (shared === cards) this.decks.delete(key);
    this.forget(game);
  }

  forget(game: number): void {
    this.setups.delete(game);
  }
}
