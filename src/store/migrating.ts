import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type Sqlite from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { Refusal } from '../model/refusal.js';
import { writeCopy } from './backup.js';

/** This file is one folder deeper in dist/ than in the source tree. */
export function findMigrations(folder = dirname(fileURLToPath(import.meta.url))): string {
  const candidate = join(folder, 'migrations');
  if (existsSync(join(candidate, 'meta', '_journal.json'))) return candidate;
  if (dirname(folder) === folder) throw new Error('The migrations folder is missing. Install Horde again.');
  return findMigrations(dirname(folder));
}

/** When each migration that the database has had was written. */
function appliedTo(client: Sqlite.Database): number[] {
  const tables = client.prepare("select name from sqlite_master where type = 'table'").pluck().all();
  if (tables.includes('__drizzle_migrations'))
    return client.prepare('select created_at from __drizzle_migrations').pluck().all().map(Number);
  if (tables.length === 0) return [];
  throw new Refusal(`${client.name} is a database, but not of Horde's games. Point DATABASE_PATH elsewhere.`);
}

/** A failed upgrade that is tried again replaces its own copy, so restarts cannot fill the disk. */
function backUpFirst(client: Sqlite.Database, migration: number): void {
  const file = `${client.name}.before-migration-${migration}`;
  try {
    writeCopy(client, file);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new Refusal(
      `The database was not upgraded, since its backup ${file} could not be written (${error.message}). Make room for it, then start again.`,
    );
  }
}

/** Runs the migrations that the database lacks, all or none, after taking a backup. */
export function bringUpToDate(client: Sqlite.Database, migrationsFolder: string): void {
  const applied = appliedTo(client);
  const latest = Math.max(0, ...applied);
  const known = Math.max(...readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis));
  if (latest > known)
    throw new Refusal(
      `${client.name} is from a newer release of Horde. Update Horde, or point DATABASE_PATH elsewhere.`,
    );
  if (latest === known) return;
  if (applied.length > 0) backUpFirst(client, applied.length);
  // drizzle-kit alters a table by copying and dropping it, and its own pragma does nothing inside the migration's
  // transaction. With foreign keys on, dropping `games` would delete every step of every game.
  client.pragma('foreign_keys = OFF');
  migrate(drizzle(client), { migrationsFolder });
}
