import { and, desc, eq, gte, lte, ne, notInArray } from 'drizzle-orm';
import type { Deck } from '../model/card.js';
import { Refusal } from '../model/refusal.js';
import { decode, UnreadableSave } from './codec.js';
import type { Database } from './database.js';
import type { PackedDeck } from './packed-deck.js';
import { KEPT_FOR_MS } from './retention.js';
import { deckDrafts, decks } from './schema.js';
import { FORMAT } from './upgrades.js';

/** A saved deck, without its cards. */
export type DeckRecord = Omit<typeof decks.$inferSelect, 'format' | 'deck' | 'source' | 'compiler'>;
export type DraftRecord = typeof deckDrafts.$inferSelect;

const DRAFTS_A_USER = 5;

/** Every call names a home, so that one server cannot reach another's decks. */
export interface DeckRepository {
  /** The newest first. */
  list(home: string): DeckRecord[];
  cards(record: DeckRecord): Deck;
  /** Replaces any deck of that key. */
  save(record: DeckRecord, deck: PackedDeck, source: string, compiler: string): void;
  /** The draft that it was saved from. */
  source(record: DeckRecord): string;
  /** Some deck, of any home, that this compiler has not read. One from a newer release is left alone. */
  firstNotOf(compiler: string): DeckRecord | undefined;
  /** Does nothing if it has been saved from another `source` since. With no `deck`, its cards stay. */
  recompiled(record: DeckRecord, source: string, compiler: string, deck?: PackedDeck): void;
  delete(record: DeckRecord): void;
  /** Also drops this user's drafts beyond the newest few. */
  openDraft(draft: Omit<DraftRecord, 'id'>): DraftRecord;
  draft(home: string, userId: string, id: number, now: number): DraftRecord | undefined;
  /** The newest first. */
  drafts(home: string, userId: string, now: number): DraftRecord[];
  updateDraft(draft: DraftRecord): void;
  deleteDraft(draft: DraftRecord): void;
}

function isOpen(home: string, userId: string, now: number): ReturnType<typeof and> {
  return and(
    eq(deckDrafts.home, home),
    eq(deckDrafts.userId, userId),
    gte(deckDrafts.updatedAt, now - KEPT_FOR_MS.draft),
  );
}

export function deckRepository(db: Database): DeckRepository {
  const { home, key, guild, name, ownerId, ownerName, cards, tokens, link, savedAt } = decks;
  const summary = { home, key, guild, name, ownerId, ownerName, cards, tokens, link, savedAt };
  const is = (record: DeckRecord): ReturnType<typeof and> => and(eq(home, record.home), eq(key, record.key));
  return {
    list: (wanted) => db.select(summary).from(decks).where(eq(home, wanted)).orderBy(desc(savedAt), key).all(),
    cards(record) {
      const row = db.select({ format: decks.format, deck: decks.deck }).from(decks).where(is(record)).get();
      if (!row) throw new Refusal(`There is no deck "${record.name}" any more. Pick another.`);
      try {
        return decode('deck', row.deck, row);
      } catch (error) {
        if (!(error instanceof UnreadableSave)) throw error;
        const why = row.format > FORMAT ? 'was saved by a newer release of Horde' : 'is damaged';
        throw new Refusal(`The deck "${record.name}" ${why}. Import it again.`, { cause: error.cause });
      }
    },
    source: (record) => db.select({ source: decks.source }).from(decks).where(is(record)).get()?.source ?? '',
    firstNotOf: (compiler) =>
      db
        .select(summary)
        .from(decks)
        .where(and(ne(decks.compiler, compiler), lte(decks.format, FORMAT)))
        .get(),
    recompiled(record, source, compiler, deck) {
      db.update(decks)
        .set({ compiler, ...(deck && { format: FORMAT, deck: Buffer.from(deck.data), tokens: deck.tokens }) })
        .where(and(is(record), eq(decks.source, source)))
        .run();
    },
    save(record, deck, source, compiler) {
      const row = { ...record, source, compiler, format: FORMAT, deck: Buffer.from(deck.data) };
      db.insert(decks)
        .values(row)
        .onConflictDoUpdate({ target: [home, key], set: row })
        .run();
    },
    delete(record) {
      db.delete(decks).where(is(record)).run();
    },
    openDraft(draft) {
      const opened = db.insert(deckDrafts).values(draft).returning().get();
      const own = eq(deckDrafts.userId, draft.userId);
      const newest = db
        .select({ id: deckDrafts.id })
        .from(deckDrafts)
        .where(own)
        .orderBy(desc(deckDrafts.id))
        .limit(DRAFTS_A_USER);
      db.delete(deckDrafts)
        .where(and(own, notInArray(deckDrafts.id, newest)))
        .run();
      return opened;
    },
    draft: (wanted, userId, id, now) =>
      db
        .select()
        .from(deckDrafts)
        .where(and(eq(deckDrafts.id, id), isOpen(wanted, userId, now)))
        .get(),
    drafts: (wanted, userId, now) =>
      db
        .select()
        .from(deckDrafts)
        .where(isOpen(wanted, userId, now))
        .orderBy(desc(deckDrafts.id))
        .all(),
    updateDraft({ id, draft, updatedAt }) {
      db.update(deckDrafts).set({ draft, updatedAt }).where(eq(deckDrafts.id, id)).run();
    },
    deleteDraft({ id }) {
      db.delete(deckDrafts).where(eq(deckDrafts.id, id)).run();
    },
  };
}
