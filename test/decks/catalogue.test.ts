import { expect, onTestFinished, test } from 'vitest';
import { readEntry } from '../../src/decks/list.js';
import { noteWords } from '../../src/decks/notes.js';
import { openScryfall } from '../../src/scryfall/index.js';
import { askPrintings, readDraft } from '../../src/table/decks/reading.js';
import { sourceOf } from '../../src/table/decks/source.js';
import { catalogueOf, invented, inventedToken } from '../support/scryfall-catalogue.js';
import { startScryfall } from '../support/scryfall-server.js';
import { readList } from '../support/deck-reading.js';

const newt = (power: string, fields: object = {}) => inventedToken('Newt', { power, toughness: power, ...fields });
const face = (name: string) => invented(name);
const BIG = newt('5', { id: 'big', oracle_text: 'Trample' });
const CARDS = [
  newt('1'),
  BIG,
  invented('Newt Mother', {
    all_parts: [{ id: 'big', name: 'Newt', component: 'token', type_line: 'Token Creature — Newt' }],
  }),
  invented('Tin Bear'),
  inventedToken('Tin Bear'),
  invented('Dusk Bear // Dawn Bear', { layout: 'transform', card_faces: [face('Dusk Bear'), face('Dawn Bear')] }),
  invented('Old Coat (Worn)'),
  invented('Bëar of Khazûl'),
  invented('Marsh Walker'),
  invented('Marsh Waller'),
  invented('Death Baron', { power: '9' }),
  invented("Lich's Mastery", { power: '9' }),
];
const catalogue = await catalogueOf(CARDS);
const source = sourceOf(catalogue);
const cardOf = (line: string) => readEntry(line, [], source).card;

test.each([
  ['Dawn Bear', 'Dusk Bear // Dawn Bear'],
  ['Dusk Bear/Dawn Bear', 'Dusk Bear // Dawn Bear'],
  ['Dusk Bear / Dawn Bear', 'Dusk Bear // Dawn Bear'],
  ['1 Dusk Bear // Dawn Bear (ABC) 12', 'Dusk Bear // Dawn Bear'],
  ['1 Old Coat (Worn) (ABC) 12', 'Old Coat (Worn)'],
  ['bear of khazul', 'Bëar of Khazûl'],
  ['1 Tin Bear // my favourite', 'Tin Bear'],
])('"%s" is %s', (line, name) => {
  expect(cardOf(line).name).toBe(name);
});

test('a count in other digits is read or is a problem, and is never dropped as a typo', () => {
  const { entries, problems } = readList('１２ Newt Mother\n٤ Newt Mother\nNewt Mother ④', { catalogue });
  expect(entries).toMatchObject([{ line: 1, count: 12 }]);
  expect(problems).toMatchObject([{ line: 2 }, { line: 3 }]);
});

test('one close match corrects a typo with a note, and two are only suggested', () => {
  const { entries, notes, problems } = readList(
    '2 Newt Mothre\n1 Marsh Walter\n1 Tin Bear // Newt Mother\n1 Newt Mothar*',
    { catalogue },
  );
  expect(entries).toMatchObject([{ count: 2, card: { name: 'Newt Mother' } }]);
  expect(notes.map(noteWords)).toEqual(["Line 1: Read 'Newt Mothre' as Newt Mother."]);
  expect(problems).toMatchObject([
    { line: 2, message: expect.stringContaining('Marsh Walker or Marsh Waller') },
    { line: 3 },
    { line: 4 },
  ]);
});

test('a name that is both is the card, unless it is marked as a token', () => {
  const lines = ['Tin Bear', 'Tin Bear (TOR)', '1x Tin Bear [Tokens]', 'Tin Bear token', 'Tin Bear (TABC)'];
  expect(lines.map((line) => cardOf(line).token === true)).toEqual([false, false, false, true, true]);
});

test('a built-in definition wins, unless it is partial', () => {
  expect([cardOf('Death Baron').power, cardOf("Lich's Mastery").power]).toEqual([2, 9]);
});

test("a bare token is the printing named, else the deck's own, else the plainest, and says which", async () => {
  const server = await startScryfall({ cards: CARDS, printings: [newt('3', { set: 'tabc', collector_number: '4' })] });
  onTestFinished(() => server.close());
  async function read(list: string) {
    const printings = await askPrintings(list, catalogue, openScryfall(server.url));
    const { entries, notes } = readDraft({ list, printings, edits: [] }, catalogue);
    return `${entries[0]?.card.power}: ${notes.map(noteWords).join(' ')}`;
  }
  expect(await read('9 Newt (TABC) 4\n1 Newt Mother')).toMatch(/^3: .*printing named/);
  expect(await read('9 Newts\n1 Newt Mother')).toMatch(/^5: .*deck's cards make/);
  expect(await read('9 Newt')).toMatch(/^1: .*plainest/);
  expect(await read(`${'1 Newt (TXYZ) 1\n'.repeat(80)}9 Newt (TABC) 4`)).toMatch(/Line 81: [^:]*printing named/);
  server.faults.next.push({ status: 500 });
  expect(await read('9 Newt (TABC) 4')).toMatch(/^1: .*could not be checked.*\(TABC\) was not found/);
});
