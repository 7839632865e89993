import { expect, test } from 'vitest';
import { merged, readEntry } from '../../src/decks/list.js';
import { noteWords } from '../../src/decks/notes.js';
import { supportOf } from '../../src/model/support.js';
import { readList } from '../support/deck-reading.js';

test.each(['4 Death Baron', '4x death baron', 'Death Baron x 4', '- 4 Death Barons'])('reads "%s"', (line) => {
  expect(readEntry(line)).toMatchObject({ count: 4, card: { name: 'Death Baron', cost: '{1}{B}{B}' } });
});

test.each([
  '55 Zombie',
  '55 Zombie Tokens',
  '55 Zombie Token (2/2)',
  '55 2/2 Zombie tokens',
  '55 Token: Zombie',
  '55 Zombie [token]',
])('"%s" is the black 2/2 Zombie token', (line) => {
  const card = { name: 'Zombie', token: true, power: 2, toughness: 2, colors: ['B'], subtypes: ['Zombie'] };
  expect(readEntry(line)).toMatchObject({ count: 55, card });
});

test('a token is what its description says', () => {
  expect(readEntry('3 4/1 red Elk token with lifelink')).toMatchObject({
    count: 3,
    card: { name: 'Elk', power: 4, toughness: 1, colors: ['R'], keywords: ['lifelink'], token: true },
  });
  expect(readEntry('2/2 Zombie with flying')).toMatchObject({
    count: 1,
    card: { colors: ['B'], keywords: ['flying'] },
  });
});

test('a list keeps its order, and names each line that it cannot read', () => {
  const { entries, problems } = readList('\uFEFF# wave\r\n2 Zombie\r\n\r\n1 Black Lotus\rBad Moon\n0 Zombie\nZombie');
  expect(entries.map(({ card, count }) => `${count} ${card.name}`)).toEqual(['2 Zombie', '1 Bad Moon', '1 Zombie']);
  expect(problems).toMatchObject([
    { line: 4, text: '1 Black Lotus' },
    { line: 6, message: expect.stringContaining('count') },
  ]);
});

test.each([
  '4X Death Baron',
  '4 x Death Baron',
  'x4 Death Baron',
  '• Death Baron x4',
  'Death Baron (x4)',
  'Death Baron: 4',
  'Death Baron\t4',
  '4\tDeath Baron',
  '4,Death Baron',
  '1. 4 Death Baron',
  '4\u00a0DEATH BARON',
  '4 Death Baron (2X2) 71 *F* #lords #late game',
  '4x Death Baron (m19) 90 [Lords,Anthem] ^Have,#37d67a^',
  '4 [M19:90] Death Baron',
  '4 Death Baron|M19|2',
  '4 Death Baron <showcase> [M19] (F)',
  '4 Death Baron 2/2',
])('"%s" is four of the card', (line) => {
  expect(readEntry(line)).toMatchObject({ count: 4, card: { name: 'Death Baron', cost: '{1}{B}{B}' } });
});

test.each([
  ['-1 Zombie', 'count'],
  ['2.5 Zombie', 'count'],
  ['2001 Zombie', 'count'],
  ['4. Zombie', 'numbering'],
  ['2 Zombie x 3', 'two counts'],
  ['Death Baron 4', 'Did you mean Death Baron'],
  ['1 Black Lotus', 'needs the card catalogue'],
  ['1 Mind Rot token', 'not a permanent'],
  ['5 Gizmo tokens', 'size'],
])('"%s" is refused, and told why', (line, why) => {
  expect(() => readEntry(line)).toThrow(why);
});

test.each([
  ['3 3/3 Newt token with lifelink', { name: 'Newt', power: 3, keywords: ['lifelink'], colors: [] }],
  ['3 3/3 Newt token lifelink', { name: 'Newt', keywords: ['lifelink'] }],
  ['3 Newt token (1/2, flying, haste)', { name: 'Newt', toughness: 2, keywords: ['flying', 'haste'] }],
  ['3 1/1 red and green Newt creature tokens', { name: 'Newt', colors: ['R', 'G'], subtypes: ['Newt'] }],
  [
    '3 2/2 Newt with protection from red',
    { colors: [], keywords: [{ is: 'protection', words: 'protection from red' }] },
  ],
  [
    '3x Tin Colorless Artifact Creature - Newt 6/12 Trample',
    { name: 'Tin', types: ['artifact', 'creature'], subtypes: ['Newt'], keywords: ['trample'] },
  ],
  ['3 Zombie (TMH2)', { name: 'Zombie', power: 2 }],
  ['3 Death Baron token', { name: 'Death Baron', subtypes: ['Zombie', 'Wizard'] }],
])('"%s" is that token', (line, card) => {
  expect(readEntry(line)).toMatchObject({ count: 3, card: { ...card, token: true } });
});

const NEVER = { activates: 'never', blocks: false, gainsLife: true } as const;

test('what the bot cannot know is flagged: a starred size, odd text and a partly defined card', () => {
  for (const line of ['*/* Newt token', '2/2 Newt token with a fondness for hats', "Lich's Mastery", 'Mind Stone'])
    expect(supportOf(readEntry(line).card, NEVER), line).toBe('manual');
  expect(readList('0/0 Newt token').notes.map(noteWords).join()).toContain('dies at once');
});

test('repeated lines merge, and two tokens of one name stay two', () => {
  const { entries } = readList('2 Zombie\n1 Bad Moon\n3 2/2 Zombie tokens\n4 3/3 Zombie tokens\nbad moon');
  expect(merged(entries).map(({ count, card }) => [count, card.name, card.power])).toEqual([
    [5, 'Zombie', 2],
    [2, 'Bad Moon', undefined],
    [4, 'Zombie', 3],
  ]);
});

test('a list past a limit is refused whole', () => {
  expect(readList('2000 Zombie').entries).toHaveLength(1);
  expect(() => readList('2000 Zombie\nBad Moon')).toThrow('2000 cards');
  expect(() => readList('what\n'.repeat(10_000))).toThrow('2000 cards');
  expect(() => readList(' '.repeat(1024 * 1024 + 1))).toThrow('1 MiB');
});
