import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterAll } from 'vitest';
import { bulkOnDisk, cataloguePath, openCatalogue, syncCatalogue, type Catalogue } from '../../src/scryfall/index.js';
import { sharedDataPath } from './shared-data.js';

const folders: string[] = [];
afterAll(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A DATABASE_PATH in a new folder, which is removed after the test file. */
export function newDatabasePath(): string {
  const folder = mkdtempSync(join(tmpdir(), 'horde-catalogue-'));
  folders.push(folder);
  return join(folder, 'horde.db');
}

/** A card object in Scryfall's shape. */
export function invented(name: string, fields: object = {}): object {
  const bear = { mana_cost: '{1}{G}', type_line: 'Creature — Bear', colors: ['G'], power: '2', toughness: '2' };
  return { name, layout: 'normal', oracle_text: '', ...bear, ...fields };
}

export function inventedToken(name: string, fields: object = {}): object {
  return invented(name, { layout: 'token', mana_cost: '', type_line: `Token Creature — ${name}`, ...fields });
}

export function jsonLines(objects: readonly unknown[]): Buffer {
  return Buffer.from(objects.map((object) => `${JSON.stringify(object)}\n`).join(''));
}

export async function catalogueOf(objects: readonly unknown[], databasePath = newDatabasePath()): Promise<Catalogue> {
  await syncCatalogue(cataloguePath(databasePath), { chunks: Readable.from([jsonLines(objects)]) });
  return openCatalogue(cataloguePath(databasePath));
}

/** Takes a few seconds, so call it once a file. */
export async function sharedCatalogue(databasePath = newDatabasePath()): Promise<Catalogue> {
  await syncCatalogue(cataloguePath(databasePath), await bulkOnDisk(sharedDataPath('cards', 'oracle-cards.jsonl.gz')));
  return openCatalogue(cataloguePath(databasePath));
}
