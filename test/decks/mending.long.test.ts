import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeList } from '../../src/decks/decode.js';
import { exportList } from '../../src/decks/export.js';
import { totalOf } from '../../src/decks/list.js';
import { mendsOf, unsoundIn } from '../../src/decks/mend.js';
import { Shelf } from '../../src/decks/shelf.js';
import { habitsOf } from '../../src/engine/index.js';
import { classic } from '../../src/rulesets/classic.js';
import { sourceOf } from '../../src/table/decks/source.js';
import { readList } from '../support/deck-reading.js';
import { sharedCatalogue } from '../support/scryfall-catalogue.js';
import { hasSharedData, sharedDataPath } from '../support/shared-data.js';

const FOLDERS = ['as-saved', 'clean', 'exports', 'more'];
const files = hasSharedData
  ? FOLDERS.flatMap((folder) => readdirSync(sharedDataPath('decks', folder)).map((file) => `${folder}/${file}`))
  : [];
const habits = habitsOf(classic);
let shelf: Shelf | undefined;

test.skipIf(!hasSharedData).each(files)('%s is whole once mended, and exports as it is', async (file) => {
  const catalogue = await sharedCatalogue();
  shelf ??= new Shelf(sourceOf(catalogue));
  const list = decodeList(readFileSync(sharedDataPath('decks', file)));
  const before = readList(list, { catalogue });
  const after = readList(list, { catalogue, edits: mendsOf(shelf, before.entries, habits) });
  expect(after.problems).toEqual(before.problems);
  expect(totalOf(after.entries)).toBe(totalOf(before.entries));
  const needsMending = unsoundIn(after.entries, habits);
  expect(after.entries.filter(({ card }) => needsMending(card)).map(({ card }) => card.name)).toEqual([]);
  for (const { entries } of [before, after]) expect(exportList(entries, shelf).inexact).toEqual([]);
});
