import { expect, test } from 'vitest';
import { compileCard, compileYours } from '../../src/oracle/index.js';

const ox = (oracle_text: string) => ({
  name: 'Ox',
  type_line: 'Creature — Ox',
  power: '1',
  toughness: '1',
  oracle_text,
});

test.each([
  ['you draw your second card each turn', 'draws'],
  ['you expend 4', 'expends'],
  ['Ox becomes untapped', 'untapped'],
  ["Ox attacks and isn't blocked", 'unblocked'],
])('the bot sees "%s" of the Horde, and a player tells it of their own', (event, on) => {
  const printed = ox(`Whenever ${event}, Ox deals 2 damage to each opponent.`);
  expect(compileCard(printed).abilities).toMatchObject([{ trigger: { on } }]);
  expect(compileYours(printed).abilities).toMatchObject([{ trigger: { on: 'told' } }]);
});

test("the Horde's monarchy is known, and a player's is asked", () => {
  const printed = ox("When Ox enters, if you're the monarch, Ox deals 2 damage to each opponent.");
  expect(JSON.stringify(compileCard(printed).abilities)).not.toContain('"told"');
  expect(compileYours(printed).abilities).toMatchObject([{ effects: [{ condition: { if: 'told' } }] }]);
});
