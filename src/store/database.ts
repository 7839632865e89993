import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { drizzle, type BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { Refusal } from '../model/refusal.js';
import { bringUpToDate, findMigrations } from './migrating.js';

export type Database = BetterSQLite3Database & { readonly $client: Sqlite.Database };

export const IN_MEMORY = ':memory:';

/** Waiting for a lock blocks the process, and Discord wants every answer within three seconds. */
export const LOCK_WAIT_MS = 250;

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
    // What a savepoint may have to put back would otherwise spill into a new file.
    client.pragma('temp_store = MEMORY');
    client.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
    return drizzle(client);
  } catch (error) {
    client?.close();
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    const { message } = error.cause instanceof Error ? error.cause : error;
    throw new Refusal(`Cannot open the database ${path} (${message}). Check DATABASE_PATH.`, { cause: error });
  }
}
