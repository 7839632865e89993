import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { drizzle, type BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { Refusal } from '../model/refusal.js';

export type Database = BetterSQLite3Database & { readonly $client: Sqlite.Database };

export const IN_MEMORY = ':memory:';

/** Waiting for a lock blocks the process, and Discord wants its answer within three seconds. */
const LOCK_WAIT_MS = 1000;

/** This file is one folder deeper in dist/ than in the source tree. */
function findMigrations(folder = dirname(fileURLToPath(import.meta.url))): string {
  const candidate = join(folder, 'migrations');
  if (existsSync(join(candidate, 'meta', '_journal.json'))) return candidate;
  if (dirname(folder) === folder) throw new Error('The migrations folder is missing. Install Horde again.');
  return findMigrations(dirname(folder));
}

function isNewer(client: Sqlite.Database, migrationsFolder: string): boolean {
  if (!client.prepare("select 1 from sqlite_master where name = '__drizzle_migrations'").get()) return false;
  const known = Math.max(...readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis));
  return client.prepare('select 1 from __drizzle_migrations where created_at > ?').get(known) !== undefined;
}

/** Opens or creates the database, and brings its tables up to date. */
export function openDatabase(path: string): Database {
  const migrationsFolder = findMigrations();
  let client: Sqlite.Database | undefined;
  try {
    if (path !== IN_MEMORY) mkdirSync(dirname(path), { recursive: true });
    client = new Sqlite(path, { timeout: LOCK_WAIT_MS });
    if (isNewer(client, migrationsFolder)) {
      throw new Refusal(`${path} is from a newer release of Horde. Update Horde, or point DATABASE_PATH elsewhere.`);
    }
    client.pragma('journal_mode = WAL');
    // In WAL mode the default is NORMAL, which can lose the last moves in a power cut.
    client.pragma('synchronous = FULL');
    client.pragma('foreign_keys = ON');
    const database = drizzle(client);
    migrate(database, { migrationsFolder });
    return database;
  } catch (error) {
    client?.close();
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    throw new Refusal(`Cannot open the database ${path} (${error.message}). Check DATABASE_PATH.`, { cause: error });
  }
}

/** The faults that the bot's host can mend, in words for the player who met them. */
export function explained(error: unknown): unknown {
  if (!(error instanceof Sqlite.SqliteError)) return error;
  const refusal = (text: string): Refusal => new Refusal(`Nothing was saved: ${text}`, { cause: error });
  if (error.code.startsWith('SQLITE_BUSY')) return refusal("the bot's database is locked. Try again in a moment.");
  if (error.code === 'SQLITE_FULL') return refusal("the bot's disk is full. Tell its host, then try again.");
  return error;
}
