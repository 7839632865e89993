import Sqlite from 'better-sqlite3';
import { Refusal } from '../model/refusal.js';
import { LOCK_WAIT_MS, type Database } from './database.js';

export type Transaction = <T>(work: () => T) => T;

/** What keeps a copy of rows in memory, and must hear when they may have changed under it. */
export interface Watcher {
  /** The outermost transaction has begun, and holds the write lock. */
  began(): void;
  rolledBack(): void;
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

/** A write failed for a reason that the bot's host can mend. */
export class NotSaved extends Refusal {}

/** Runs work that needs no room on the disk and no lock. Gives nothing if it tries to write after all. */
export function readingOnly<T>({ $client: client }: Database, watcher: Watcher, work: () => T): T | undefined {
  client.pragma('query_only = ON');
  try {
    watcher.began();
    return client.transaction(work).deferred();
  } catch (error) {
    watcher.rolledBack();
    if (error instanceof Sqlite.SqliteError) return undefined;
    throw error;
  } finally {
    client.pragma('query_only = OFF');
  }
}

/** Whether the host's disk or another program stopped a write. */
export function isStorageFault(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && FAULTS.some(([code]) => error.code.startsWith(code));
}

/** Makes the function that runs work all or nothing. One inside another rolls back alone. */
export function transactionsOn({ $client: client }: Database, watcher: Watcher): Transaction {
  const wrapped = client.transaction((work: () => unknown) => work());
  let locked = false;

  /** Only the first to meet a lock waits for it. A queue that each waited would soon pass Discord's three seconds. */
  function noteLock(met: boolean): void {
    if (met !== locked) client.pragma(`busy_timeout = ${met ? 0 : LOCK_WAIT_MS}`);
    locked = met;
  }

  function watched<T>(work: () => T): T {
    let result!: T;
    try {
      wrapped.immediate(() => (result = work()));
      return result;
    } catch (error) {
      watcher.rolledBack();
      throw error;
    }
  }

  return (work) => {
    // SQLite may roll all of it back by itself, so only the outermost transaction may turn a fault into words.
    if (client.inTransaction) return watched(work);
    try {
      const result = watched(() => {
        watcher.began();
        return work();
      });
      noteLock(false);
      return result;
    } catch (error) {
      if (!(error instanceof Sqlite.SqliteError)) throw error;
      noteLock(error.code.startsWith(LOCKED));
      const [, words] = FAULTS.find(([code]) => error.code.startsWith(code)) ?? [];
      throw words === undefined ? error : new NotSaved(`Nothing was saved: ${words}`, { cause: error });
    }
  };
}
