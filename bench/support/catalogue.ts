import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bulkOnDisk, openCatalogue, syncCatalogue } from '../../dist/src/scryfall/index.js';
import { sharedDataPath } from '../../test/support/shared-data.js';

/** A catalogue of the test data's cards, which lasts as long as the process. */
export async function scratchCatalogue() {
  const scratch = mkdtempSync(join(tmpdir(), 'horde-bench-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const path = join(scratch, 'catalogue.sqlite');
  await syncCatalogue(path, await bulkOnDisk(sharedDataPath('cards', 'oracle-cards.jsonl.gz')));
  return openCatalogue(path);
}
