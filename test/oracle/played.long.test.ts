import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect } from 'vitest';
import type { Catalogue } from '../../src/scryfall/index.js';
import { testWithData as test } from '../rules/table.js';
import { playCase, readCases } from '../support/played.js';
import { sharedCatalogue } from '../support/scryfall-catalogue.js';
import { hasSharedData } from '../support/shared-data.js';

const FOLDER = new URL('played/', import.meta.url);

let catalogue: Catalogue;
beforeAll(async () => {
  if (hasSharedData) catalogue = await sharedCatalogue();
});

describe.each(readdirSync(FOLDER))('%s', (file) => {
  test.for(readCases(readFileSync(new URL(file, FOLDER), 'utf8')))('the Horde plays $name as printed', (played) => {
    // Everything attacks, so what is tapped shows in the next attack.
    expect(playCase(played, catalogue, /^(keywords|tapped) /).faults).toEqual([]);
  });
});
