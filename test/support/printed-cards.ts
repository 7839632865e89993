import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { PrintedCard } from '../../src/oracle/index.js';
import { sharedDataPath } from './shared-data.js';

let data: Buffer | undefined;

/** One card from the test data. Only the lines that hold its name are parsed, so it needs no catalogue. */
export function printedCard(name: string): PrintedCard {
  data ??= gunzipSync(readFileSync(sharedDataPath('cards', 'oracle-cards.jsonl.gz')));
  const quoted = JSON.stringify(name);
  for (let at = data.indexOf(quoted); at >= 0; at = data.indexOf(quoted, at + 1)) {
    const end = data.indexOf('\n', at);
    const line = data.toString('utf8', data.lastIndexOf('\n', at) + 1, end < 0 ? undefined : end);
    const card = JSON.parse(line) as PrintedCard;
    if (card.name === name && card.layout !== 'token') return card;
  }
  throw new Error(`The test data has no card named ${quoted}.`);
}
