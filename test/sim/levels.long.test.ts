import { describe, expect, it } from 'vitest';
import { DIFFICULTIES } from '../../src/model/difficulty.js';
import { findBuiltInDeck } from '../../src/cards/index.js';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { simulate } from '../../src/sim/batch.js';
import { batch } from '../support/batch.js';

const LONG = { timeout: 300_000 };

describe.each(RULE_SETS.filter(({ deck }) => findBuiltInDeck(deck)))('scripted players in $id', ({ id }) => {
  it('win no more often at a harder level, beyond noise', LONG, () => {
    // At their usual numbers the fiercer decks win nearly every game at any level, and nothing would be compared.
    const house = ['pace', 'pace=45'];
    const results = DIFFICULTIES.map((difficulty) => simulate(batch(id, { house, difficulty, games: 80 })));
    results.slice(1).forEach(({ interval }, place) => expect(interval[0]).toBeLessThan(results[place]!.interval[1]));
    expect(results.at(-1)!.won).toBeLessThan(results[0]!.won);
    for (const { defaulted } of results) expect(defaulted).toEqual([]);
  });

  it.each([
    ['1', 0.85, 1],
    ['5', 0.4, 0.6],
    ['9', 0, 0.1],
  ] as const)('win rung %s in %d to %d of their games, beyond noise', LONG, (difficulty, least, most) => {
    const { interval } = simulate(batch(id, { difficulty, games: 80, seed: 1_000_000 }));
    expect([interval[1] >= least, interval[0] <= most]).toEqual([true, true]);
  });
});
