import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { PrintedCard } from '../../src/oracle/index.js';
import { sharedDataPath } from '../support/shared-data.js';

export function catalogue(): PrintedCard[] {
  const lines = gunzipSync(readFileSync(sharedDataPath('cards', 'oracle-cards.jsonl.gz')))
    .toString()
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line) as PrintedCard);
}
