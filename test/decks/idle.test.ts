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

test.each([
  ['Instant', 'When you next cast a sorcery spell this turn, copy that spell.', /another card this turn/],
  ['Instant', 'Target blocking Ox you control gets +7/+0 until end of turn. Draw a card.', /in combat/],
  ['Instant', 'Thing deals 7 damage to target attacking or blocking creature.', /in combat/],
  ['Sorcery', 'Draw a card for each attacking Ox.', /in combat/],
  ['Sorcery', 'If you control a commander, draw seven cards.', /never has or does/],
  [
    'Sorcery',
    'Draw X cards, where X is the greatest mana value of a commander you own on the battlefield or in the command zone.',
    /never has or does/,
  ],
  ['Sorcery', 'Until end of turn, Oxen you control gain "{T}: Draw a card."', /activates no/],
  ['Enchantment', "Whenever you cast an Ox spell during an opponent's turn, draw a card.", /turn/],
  ['Enchantment', 'During your turn, prevent all damage that would be dealt to you.', /turn/],
  ['Sorcery', 'As an additional cost to cast this spell, discard a card.\nDraw seven cards.', /cards in hand/],
  ['Sorcery', 'As an additional cost to cast this spell, sacrifice a Swamp.\nDraw seven cards.', /needs lands/],
  ['Sorcery', 'Discard your hand, then draw that many cards.', /cards in hand/],
  ['Instant', 'Counter target spell that targets an Ox. Draw seven cards.', /no spell to counter/],
])('%s "%s" is idle', (type, text, reason) => {
  expect(idleReason(card(type, text), CLASSIC)).toMatch(reason);
});

test('what follows from X is none too', () => {
  const drain = card('Sorcery', 'Target opponent loses X life. Draw cards equal to the life lost this way.', '{X}{B}');
  expect(idleReason(drain, CLASSIC)).toMatch(/X = 0/);
});

test.each([
  'Attacking Oxen you control get +7/+0 until end of turn.',
  'Draw a card. If you control a commander, draw seven cards.',
  'Discard your hand, then draw seven cards.',
  'Draw a card for each attacking Ox.',
])('"%s" is not idle', (text) => {
  expect(idleReason(card('Instant', text), CLASSIC)).toBeUndefined();
});
