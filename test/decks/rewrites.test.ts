import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportList } from '../../src/decks/export.js';
import { identityOfEntry, merged } from '../../src/decks/list.js';
import { mendsOf, unsoundIn } from '../../src/decks/mend.js';
import { Shelf } from '../../src/decks/shelf.js';
import { habitsOf } from '../../src/engine/index.js';
import { idleIn } from '../../src/model/idle-in-deck.js';
import { idleReason } from '../../src/model/idle.js';
import { supportOf } from '../../src/model/support.js';
import { classic } from '../../src/rulesets/classic.js';
import { lich } from '../../src/rulesets/lich.js';
import { checked } from '../../src/store/codec.js';
import { sourceOf } from '../../src/table/decks/source.js';
import { entryWords, totalsWords } from '../../src/view/deck.js';
import { readList } from '../support/deck-reading.js';
import { catalogueOf, invented, inventedToken } from '../support/scryfall-catalogue.js';

const spell = (name: string, text: string, type = 'Sorcery') =>
  invented(name, { type_line: type, power: undefined, toughness: undefined, oracle_text: text });
const catalogue = await catalogueOf([
  invented('Moss Bear'),
  invented('Moss Boar', { type_line: 'Creature — Boar' }),
  invented('Pale Host'),
  invented('Chanting Ghost'),
  invented('Odd Bear', { oracle_text: 'Trample\nJuggle thrice.' }),
  invented('Frail Bear', { oracle_text: 'Sacrifice this creature unless you juggle.' }),
  invented('Star Bear', { power: '*', toughness: '*', oracle_text: 'Juggle to size it.' }),
  invented('Fence', { oracle_text: 'Defender' }),
  spell('Hex', 'Juggle target creature.'),
  spell('Sting', 'Sting deals 2 damage to each opponent.'),
  spell('Balm', 'You gain 4 life.'),
  spell('Nope', 'Counter target spell.', 'Instant'),
  spell('Field', '', 'Land'),
  inventedToken('Newt', { power: '1', toughness: '1', oracle_text: 'Flying' }),
  inventedToken('Newt', {
    power: '1',
    toughness: '1',
    colors: ['U'],
    oracle_text: 'When this token dies, each opponent loses 1 life.',
  }),
]);
const habits = habitsOf(classic);
const read = (list: string) => readList(list, { catalogue });
const cardOf = (line: string) => {
  const { entries, problems } = read(line);
  expect(problems).toEqual([]);
  return entries[0]!.card;
};
const problemOf = (line: string) => {
  const { entries, problems } = read(`1 Moss Bear\n${line}`);
  expect(entries).toHaveLength(1);
  expect(problems.map(({ line: at }) => at)).toEqual([2]);
  return problems[0]!.message;
};

describe('a rewrite', () => {
  test('replaces all of the text, and keeps what its header leaves unsaid', () => {
    expect(cardOf('2 Odd Bear = 8/8')).toMatchObject({
      power: 8,
      cost: '{1}{G}',
      colors: ['G'],
      keywords: [],
      abilities: [],
      rewritten: true,
    });
    expect(cardOf('2 Odd Bear (M19) 4 *F* = Flying, menace')).toMatchObject({
      power: 2,
      keywords: ['flying', 'menace'],
      abilities: [],
    });
  });

  test('with a type line invents a card', () => {
    const king = cardOf(
      '1 The Rot King = {4}{B}{B} Legendary Creature — Zombie 7/7 Menace. Other Zombies you control get +2/+0.',
    );
    expect(king).toMatchObject({
      name: 'The Rot King',
      legendary: true,
      colors: ['B'],
      subtypes: ['Zombie'],
      power: 7,
      keywords: ['menace'],
    });
    expect(king.abilities).toMatchObject([{ kind: 'continuous', power: 2, toughness: 0 }]);
    expect(cardOf('1 Moss Baer = {R} Sorcery | Each opponent loses 3 life')).toMatchObject({
      name: 'Moss Baer',
      types: ['sorcery'],
    });
    expect(cardOf('9 Rotling token = Creature — Zombie 1/1')).toMatchObject({ name: 'Rotling', token: true, power: 1 });
  });

  test.each([
    '3/3 Haste. When this creature enters, create a 1/1 red Goblin creature token. It gains flying until end of turn.',
    '3/3 | haste | when Moss Bear enters the battlefield, create a 1/1 red goblin creature token. It gains flying until end of turn',
    '{1}{g} creature - bear 3/3, Haste. When ~ enters, create a 1/1 red Goblin creature token. It gains flying until end of turn.',
  ])('reads alike however it is typed: %s', (text) => {
    expect(cardOf(`1 Moss Bear = ${text}`)).toMatchObject({
      power: 3,
      subtypes: ['Bear'],
      keywords: ['haste'],
      abilities: [{ trigger: { on: 'enters' }, effects: [{ do: 'create' }, { do: 'modify', grant: ['flying'] }] }],
    });
  });

  test('takes a cost before a colon as an ability, and a lord as no type line', () => {
    expect(cardOf('1 Moss Bear = {B}: Regenerate this creature.')).toMatchObject({
      cost: '{1}{G}',
      abilities: [{ kind: 'activated', mana: '{B}' }],
    });
    expect(cardOf('1 Moss Bear = Artifact creatures you control get +1/+1.').types).toEqual(['creature']);
  });

  test('leaves headings and Forge names alone', () => {
    expect(read('[metadata]\nName=Bears\n[Main]\n==Creatures==\n2 Moss Bear').entries).toHaveLength(1);
  });

  test.each([
    ['1 Odd Bear = Flying. When this creature enters, juggle a card.', '"juggle"'],
    ['1 Odd Bear = Flying | Whenever this creature frolics, draw a card.', '"frolics"'],
    ['1 Odd Bear = {2}: Juggle.', '"Juggle"'],
    ['1 Hex = Each opponent loses 2 life. Then each opponent yodels.', '"yodels"'],
    ['1 New One = {2} Sorcery Draw a card.', '"Draw"'],
    ['1 New One = {2} Creature — Bear', 'needs a size'],
    ['1 Star Bear = Flying', 'with a size'],
    ['1 Hex = 3/3', 'Only a creature'],
    ['1 Nonesuch = 3/3', 'No card or token'],
    ['1 Odd Bear =', 'Nothing follows'],
  ])('that cannot be read is a problem: %s', (line, words) => {
    expect(problemOf(line)).toContain(words);
  });

  test('is either refused or wholly run, whatever is typed', () => {
    const pieces = [
      '3/3',
      '*/*',
      '{2}{B}',
      '{T}:',
      'Creature',
      '—',
      'Zombie',
      '|',
      '.',
      ',',
      '"',
      '=',
      'Flying',
      'Sorcery',
      '•',
      '(',
      ')',
    ];
    const phrases = [
      'When this creature enters,',
      'draw a card',
      'you may',
      'Other Zombies get +1/+1',
      'Choose one —',
      '$& <@1>',
      'Planeswalker',
      '5',
    ];
    fc.assert(
      fc.property(
        fc.constantFrom('Moss Bear', 'Hex', 'Newt token', 'New One'),
        fc.array(fc.constantFrom(...pieces, ...phrases), { maxLength: 9 }),
        (name, words) => {
          const { entries, problems } = read(`2 ${name} = ${words.join(' ')}`);
          expect(entries.length + problems.length).toBe(1);
          for (const { card } of entries) {
            expect([card.rewritten, supportOf(card, habitsOf(lich))]).toEqual([true, 'auto']);
            checked('deck', { name, entries: [{ card, count: 2 }] });
          }
        },
      ),
      { seed: 15, numRuns: 1500 },
    );
  });
});

test.each([
  ['Fence', 'cannot attack'],
  ['Balm', 'no life total'],
  ['Nope', 'no spell to counter'],
  ['Field', 'nothing that the Horde uses'],
])('%s is idle under classic', (name, why) => {
  expect(idleReason(cardOf(name), habits)).toContain(why);
});

test('a wall and life gain are not idle where the Horde blocks and has life', () => {
  expect(['Fence', 'Balm', 'Sting'].map((name) => idleReason(cardOf(name), habitsOf(lich)))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('mending drops harmless text, and swaps a card that has a drawback or would do nothing', () => {
  const list = '2 Odd Bear\n1 Frail Bear\n3 Hex\n4 Field\n9 Zombie\n1 Hex\n1 Star Bear\n1 Fence';
  const edits = mendsOf(new Shelf(sourceOf(catalogue)), read(list).entries, habits);
  const { entries, problems } = readList(list, { catalogue, edits });
  expect(problems).toEqual([]);
  expect(edits.map(({ line, mended }) => `${line} ${mended}`)).toEqual([
    '1 dropped',
    ...[2, 3, 4, 6, 7, 8].map((line) => `${line} swapped`),
  ]);
  expect(entries.slice(0, 6).map(({ count, card }) => `${count} ${card.name}`)).toEqual([
    '2 Odd Bear',
    '1 Moss Bear',
    '3 Sting',
    '4 Zombie',
    '9 Zombie',
    '1 Sting',
  ]);
  expect(entries[0]!.card.keywords).toEqual(['trample']);
  expect(entries.filter(({ card }) => unsoundIn(entries, habits)(card))).toEqual([]);
});

describe('a deck comes back the same', () => {
  const { entries } = read(
    [
      '4 Zombie Token (decayed)',
      '5 Zombie',
      '2 green Newt token',
      '2 blue Newt token',
      '1 1/1 green Newt token with no abilities',
      '3 Moss Bear token',
      '2 4/4 red Ogre token with "When this creature dies, each opponent loses 2 life."',
      '1 Odd Bear = 5/5 Flying | Haste',
      '6 Zombie token = 3/3 Menace',
      '1 Rot King = {B} Creature — Zombie 7/7',
      '2 Rotling token = Creature — Zombie 1/1',
      '1 Odd Bear',
      '1 Balm',
    ].join('\n'),
  );
  const cardsOf = (all: typeof entries) => merged(all).map((entry) => [entry.count, identityOfEntry(entry)]);

  test('from its export', () => {
    const { list, inexact } = exportList(entries, new Shelf(sourceOf(catalogue)));
    expect([entries.length, inexact]).toEqual([13, []]);
    expect(cardsOf(read(list).entries)).toEqual(cardsOf(entries));
  });

  test('from what deck show prints', () => {
    const lines = [
      ...totalsWords({ entries, rules: 'classic', habits }),
      ...entries.map((entry) => entryWords(entry, habits, idleIn(entries, habits))),
    ];
    expect(cardsOf(read(lines.join('\n')).entries)).toEqual(cardsOf(entries));
  });
});

test('a token takes the keywords in its brackets', () => {
  expect(cardOf('4 Zombie Token (decayed)')).toMatchObject({
    keywords: ["can't block"],
    abilities: [{ trigger: { on: 'attacks' } }],
  });
});

test('a number in brackets is a collector number where the line has a count', () => {
  expect(read('7 Field (331)\nMoss Bear (3)').entries.map(({ count }) => count)).toEqual([7, 3]);
});

test("a near miss that is made of real cards' words is asked about", () => {
  expect(problemOf('1 Chanting Host')).toContain('Did you mean Chanting Ghost?');
  expect(cardOf('1 Chanting Ghots').name).toBe('Chanting Ghost');
});
