import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findBuiltInCard } from '../../src/cards/index.js';
import { readCombatants, type Roster } from '../../src/input/index.js';
import { COMBAT_LIMITS } from '../../src/model/combat.js';
import { keywordName, KEYWORDS } from '../../src/model/keyword.js';
import { Refusal } from '../../src/model/refusal.js';

const NAMES = ['Ada', 'Ada, Twice Named', 'Twice Named', 'Vigilance', 'Ada the Flying', 'Bo, Cy, and Di'];

const roster: Roster = {
  exact(typed) {
    const name = NAMES.find((each) => each.toLowerCase() === typed.toLowerCase());
    return name === undefined ? undefined : { card: { ...findBuiltInCard('Death Baron')!, name } };
  },
  nearest(name) {
    throw new Refusal(`No card is named ${name}.`);
  },
  isType: (word) => ['soldier', 'knight'].includes(word.toLowerCase()),
};

const read = (text: string) =>
  readCombatants(text, roster).map(({ card, size, grant = [] }) =>
    [card.name, ...(size ? [`as ${size.power}/${size.toughness}`] : []), ...grant.map(keywordName)].join(' '),
  );

test.each([
  ['4/4 lifelink, 1/1 deathtouch', ['4/4 lifelink', '1/1 deathtouch']],
  ['4/4 flying, vigilance, and First-Strike,1/1', ['4/4 flying vigilance first strike', '1/1']],
  ['lifelink 4 / 4', ['4/4 lifelink']],
  ['2 1/1; 2x2/2\n3/3 x2', ['1/1', '1/1', '2/2', '2/2', '3/3', '3/3']],
  ['a 1/1 white soldier token', ['1/1 white Soldier token']],
  ['Soldier 1/1, 2/2 protection from black', ['1/1 Soldier', '2/2 protection from black']],
  ['Old Friend 2/2 Elk', ['Old Friend 2/2 Elk']],
  ['ada, twice named', ['Ada, Twice Named']],
  ['Ada; Twice Named', ['Ada', 'Twice Named']],
  ['2/2, Bo, Cy, and Di, Ada, 1/1', ['2/2', 'Bo, Cy, and Di', 'Ada', '1/1']],
  ['Ada, Twice Named 5/5 trample, Ada', ['Ada, Twice Named as 5/5 trample', 'Ada']],
  ['Ada the Flying, lifelink', ['Ada the Flying lifelink']],
  ['2x Ada reach', ['Ada reach', 'Ada reach']],
])('%s', (text, creatures) => {
  expect(read(text)).toEqual(creatures);
});

test('reads back any list of sizes and keywords', () => {
  const creature = fc.tuple(fc.nat(20), fc.nat(20), fc.uniqueArray(fc.constantFrom(...KEYWORDS), { maxLength: 3 }));
  const separators = fc.tuple(fc.constantFrom(' ', ', ', ' and '), fc.constantFrom(', ', ',', '; ', '\n'));
  fc.assert(
    fc.property(fc.array(creature, { minLength: 1, maxLength: 5 }), separators, (creatures, [within, between]) => {
      const text = creatures.map(([power, toughness, keywords]) => `${power}/${toughness} ${keywords.join(within)}`);
      const cards = readCombatants(text.join(between), roster).map(({ card }) => card);
      expect(cards.map(({ power, toughness, keywords }) => [power, toughness, keywords])).toEqual(creatures);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('reads or refuses anything, and drops no size', () => {
  const bits = [
    '1/1',
    '12/',
    '/3',
    '-2/2',
    '*/*',
    '9999999/1',
    '0',
    '3x',
    'x2',
    ',',
    ';',
    ' ',
    ' ',
    '(',
    '@',
    '\\',
    '’',
  ];
  const bit = fc.oneof(
    fc.constantFrom(...bits),
    fc.constantFrom(...NAMES, ...KEYWORDS),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(bit, { maxLength: 12 }), fc.constantFrom('', ' '), (parts, glue) => {
      const text = parts.join(glue);
      try {
        const { length } = readCombatants(text, roster);
        expect(length).toBeGreaterThanOrEqual(Math.max(1, text.match(/\d\/\d/g)?.length ?? 0));
        expect(length).toBeLessThanOrEqual(COMBAT_LIMITS.creatures);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});
