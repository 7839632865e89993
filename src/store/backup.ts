import { randomUUID } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../model/refusal.js';

/** SQLite's files beside a database. A copy under one of these names would be read as part of it. */
const SUFFIXES = ['', '-wal', '-shm', '-journal'];
const OWNER_ONLY = 0o600;

/** Copies the database as of one moment, holding up no writer. The file appears whole or not at all. */
export function writeCopy(client: Sqlite.Database, file: string): void {
  const unfinished = join(dirname(file), `horde-${randomUUID()}.unfinished`);
  const descriptor = openSync(unfinished, 'wx', OWNER_ONLY);
  try {
    try {
      client.prepare('vacuum into ?').run(unfinished);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(unfinished, file);
  } finally {
    rmSync(unfinished, { force: true });
  }
}

/** Never replaces anything: a good backup must not be lost to a copy of a database that has since gone wrong. */
function checkTarget(databasePath: string, file: string): void {
  const taken = statSync(file, { throwIfNoEntry: false });
  if (file === '' || taken?.isDirectory() || /[/\\]$/.test(file))
    throw new Refusal(`"${file}" is a folder. Give a file's name, such as ${join(file, 'horde-backup.db')}.`);
  mkdirSync(dirname(file), { recursive: true });
  const target = taken ? realpathSync(file) : join(realpathSync(dirname(file)), basename(file));
  if (SUFFIXES.some((suffix) => target === realpathSync(databasePath) + suffix))
    throw new Refusal(`${file} is a file of the live database. Give the backup another name.`);
  if (taken && !(taken.isFile() && taken.size === 0))
    throw new Refusal(`${file} exists already. Give the backup a new name, or remove that file first.`);
}

/** Works whether or not the bot is running, and migrates nothing. Returns how many games the copy holds. */
export function backUp(databasePath: string, file: string): number {
  if (!existsSync(databasePath))
    throw new Refusal(`There is no database at ${databasePath}. Run this in the bot's folder, or set DATABASE_PATH.`);
  let client: Sqlite.Database | undefined;
  let next = 'Check DATABASE_PATH';
  try {
    client = new Sqlite(databasePath, { fileMustExist: true });
    const games = Number(client.prepare('select count(*) from games').pluck().get());
    next = 'Check that the place is writable and has room';
    checkTarget(databasePath, file);
    writeCopy(client, file);
    return games;
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    throw new Refusal(`Could not back up ${databasePath} to ${file} (${error.message}). ${next}.`, { cause: error });
  } finally {
    client?.close();
  }
}
