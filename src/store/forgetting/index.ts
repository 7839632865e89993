import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { deckKey } from '../../model/deck-key.js';
import type { Database } from '../database.js';
import type { Batches } from '../retention.js';
import { deckDrafts, decks, erasures, games, playerDecks, ruleSets } from '../schema.js';
import type { Transaction } from '../transactions.js';
import { gameErasures } from './game-rows.js';
import { ERASED, traces, type Owned } from './scrubber.js';
import type { IsPublic } from './typed-text.js';

/** What erasing needs to know, and to tell, beyond the database. */
export interface Surroundings {
  readonly isPublic: IsPublic;
  /** Where a game's decks and rules are saved. */
  readonly homeOf: (place: { readonly guild?: string; readonly channel: string }) => string;
}

export interface Forgetting {
  /** From then on it is owed, whatever becomes of this process. */
  request(user: string, now: number): void;
  isPending(user: string): boolean;
  /** Does those that are owed as it begins. Where each stands is in the database, so two of these may run at once. */
  erase(surroundings: Surroundings): Batches;
}

/** Games go by channel and then by age, since a rematch takes its seats from the game before. */
const progress = z.object({
  channel: z.string(),
  game: z.number(),
  /** The last that is done. Left out once the whole game is. */
  step: z.number().optional(),
  found: traces,
});
type Progress = z.infer<typeof progress>;

/** In bytes of JSON searched. A batch then takes a few milliseconds. */
const BATCH = 200_000;
const ROW = 4000;

const beginning = (): Progress => ({ channel: '', game: 0, found: { names: [], guests: [], phrases: [] } });

/** `changed` hears of each game whose rows may have been rewritten. */
export function forgetting(db: Database, transaction: Transaction, changed: (game: number) => void): Forgetting {
  const erasureOf = gameErasures(db);
  const gameAfter = db.$client.prepare<[string, number], { id: number; channel: string }>(
    'select id, channel from games where (channel, id) > (?, ?) order by channel, id limit 1',
  );

  function ownedIn(home: string, user: string, { isPublic }: Surroundings): Owned {
    const names = (table: typeof decks | typeof ruleSets): string[] =>
      db
        .select({ name: table.name })
        .from(table)
        .where(and(eq(table.home, home), eq(table.ownerId, user)))
        .all()
        .map(({ name }) => name);
    return {
      decks: names(decks)
        .filter((name) => !isPublic(name))
        .map(deckKey),
      rules: names(ruleSets).map(deckKey),
    };
  }

  /** Goes on with the game that `at` stands in, and moves `at`. Gives the work that it did. */
  function eraseInGame(user: string, at: Progress, room: number, surroundings: Surroundings): number {
    const record = db.select().from(games).where(eq(games.id, at.game)).get();
    const owned = ownedIn(
      surroundings.homeOf({ guild: record?.guild ?? undefined, channel: at.channel }),
      user,
      surroundings,
    );
    const erasure = erasureOf({ game: at.game, user, found: at.found, owned, isPublic: surroundings.isPublic });
    if (at.step === 0) erasure.setup();
    let rows = 1;
    do at.step = erasure.stepAfter(at.step ?? 0);
    while (at.step !== undefined && erasure.work() + ++rows * ROW < room);
    const { names, guests, phrases } = at.found;
    if ([names, guests, phrases, owned.decks, owned.rules].some(({ length }) => length > 0)) {
      changed(at.game);
      if (record && at.step === undefined) mendRecord(record, owned);
    }
    return erasure.work() + rows * ROW;
  }

  function mendRecord({ id, deck, rules }: typeof games.$inferSelect, owned: Owned): void {
    db.update(games)
      .set({
        deck: owned.decks.includes(deckKey(deck)) ? ERASED.deck : deck,
        rules: owned.rules.includes(deckKey(rules)) ? ERASED.rules : rules,
      })
      .where(eq(games.id, id))
      .run();
  }

  /** False once there is no game left. */
  function eraseInGames(user: string, at: Progress, surroundings: Surroundings): boolean {
    for (let room = BATCH; room > 0; room -= eraseInGame(user, at, room, surroundings)) {
      if (at.step !== undefined) continue;
      const next = gameAfter.get(at.channel, at.game);
      if (!next) return false;
      const guests = next.channel === at.channel ? at.found.guests : [];
      Object.assign(at, { channel: next.channel, game: next.id, step: 0, found: { ...beginning().found, guests } });
    }
    return true;
  }

  /** Other people's rules may name it as their deck. */
  function eraseFromRules({ home, key }: typeof decks.$inferSelect): void {
    for (const { id, file } of db.select().from(ruleSets).where(eq(ruleSets.home, home)).all()) {
      const clean = file.replace(/(?<="deck": )"(?:[^"\\]|\\.)*"/g, (name) =>
        deckKey(String(JSON.parse(name))) === key ? JSON.stringify(ERASED.deck) : name,
      );
      if (clean !== file) db.update(ruleSets).set({ file: clean }).where(eq(ruleSets.id, id)).run();
    }
  }

  /** One at a time, since each may be a megabyte. False once there is none left. */
  function dropImport(user: string): boolean {
    const [draft] = db.delete(deckDrafts).where(eq(deckDrafts.userId, user)).limit(1).returning().all();
    const deck = draft ? undefined : db.select().from(decks).where(eq(decks.ownerId, user)).get();
    if (deck) {
      db.delete(decks)
        .where(and(eq(decks.home, deck.home), eq(decks.key, deck.key)))
        .run();
      eraseFromRules(deck);
    }
    return (draft ?? deck) !== undefined;
  }

  /** Their decks and rules go last, since the games are searched for those names. False once it is done. */
  function eraseSome(user: string, surroundings: Surroundings): boolean {
    const theirs = eq(erasures.userId, user);
    const row = db.select().from(erasures).where(theirs).get();
    if (!row) return false;
    const at = progress.parse(JSON.parse(row.progress));
    if (eraseInGames(user, at, surroundings) || dropImport(user)) {
      db.update(erasures)
        .set({ progress: JSON.stringify(at) })
        .where(theirs)
        .run();
      return true;
    }
    db.delete(ruleSets).where(eq(ruleSets.ownerId, user)).run();
    db.delete(playerDecks).where(eq(playerDecks.userId, user)).run();
    db.delete(erasures).where(theirs).run();
    return false;
  }

  return {
    request(userId, at) {
      db.insert(erasures)
        .values({ userId, at, progress: JSON.stringify(beginning()) })
        .onConflictDoNothing()
        .run();
    },
    isPending: (user) => db.select().from(erasures).where(eq(erasures.userId, user)).get() !== undefined,
    *erase(surroundings) {
      for (const { user } of db.select({ user: erasures.userId }).from(erasures).orderBy(erasures.at).all()) {
        while (transaction(() => eraseSome(user, surroundings))) yield;
        // The write-ahead log still holds the pages as they were.
        db.$client.pragma('wal_checkpoint(TRUNCATE)');
        yield;
      }
    },
  };
}
