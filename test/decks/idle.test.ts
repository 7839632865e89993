import { expect, test } from 'vitest';
import { idleReason } from '../../src/model/idle.js';
import { compileCard } from '../../src/oracle/index.js';

const CLASSIC = { activates: 'never', blocks: false, gainsLife: true } as const;
const card = (type_line: string, oracle_text: string, mana_cost = '{2}') =>
  compileCard({ name: 'Thing', type_line, oracle_text, mana_cost });

const IDLE = [
  [card('Sorcery', 'Draw X cards. Exile Thing.', '{X}{U}'), /X = 0/, { paysX: true }],
  [card('Instant', 'You gain 3 life.\nStorm'), /no life total/, { hasLife: true }],
  [
    card('Artifact', 'At the beginning of your upkeep, put a charge counter on Thing.'),
    /activates no/,
    { activates: 'always' },
  ],
  [card('Enchantment', 'Creatures you control have "{T}: Draw a card."'), /activates no/, { activates: 'always' }],
] as const;

test.each(IDLE)('an idle card says why, and is not idle under rules that use it: %#', (def, reason, habits) => {
  expect(idleReason(def, CLASSIC)).toMatch(reason);
  expect(idleReason(def, { ...CLASSIC, ...habits })).toBeUndefined();
});

test('a Horde has no lands to count, and no spell to counter', () => {
  expect(idleReason(card('Sorcery', 'Draw a card for each Island you control.'), CLASSIC)).toMatch(/needs lands/);
  expect(idleReason(card('Instant', 'Cascade\nCounter target spell.'), CLASSIC)).toMatch(/no spell to counter/);
});

test('a spell that does something besides X is not idle', () => {
  expect(idleReason(card('Sorcery', 'Draw X cards. Each opponent loses 2 life.', '{X}{B}'), CLASSIC)).toBeUndefined();
});
