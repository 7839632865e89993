import { expect, it } from 'vitest';
import { DIFFICULTIES } from '../../src/model/difficulty.js';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { simulate } from '../../src/sim/batch.js';
import { recordedDeck } from '../fixtures/old-games.js';
import { batch } from '../support/batch.js';

it.each(RULE_SETS)('scripted players win $id less often at each level', { timeout: 300_000 }, ({ id }) => {
  // A mild list, since against a fierce one the harder levels all tie at no wins.
  const deck = recordedDeck('0.1.0', id);
  const results = DIFFICULTIES.map((difficulty) => simulate(batch(id, { deck, difficulty, games: 120 })));
  const wins = results.map(({ won }) => won);
  expect(wins).toEqual([...new Set(wins)].sort((a, b) => b - a));
  for (const { won, lost, unfinished, defaulted } of results)
    expect([won + lost + unfinished, defaulted]).toEqual([120, []]);
});
