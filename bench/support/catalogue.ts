import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bulkOnDisk, cataloguePath, openCatalogue, syncCatalogue } from '../../dist/src/scryfall/index.js';
import { sharedDataPath } from '../../test/support/shared-data.js';

/** A catalogue of the test data's cards, which lasts as long as the process. */
export async function scratchCatalogue() {
  const scratch = mkdtempSync(join(tmpdir(), 'horde-bench-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  return catalogueBeside(join(scratch, 'horde.db'));
}

/** The test data's cards, where a bot with this database looks for them. */
export async function catalogueBeside(databasePath: string) {
  const path = cataloguePath(databasePath);
  await syncCatalogue(path, await bulkOnDisk(sharedDataPath('cards', 'oracle-cards.jsonl.gz')));
  return openCatalogue(path);
}
