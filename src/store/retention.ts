import { and, eq, gt, inArray, isNull, lt, type SQL } from 'drizzle-orm';
import { calendarOf, DAY_MS, type Moment } from './calendar.js';
import type { Database } from './database.js';
import type { GameRecord } from './games.js';
import type { RecentSteps } from './recent-steps.js';
import {
  boards,
  checkpoints,
  deckDrafts,
  decks,
  departures,
  games,
  ladders,
  panels,
  playerDecks,
  ruleSets,
  setups,
  steps,
} from './schema.js';
import type { Transaction } from './transactions.js';

/** How long with no move until it is ended. It is then kept as any finished game is. */
export const ABANDONED_AFTER_MS = { lobby: 30 * DAY_MS, playing: 180 * DAY_MS } as const;

export const KEPT_FOR_MS = {
  /** A finished game's moves. Its record stays. */
  finishedGame: 30 * DAY_MS,
  /** Everything of a server that the bot has left. */
  leftServer: 30 * DAY_MS,
  /** An import in review that nobody has touched. */
  draft: 7 * DAY_MS,
  /** The decks of a player who has not played since. They are no server's, so nothing else would clear them. */
  playerDeck: 365 * DAY_MS,
  /** A deck's rungs, which are found again if they are still wanted. */
  ladder: 365 * DAY_MS,
} as const;

/** Rows in one batch, which then takes about as long as a move. */
const BATCH = 50;
/** One deck may be a megabyte. */
const LARGE_ROWS = 5;

/** The tables that say whose each row is. What hangs on a game goes with the game. */
export const SERVERS_TABLES = [games, decks, deckDrafts, ruleSets] as const;

/** Each step of the iteration is one small transaction. It may be dropped at any of them and begun again. */
export type Batches = Generator<void, void>;

export type IsMember = (guild: string) => boolean;

export interface Retention {
  /** `isMember` must be true of a server that is only in an outage. `end` must leave an abandoned game ended. */
  sweep(moment: Moment, isMember: IsMember, end: (abandoned: GameRecord) => void): Batches;
}

export function retention(db: Database, transaction: Transaction, recent: RecentSteps): Retention {
  const reckon = calendarOf(db);

  /** Runs a batch until it says that it did nothing. */
  function* repeat(batch: () => boolean): Batches {
    while (transaction(batch)) yield;
  }

  function* noteDepartures(now: number, isMember: IsMember): Batches {
    for (const table of [departures, ...SERVERS_TABLES]) {
      let after = '';
      yield* repeat(() => {
        const { guild: column } = table;
        const rows = db
          .selectDistinct({ column })
          .from(table)
          .where(gt(column, after))
          .orderBy(column)
          .limit(BATCH)
          .all();
        const guilds = rows.flatMap((row) => row.column ?? []);
        const gone = guilds.filter((guild) => !isMember(guild)).map((guild) => ({ guild, at: now }));
        db.delete(departures)
          .where(inArray(departures.guild, guilds.filter(isMember)))
          .run();
        if (gone.length > 0) db.insert(departures).values(gone).onConflictDoNothing().run();
        after = guilds.at(-1) ?? after;
        return guilds.length > 0;
      });
    }
  }

  function abandoned(status: keyof typeof ABANDONED_AFTER_MS, now: number, idleFrom: number): GameRecord | undefined {
    const before = now - ABANDONED_AFTER_MS[status];
    const idle = and(
      eq(games.save, 'kept'),
      isNull(games.endedAt),
      eq(games.status, status),
      lt(games.updatedAt, before),
    );
    return idleFrom < before ? db.select().from(games).where(idle).limit(1).get() : undefined;
  }

  /** From this moment the channel reads as having no game, so nobody sees half a save. */
  function condemn(which: SQL): boolean {
    const some = db
      .select({ id: games.id })
      .from(games)
      .where(and(eq(games.save, 'kept'), which))
      .limit(BATCH);
    return db.update(games).set({ save: 'pruning' }).where(inArray(games.id, some)).run().changes > 0;
  }

  function pruneSome(): boolean {
    const game = db.select().from(games).where(eq(games.save, 'pruning')).limit(1).get();
    if (!game) return false;
    recent.forget(game.id);
    for (const table of [steps, checkpoints])
      if (db.delete(table).where(eq(table.game, game.id)).limit(BATCH).run().changes === BATCH) return true;
    db.delete(setups).where(eq(setups.game, game.id)).run();
    for (const table of [panels, boards])
      db.delete(table)
        .where(and(eq(table.channel, game.channel), eq(table.game, game.id)))
        .run();
    db.update(games).set({ save: 'pruned' }).where(eq(games.id, game.id)).run();
    return true;
  }

  function dropDrafts(before: number): boolean {
    return db.delete(deckDrafts).where(lt(deckDrafts.updatedAt, before)).limit(LARGE_ROWS).run().changes > 0;
  }

  function dropPlayerDecks(before: number): boolean {
    return db.delete(playerDecks).where(lt(playerDecks.seenAt, before)).limit(BATCH).run().changes > 0;
  }

  function dropLadders(before: number): boolean {
    return db.delete(ladders).where(lt(ladders.foundAt, before)).limit(BATCH).run().changes > 0;
  }

  /** A server can have the commands without the bot as a member, so one that still plays starts its time again. */
  function isStillGone(guild: string, before: number, isMember: IsMember): boolean {
    const played = db
      .select({ at: games.updatedAt })
      .from(games)
      .where(and(eq(games.guild, guild), gt(games.updatedAt, before)))
      .limit(1)
      .get();
    if (played) db.update(departures).set(played).where(eq(departures.guild, guild)).run();
    else if (isMember(guild)) db.delete(departures).where(eq(departures.guild, guild)).run();
    else return true;
    return false;
  }

  /** Its saves go first, since deleting a game's record would take all of its steps at once. */
  function removeSome(before: number, isMember: IsMember): boolean {
    const { guild } = db.select().from(departures).where(lt(departures.at, before)).limit(1).get() ?? {};
    if (guild === undefined) return false;
    if (pruneSome() || !isStillGone(guild, before, isMember) || condemn(eq(games.guild, guild))) return true;
    const deleted = SERVERS_TABLES.some(
      (table) => db.delete(table).where(eq(table.guild, guild)).limit(LARGE_ROWS).run().changes > 0,
    );
    if (!deleted) db.delete(departures).where(eq(departures.guild, guild)).run();
    return true;
  }

  return {
    *sweep(moment, isMember, end) {
      const { now } = moment;
      const { idleFrom, trusted } = transaction(() => reckon(moment));
      yield* noteDepartures(now, isMember);
      for (const status of ['lobby', 'playing'] as const)
        yield* repeat(() => {
          const record = abandoned(status, now, idleFrom);
          if (record) end(record);
          return record !== undefined;
        });
      if (!trusted) return;
      yield* repeat(() => pruneSome() || condemn(lt(games.endedAt, now - KEPT_FOR_MS.finishedGame)));
      yield* repeat(() => dropDrafts(now - KEPT_FOR_MS.draft));
      yield* repeat(() => dropPlayerDecks(now - KEPT_FOR_MS.playerDeck));
      yield* repeat(() => dropLadders(now - KEPT_FOR_MS.ladder));
      yield* repeat(() => removeSome(now - KEPT_FOR_MS.leftServer, isMember));
    },
  };
}
