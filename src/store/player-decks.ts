import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { Refusal } from '../model/refusal.js';
import type { Database } from './database.js';
import { playerDecks } from './schema.js';

/** A player's deck, without its cards. */
export type PlayerDeck = Omit<typeof playerDecks.$inferSelect, 'list' | 'seenAt'>;

const namedCards = z.array(z.object({ name: z.string(), count: z.number() }));
export type NamedCards = z.infer<typeof namedCards>;

/** So that a move does not rewrite its player's decks each time. */
const SEEN_EVERY_MS = 24 * 60 * 60 * 1000;

/** Every call names a user, so that nobody can reach another's decks. */
export interface PlayerDeckRepository {
  /** The newest first. */
  list(userId: string): PlayerDeck[];
  cards(deck: PlayerDeck): NamedCards;
  /** Replaces any deck of that key. */
  save(deck: PlayerDeck, cards: NamedCards): void;
  /** Makes it the only one of its owner's that is chosen. */
  choose(deck: PlayerDeck): void;
  delete(deck: PlayerDeck): void;
  /** Starts the time for which this user's decks are kept again. */
  keep(userId: string, now: number): void;
}

export function playerDeckRepository(db: Database): PlayerDeckRepository {
  const { userId, key, name, cards, link, chosen, savedAt, list } = playerDecks;
  const summary = { userId, key, name, cards, link, chosen, savedAt };
  const is = (deck: PlayerDeck): SQL | undefined => and(eq(userId, deck.userId), eq(key, deck.key));
  const see = db.$client.prepare<[number, string, number]>(
    'update player_decks set seen_at = ? where user_id = ? and seen_at < ?',
  );
  const keep = (user: string, now: number): void => void see.run(now, user, now - SEEN_EVERY_MS);
  return {
    list: (user) => db.select(summary).from(playerDecks).where(eq(userId, user)).orderBy(desc(savedAt), key).all(),
    cards(deck) {
      const row = db.select({ list }).from(playerDecks).where(is(deck)).get();
      try {
        return namedCards.parse(JSON.parse(row?.list ?? ''));
      } catch (cause) {
        throw new Refusal(`Your deck "${deck.name}" is damaged. Import it again.`, { cause });
      }
    },
    save(deck, named) {
      const row = { ...deck, seenAt: deck.savedAt, list: JSON.stringify(named) };
      db.insert(playerDecks)
        .values(row)
        .onConflictDoUpdate({ target: [userId, key], set: row })
        .run();
      keep(deck.userId, deck.savedAt);
    },
    choose(deck) {
      db.update(playerDecks)
        .set({ chosen: sql`${eq(key, deck.key)}` })
        .where(eq(userId, deck.userId))
        .run();
    },
    delete(deck) {
      db.delete(playerDecks).where(is(deck)).run();
    },
    keep,
  };
}
