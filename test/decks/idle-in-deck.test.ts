import { expect, test } from 'vitest';
import { mendsOf } from '../../src/decks/mend.js';
import { Shelf } from '../../src/decks/shelf.js';
import { habitsOf } from '../../src/engine/index.js';
import { idleIn } from '../../src/model/idle-in-deck.js';
import { compileCard } from '../../src/oracle/index.js';
import { classic } from '../../src/rulesets/classic.js';
import { sourceOf } from '../../src/table/decks/source.js';
import { brute, charm, rite } from '../oracle/invented.js';
import { readList } from '../support/deck-reading.js';
import { catalogueOf, invented } from '../support/scryfall-catalogue.js';

const habits = habitsOf(classic);
const newt = brute('', { name: 'Newt', type_line: 'Creature — Salamander', colors: ['U'] });
const ogre = brute('', { name: 'Ogre', type_line: 'Creature — Ogre', colors: ['R'] });
const redNewt = brute('', { name: 'Eft', type_line: 'Creature — Salamander', colors: ['R'] });
const thing = (type_line: string, oracle_text: string, mana_cost = '{2}') =>
  compileCard({ name: 'Thing', type_line, oracle_text, mana_cost });
const TIDAL = 'As long as Charm has two or more tide counters on it, creatures you control get +2/+0.';
const FREED = "it can attack as though it didn't have defender.";
const banner = charm('Salamanders you control get +1/+1.');

test.each([
  ['a lord', banner, newt],
  ['a lord, given a changeling', banner, brute('Changeling')],
  ['a lord, given a maker of tokens', banner, rite('Create a 1/1 blue Salamander creature token.')],
  ['a lord, given text that the table applies', banner, rite('Juggle up a Salamander.')],
  ['a search', rite('Search your library for a Salamander card, put it onto the battlefield, then shuffle.'), newt],
  ['a count', rite('Each opponent loses life equal to the number of Salamanders you control.'), newt],
  ['a target', rite('Target Salamander you control gets +3/+3 until end of turn. Draw a card.'), newt],
  ['a cost', rite('As an additional cost to cast this spell, sacrifice a Salamander.\nDraw two cards.'), newt],
  ['a trigger', charm('Whenever a Salamander you control dies, each opponent loses 1 life.'), newt],
  [
    'a wall that a counter frees',
    brute("Defender\nAs long as Brute has counters on it, it can attack as though it didn't have defender."),
    rite('Put an oil counter on each Beast you control.'),
  ],
  [
    'a trigger on a sacrifice',
    charm('When Charm enters, create a Food token.\nWhenever you sacrifice a Food, each opponent loses 3 life.'),
    rite('Sacrifice an artifact. Draw two cards.'),
  ],
  ['a trigger on life gain', charm('Whenever you gain life, each opponent loses 1 life.'), brute('Lifelink')],
  [
    'energy',
    rite('You get {E}{E}.'),
    brute('Whenever this creature attacks, you may pay {E}. If you do, draw a card.'),
  ],
])('%s is idle until the deck has what it needs', (_, card, needed) => {
  expect(idleIn([{ card }, { card: ogre }], habits)(card)).toMatch(/this deck lacks/);
  expect(idleIn([{ card }, { card: ogre }, { card: needed }], habits)(card)).toBeUndefined();
});

const ox = (text: string, facts = {}) => brute(text, { name: 'Ox', ...facts });
const oxToken = ox('', { type_line: 'Token Creature — Ox', mana_cost: '' });
const fetch = (kind: string) =>
  thing(
    'Sorcery',
    `Search your library for ${kind} card with mana value X or less, put it onto the battlefield, then shuffle.`,
    '{X}{G}',
  );
const raise = thing(
  'Sorcery',
  'Return target creature card with mana value X from your graveyard to the battlefield.',
  '{X}{B}',
);
const oiled = brute(`Defender\nAs long as Brute has an oil counter on it, ${FREED}`);
const oil = rite('Put an oil counter on target creature you control.');
const growth = rite('Put a +1/+1 counter on target creature you control.');
const murder = rite('Destroy target creature.');
const heal = rite('You gain 4 life.');
const drain = (when: string) => charm(`${when}, each opponent loses 1 life.`);

test.each([
  ['a search for a creature at X = 0', fetch('a creature'), newt, oxToken],
  [
    'the same, for which a made token is no card',
    fetch('a creature'),
    rite('Create a 1/1 green Ox creature token.'),
    oxToken,
  ],
  [
    'a search for an artifact at X = 0',
    fetch('an artifact'),
    thing('Artifact', '', '{1}'),
    thing('Artifact', '', '{0}'),
  ],
  ['the same, among cards with X', fetch('a creature'), ox('', { mana_cost: '{X}{G}' }), ox('', { mana_cost: '{X}' })],
  ['a return at X = 0', raise, newt, oxToken],
  [
    'a threshold of artifacts, on one that makes an artifact of itself',
    thing('Artifact', 'Thing is a 4/4 Ox artifact creature as long as you control two or more artifacts.'),
    newt,
    ox('', { type_line: 'Artifact Creature — Ox' }),
  ],
  ['a wall that needs oil', oiled, growth, oil],
  ['the same, beside a card that oils itself', oiled, ox('Ox enters with two oil counters on it.'), oil],
  [
    'a wall that needs an Aura',
    brute(`Defender\nAs long as Brute is enchanted, ${FREED}`),
    growth,
    thing('Enchantment — Aura', 'Enchant creature\nEnchanted creature gets +1/+1.'),
  ],
  [
    'a wall that needs a spell',
    brute(`Defender\nAs long as you've cast an instant or sorcery spell this turn, ${FREED}`),
    newt,
    murder,
  ],
  [
    'a creature that needs power',
    brute("Brute can't attack or block unless its power is 5 or greater."),
    murder,
    growth,
  ],
  [
    'a trigger on great power',
    drain('Whenever a creature you control with power 4 or greater enters'),
    newt,
    ox('', { power: '4' }),
  ],
  [
    'a trigger on little power',
    drain('Whenever a creature you control with power 1 or less attacks'),
    newt,
    ox('', { power: '1' }),
  ],
  ['a trigger on a kicked spell', drain('Whenever you cast a kicked spell'), newt, ox('Kicker {1}')],
  ['a trigger on a colourless spell', drain('Whenever you cast a colorless spell'), newt, thing('Artifact', '')],
  [
    'a trigger on a cast from the graveyard',
    drain('Whenever you cast a spell from your graveyard'),
    murder,
    rite('Draw a card.\nFlashback {1}'),
  ],
  [
    'a trigger on being targeted',
    brute('Whenever you cast a spell that targets Brute, draw a card.', { power: '0' }),
    heal,
    oil,
  ],
  [
    'a trigger on its own end',
    drain('When Charm is put into a graveyard from the battlefield'),
    heal,
    rite('Sacrifice an enchantment. Draw a card.'),
  ],
  [
    'a count of life gained',
    charm('At the beginning of your end step, if you gained 2 or more life this turn, draw a card.'),
    murder,
    heal,
  ],
  [
    'a tally that nothing adds to',
    charm(`Whenever you gain life, put a tide counter on Charm.\n${TIDAL}`),
    murder,
    heal,
  ],
  [
    'a tally of a tribe',
    charm(`Whenever a Salamander you control enters, put a tide counter on Charm.\n${TIDAL}`),
    murder,
    newt,
  ],
  ['a doubling of counters', rite('Double the number of +1/+1 counters on target creature.'), oil, growth],
  [
    'a doubling of triggers',
    charm(
      'If a creature entering causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.',
    ),
    ox('When Ox dies, draw a card.'),
    ox('When Ox enters, draw a card.'),
  ],
  ['a burial', rite('Search your library for a card, put that card into your graveyard, then shuffle.'), murder, raise],
  ['help for the untapped', charm('Untapped creatures you control get +0/+3.'), newt, ox('Vigilance')],
  [
    'energy beside what is idle',
    rite('You gain 1 life. You get {E}.'),
    murder,
    ox('Whenever this creature attacks, you may pay {E}. If you do, draw a card.'),
  ],
  [
    'delirium',
    brute(`Defender\nAs long as there are four or more card types among cards in your graveyard, ${FREED}`),
    thing('Artifact', ''),
    thing('Kindred Artifact Enchantment — Ox', ''),
  ],
])('%s is idle beside a near miss, and not beside what it needs', (_, card, near, needed) => {
  const deck = [{ card }, { card: ogre }, { card: near }];
  expect(idleIn(deck, habits)(card)).toMatch(/this deck lacks/);
  expect(idleIn([...deck, { card: needed }], habits)(card)).toBeUndefined();
});

test.each([
  ['a search', rite('Search your library for a sorcery card, reveal it, put it into your hand, then shuffle.')],
  ['a trigger on a cast', drain('Whenever you cast an enchantment spell')],
  ['a trigger on another', drain('Whenever another enchantment you control enters')],
])('%s that only its own card fits needs a second copy', (_, card) => {
  expect(idleIn([{ card, count: 1 }, { card: ogre }], habits)(card)).toMatch(/this deck lacks/);
  expect(idleIn([{ card, count: 2 }, { card: ogre }], habits)(card)).toBeUndefined();
});

test('a search for X finds a dear card where the Horde pays for X', () => {
  expect(idleIn([{ card: ogre }], { ...habits, paysX: true })(fetch('a creature'))).toBeUndefined();
});

test('what taps creatures as the turn ends is idle, unless some stay untapped', () => {
  const card = charm(
    'At the beginning of your end step, you may tap two untapped creatures you control. If you do, draw a card.',
  );
  expect(idleIn([{ card }, { card: ogre }], habits)(card)).toMatch(/they have all attacked/);
  expect(idleIn([{ card }, { card: ox('Vigilance') }], habits)(card)).toBeUndefined();
});

test('a wall that only guards itself is idle in any deck', () => {
  const card = brute("Defender\nBrute has hexproof as long as it's untapped.");
  expect(idleIn([{ card }], habits)(card)).toMatch(/cannot attack/);
});

test('one card must have all that is asked for', () => {
  const card = charm('Red Salamanders you control get +1/+1.');
  expect(idleIn([{ card: newt }, { card: ogre }], habits)(card)).toMatch(/this deck lacks/);
  expect(idleIn([{ card: redNewt }], habits)(card)).toBeUndefined();
});

test.each([
  ['a lord that is a creature', brute('Other Salamanders you control get +1/+1.')],
  ["harm to the players' cards", rite('Destroy target Salamander.')],
  ["a trigger on the players' cards", charm('Whenever a Salamander dies, each opponent loses 1 life.')],
  [
    "harm at X = 0, which the players' tokens fit",
    thing('Sorcery', 'Destroy all creatures with mana value X or less.', '{X}{B}'),
  ],
  [
    'a wall that brings its own counter',
    brute(`Defender\nBrute enters with an oil counter on it.\nAs long as Brute has an oil counter on it, ${FREED}`),
  ],
  ['help for any creature', charm('Creatures you control get +1/+1.')],
  [
    'a card that makes its own',
    rite('Create a 1/1 blue Salamander creature token. Salamanders you control get +1/+1 until end of turn.'),
  ],
])('%s needs no company', (_, card) => {
  expect(idleIn([], habits)(card)).toBeUndefined();
});

test('a mend leaves no card idle for want of one that it took out', async () => {
  const noSize = { power: undefined, toughness: undefined };
  const catalogue = await catalogueOf([
    invented('Moss Bear'),
    invented('Frail Newt', {
      type_line: 'Creature — Salamander',
      oracle_text: 'Sacrifice this creature unless you juggle.',
    }),
    invented('Odd Newt', { type_line: 'Creature — Salamander', oracle_text: 'Juggle thrice.' }),
    invented('Banner', { ...noSize, type_line: 'Enchantment', oracle_text: 'Salamanders you control get +1/+1.' }),
  ]);
  const mended = (list: string) =>
    mendsOf(new Shelf(sourceOf(catalogue)), readList(list, { catalogue }).entries, habits).map(
      ({ line, mended: how }) => `${line} ${how}`,
    );
  expect(mended('1 Banner\n1 Frail Newt')).toEqual(['1 swapped', '2 swapped']);
  expect(mended('1 Banner\n1 Odd Newt')).toEqual(['2 dropped']);
});
