import { join } from 'node:path';
import { Readable } from 'node:stream';
import { bulkOnDisk, cataloguePath, openCatalogue, syncCatalogue, type Catalogue } from '../../src/scryfall/index.js';
import { folderForRun, sharedFolder } from './run-folder.js';
import { sharedDataPath } from './shared-data.js';

/** A DATABASE_PATH in a new folder, which is removed when the run ends. */
export function newDatabasePath(): string {
  return join(folderForRun(), 'horde.db');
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

/** Every real card, synced once a run. */
export async function sharedCatalogue(): Promise<Catalogue> {
  const pathIn = (folder: string) => cataloguePath(join(folder, 'horde.db'));
  const synced = await sharedFolder('catalogue', async (folder) =>
    syncCatalogue(pathIn(folder), await bulkOnDisk(sharedDataPath('cards', 'oracle-cards.jsonl.gz'))),
  );
  return openCatalogue(pathIn(synced));
}
