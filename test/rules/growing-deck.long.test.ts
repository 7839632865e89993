import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { readList } from '../support/deck-reading.js';
import { sharedCatalogue } from '../support/scryfall-catalogue.js';
import { sharedDataPath } from '../support/shared-data.js';
import { table, testWithData } from './table.js';

testWithData.each([1, 2, 3])(
  'a real Goblin list, fogged for 20 turns, is never called a loop: seed %i',
  { timeout: 300_000 },
  async (seed) => {
    const list = readFileSync(sharedDataPath('decks', 'clean', 'ath-goblins-lot-of-gobbo.txt'), 'utf8');
    const { entries } = readList(list, { catalogue: await sharedCatalogue() });
    const t = table({ start: `players:4 seed:${seed} life:100000`, shuffled: entries });
    // No fog stops Purphoros, which can end the game first.
    while (t.game.hordeTurn < 20 && t.game.waiting !== 'over') {
      t.play(t.game.waiting === 'blocks' ? 'take fog:true' : 'next');
      expect(t.game.question?.text ?? '').not.toContain('did not stop');
    }
    expect(t.count('Goblin')).toBeGreaterThan(100);
  },
);
