import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { drizzle, type BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { Refusal } from '../model/refusal.js';
import { bringUpToDate, findMigrations } from './migrating.js';

export type Database = BetterSQLite3Database & { readonly $client: Sqlite.Database };

export const IN_MEMORY = ':memory:';

/** Waiting for a lock blocks the process, and Discord wants every answer within three seconds. */
const LOCK_WAIT_MS = 250;

/** Opens or creates the database, and brings its tables up to date. */
export function openDatabase(path: string, migrationsFolder = findMigrations()): Database {
  let client: Sqlite.Database | undefined;
  try {
    if (path !== IN_MEMORY) mkdirSync(dirname(path), { recursive: true });
    client = new Sqlite(path);
    bringUpToDate(client, migrationsFolder);
    client.pragma('journal_mode = WAL');
    // In WAL mode the default is NORMAL, which can lose the last moves in a power cut.
    client.pragma('synchronous = FULL');
    client.pragma('foreign_keys = ON');
    // Otherwise deleted names and moves stay readable in the file's free pages.
    client.pragma('secure_delete = ON');
    client.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
    return drizzle(client);
  } catch (error) {
    client?.close();
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    const { message } = error.cause instanceof Error ? error.cause : error;
    throw new Refusal(`Cannot open the database ${path} (${message}). Check DATABASE_PATH.`, { cause: error });
  }
}

const LOCKED = 'SQLITE_BUSY';

/** The faults that the bot's host can mend, by the start of their codes, in words for the player who met them. */
const FAULTS = Object.entries({
  [LOCKED]: "the bot's database is locked. Try again in a moment.",
  SQLITE_FULL: "the bot's disk is full. Tell its host, then try again.",
  SQLITE_IOERR: "the bot's disk is full or failing. Tell its host, then try again.",
  SQLITE_READONLY: 'the bot may not write to its database. Tell its host, then try again.',
  SQLITE_CORRUPT: "the bot's database is damaged. Ask its host to restore a backup.",
});

/** Makes the function that runs work all or nothing. One inside another rolls back alone. */
export function transactionsOn({ $client: client }: Database): <T>(work: () => T) => T {
  let locked = false;

  /** Only the first to meet a lock waits for it. A queue that each waited would soon pass Discord's three seconds. */
  function noteLock(met: boolean): void {
    if (met !== locked) client.pragma(`busy_timeout = ${met ? 0 : LOCK_WAIT_MS}`);
    locked = met;
  }

  return (work) => {
    // SQLite may roll all of it back by itself, so only the outermost transaction may turn a fault into words.
    if (client.inTransaction) return client.transaction(work)();
    try {
      const result = client.transaction(work).immediate();
      noteLock(false);
      return result;
    } catch (error) {
      if (!(error instanceof Sqlite.SqliteError)) throw error;
      noteLock(error.code.startsWith(LOCKED));
      const [, words] = FAULTS.find(([code]) => error.code.startsWith(code)) ?? [];
      throw words === undefined ? error : new Refusal(`Nothing was saved: ${words}`, { cause: error });
    }
  };
}
