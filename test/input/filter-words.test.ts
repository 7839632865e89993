import { expect, test } from 'vitest';
import { readFilterWords } from '../../src/input/index.js';
import { scenario } from '../support/scenario.js';

const BOARD = [
  'Death Baron',
  'Grave Titan',
  'Zombie',
  'Bad Moon',
  'Bird 1/1 white blue Bird flying first strike',
  'Golem 3/3 artifact Golem haste',
];

/** The names of what a wipe of all nonland permanents exiles, narrowed by these words. */
function hit(only: string) {
  const table = scenario('classic', { battlefield: BOARD });
  table.do({ type: 'creature', target: 'Golem', verb: 'counters', value: '+1' });
  table.do({ type: 'creature', target: 'Bird', verb: 'tap' });
  return table.wipe({ how: 'exile', what: 'nonland', only }).exile.join(', ');
}

// Bad Moon and Death Baron make the Baron 3/3, the Titan 7/7 and the Zombie 4/4.
test.each([
  ['Grave Titan', 'Grave Titan'],
  ['zombies', 'Death Baron, Zombie'],
  ['zombi nontoken', 'Death Baron'],
  ['non-Zombie black creatures', 'Grave Titan'],
  ['fliers', 'Bird'],
  ['first strike', 'Bird'],
  ['haste', 'Golem'],
  ['tokens without flying', 'Zombie, Golem'],
  ['artifacts or enchantments', 'Bad Moon, Golem'],
  ['noncreature permanents', 'Bad Moon'],
  ['colourless', 'Golem'],
  ['multicolored', 'Bird'],
  ['tapped', 'Bird'],
  ['untapped tokens', 'Zombie, Golem'],
  ['power>=4', 'Grave Titan, Zombie, Golem'],
  ['power > 4', 'Grave Titan'],
  ['creature toughness<3', 'Bird'],
  ['mv=2, cmc>=6', 'Grave Titan, Bad Moon'],
  ['zombies with power 4 or greater', 'Zombie'],
  ['with a +1/+1 counter on it', 'Golem'],
])('"%s" is %s', (words, names) => {
  expect(hit(words)).toBe(names);
});

test.each([
  ['???', /"\?\?\?" is not understood/],
  ['power>=x', /not understood/],
  [' , ', /Name what is meant/],
])('"%s" is refused', (words, message) => {
  expect(() => readFilterWords({ setup: { cards: [] } }, words)).toThrow(message);
});
