import { expect, test } from 'vitest';
import { readEntry, readList } from '../../src/decks/list.js';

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
