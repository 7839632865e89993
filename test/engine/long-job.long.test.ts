import { expect, test } from 'vitest';
import { whenever } from '../../src/cards/dsl/abilities.js';
import { enchantment } from '../../src/cards/dsl/cards.js';
import { count, CREATURE, ours, subtype } from '../../src/cards/dsl/selectors.js';
import { scenario } from '../support/scenario.js';

test('thousands of triggers that each look at a huge board are a long job, which goes on or is dropped, and no loop', () => {
  const drum = enchantment('Drum', '{1}', [
    whenever('attacks', ours(CREATURE), { do: 'lose-life', who: 'you', amount: count(ours(subtype('Elf'))) }),
  ]);
  expect(scenario('classic', { battlefield: [drum, '1000 Zombie'] }).next().waiting).toBe('blocks');
  const game = scenario('classic', { battlefield: [drum, '4000 Zombie'] }).next();
  const left = () => (game.question?.ask === 'pause' ? game.question.left! : 0);
  const first = left();
  expect([first > 0, game.notes]).toEqual([true, expect.not.stringContaining('loop')]);
  game.answer('continue');
  expect(left()).toBeLessThan(first);
  expect(game.answer('drop them').attack).toBe(8000);
});
