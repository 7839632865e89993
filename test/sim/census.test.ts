import { describe, expect, it } from 'vitest';
import { censusOf, preconsIn } from '../../bench/support/census.js';
import { classified } from '../../bench/support/precon-card.js';
import { playableCards } from '../../bench/support/printed.js';
import { CENSUS, COMMANDER, PRECONS } from '../../src/sim/players/census.js';
import { MODEL } from '../../src/sim/players/model.js';
import { hasSharedData, sharedDataPath } from '../support/shared-data.js';

it('each model deck is 99 cards, with its share of every kind to within a card', () => {
  expect(MODEL.decks.map(({ length }) => length)).toEqual(new Array<number>(PRECONS).fill(99));
  for (const [count, kind] of CENSUS) {
    const held = MODEL.decks.map((deck) => deck.filter((card) => card === kind).length);
    expect(held.reduce((sum, each) => sum + each)).toBe(count);
    expect(Math.max(...held) - Math.min(...held)).toBeLessThanOrEqual(1);
  }
});

describe.skipIf(!hasSharedData)('the precons', () => {
  const precons = hasSharedData
    ? preconsIn(playableCards(sharedDataPath('cards', 'oracle-cards.jsonl.gz')), sharedDataPath('players', 'precons'))
    : [];

  it('hold what the model was dealt from', () => {
    expect(censusOf(precons)).toEqual({ decks: PRECONS, commander: COMMANDER, rows: CENSUS });
  });

  it.each([
    ['Sol Ring', { type: 'artifact', cost: 1, does: 'ramp', by: 2 }],
    ['Boros Signet', { does: 'ramp', by: 1 }],
    ['Swords to Plowshares', { type: 'instant', cost: 1, does: 'exile' }],
    ['Beast Within', { does: 'vindicate' }],
    ['Disdainful Stroke', { does: 'counter' }],
    ["Druid's Deliverance", { does: 'fog' }],
    ['Languish', { does: 'sweep', by: 4 }],
    ['Overrun', { cost: 5, does: 'overrun', by: 3 }],
    ['Blood Artist', { size: [0, 1], does: 'drain', by: 1, each: 0 }],
    ['Jade Mage', { does: 'tokens', by: 1, token: 1, each: 3 }],
    ['Vampire Nighthawk', { size: [2, 3], has: ['flying', 'lifelink', 'deathtouch'] }],
  ])('%s is %j', (name, expected) => {
    expect(classified(precons.flat().find((card) => card.name === name)!)).toMatchObject(expected);
  });
});
