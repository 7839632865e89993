import { expect, test } from 'vitest';
import { describedCreature, readAnswer, readColors } from '../../src/input/index.js';
import { keywordName } from '../../src/model/keyword.js';
import type { Prompt } from '../../src/model/prompt.js';

test('typed keywords have the meaning that a card gives them', () => {
  const text = 'Knight 2/2 protection from Blue, protection from zombies, ward 2, swampwalk, Flying flying';
  const { keywords } = describedCreature(text, { token: false });
  expect(keywords.map(keywordName)).toEqual([
    'protection from blue',
    'protection from zombies',
    'ward 2',
    'swampwalk',
    'flying',
  ]);
  expect(keywords.slice(0, 3)).toMatchObject([
    { is: 'protection', from: { is: 'color', color: 'U' } },
    { is: 'protection', from: { is: 'subtype', subtype: 'Zombie' } },
    { is: 'ward', mana: '{2}' },
  ]);
});

test.each(['UB', 'b u', 'blue black', '{U}{B}'])('"%s" is a blue and black spell', (typed) => {
  expect(readColors(typed)).toEqual(['U', 'B']);
});

test('an answer is read only when it is no choice', () => {
  const choices = ['blue', 'white', 'black', 'red', 'green', 'colorless'];
  const prompt: Prompt = { kind: 'question', question: { ask: 'colors', choices, default: 'blue', typed: 'colors' } };
  expect(readAnswer(prompt, 'Blu').colors).toBeUndefined();
  expect(readAnswer(prompt, 'b').colors).toEqual(['B']);
  expect(() => readAnswer(prompt, 'purple')).toThrow(/not a colour/);
});
