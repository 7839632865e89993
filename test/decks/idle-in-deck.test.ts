import { expect, test } from 'vitest';
import { mendsOf } from '../../src/decks/mend.js';
import { Shelf } from '../../src/decks/shelf.js';
import { habitsOf } from '../../src/engine/index.js';
import { idleIn } from '../../src/model/idle-in-deck.js';
import { classic } from '../../src/rulesets/classic.js';
import { sourceOf } from '../../src/table/decks/source.js';
import { brute, charm, rite } from '../oracle/invented.js';
import { readList } from '../support/deck-reading.js';
import { catalogueOf, invented } from '../support/scryfall-catalogue.js';

const habits = habitsOf(classic);
const newt = brute('', { name: 'Newt', type_line: 'Creature — Salamander', colors: ['U'] });
const ogre = brute('', { name: 'Ogre', type_line: 'Creature — Ogre', colors: ['R'] });
const redNewt = brute('', { name: 'Eft', type_line: 'Creature — Salamander', colors: ['R'] });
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

test('one card must have all that is asked for', () => {
  const card = charm('Red Salamanders you control get +1/+1.');
  expect(idleIn([{ card: newt }, { card: ogre }], habits)(card)).toMatch(/this deck lacks/);
  expect(idleIn([{ card: redNewt }], habits)(card)).toBeUndefined();
});

test.each([
  ['a lord that is a creature', brute('Other Salamanders you control get +1/+1.')],
  ["harm to the players' cards", rite('Destroy target Salamander.')],
  ["a trigger on the players' cards", charm('Whenever a Salamander dies, each opponent loses 1 life.')],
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
