import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect } from 'vitest';
import type { Catalogue } from '../../src/scryfall/index.js';
import { testWithData as test } from '../rules/table.js';
import { playCase, readCases } from './played.js';
import { sharedCatalogue } from './scryfall-catalogue.js';
import { hasSharedData } from './shared-data.js';

/** A test for each case in each of the folder's files. Facts that match `onlyIfNamed` count only where a case names them. */
export function testPlayedCases(folder: URL, title: string, onlyIfNamed?: RegExp): void {
  let catalogue: Catalogue;
  beforeAll(async () => {
    if (hasSharedData) catalogue = await sharedCatalogue();
  });

  describe.each(readdirSync(folder))('%s', (file) => {
    test.for(readCases(readFileSync(new URL(file, folder), 'utf8')))(title, (played) => {
      expect(playCase(played, catalogue, onlyIfNamed).faults).toEqual([]);
    });
  });
}
