import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseList } from '../../src/decks/formats/index.js';
import { recordsOf } from '../../src/decks/formats/records.js';
import { askPrintings } from '../../src/table/decks/reading.js';
import { catalogueOf, invented, inventedToken, newDatabasePath } from '../support/scryfall-catalogue.js';
import { readList } from '../support/deck-reading.js';

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');
const real = await catalogueOf([
  ...lines(300, (n) => `Bear ${n}`)
    .split('\n')
    .map((name) => invented(name)),
  inventedToken('Newt'),
]);

function countedCatalogue() {
  const work = { lookUps: 0, searches: 0 };
  const counting =
    <A extends unknown[], T>(lookUp: (...given: A) => T) =>
    (...given: A) => (work.lookUps++, lookUp(...given));
  const catalogue = {
    ...real,
    card: counting(real.card),
    tokens: counting(real.tokens),
    closeTo: counting((name: string) => (work.searches++, real.closeTo(name))),
  };
  return { work, catalogue };
}

describe.each([
  ['different cards', lines(300, (n) => `1 Bear ${n} (abc) 1`)],
  ['unknown names', lines(300, (n) => `1 Stranger ${n}s`)],
  ['names with many brackets', lines(300, (n) => `1 Stranger ${n}${' (a b)'.repeat(30)}`)],
  ['tokens outside the deck', lines(300, (n) => `1 ${n}/1 Newt token (tabc) ${n} [Tokens{noDeck}]`)],
])('a list of %s', (_, list) => {
  test('is imported with few look-ups, and its review needs no more', async () => {
    const { work, catalogue } = countedCatalogue();
    const scryfall = { collection: async () => [], bulkAddress: async () => '' };
    const printings = await askPrintings(list, catalogue, scryfall);
    readList(list, { catalogue, printings, withExtras: true });
    const imported = work.lookUps;
    expect(imported).toBeLessThan(300 * 10);
    expect(work.searches).toBeLessThanOrEqual(60);

    const { entries, problems } = readList(list, { catalogue, printings, withExtras: true });
    expect([entries.length + problems.length, work.lookUps]).toEqual([300, imported]);
  });
});

test('a typo past the sixtieth unknown name is corrected once an earlier one is dropped', () => {
  const list = `${lines(60, (n) => `1 Stranger ${n}`)}\n1 Baer 100`;
  expect(readList(list, { catalogue: real }).entries).toEqual([]);
  const { entries } = readList(list, { catalogue: real, edits: [{ line: 1, do: 'drop' }] });
  expect(entries).toMatchObject([{ card: { name: 'Bear 100' } }]);
});

test('a list that is remembered sees a new catalogue', async () => {
  const path = newDatabasePath();
  const catalogue = await catalogueOf([invented('Old Bear')], path);
  expect(readList('1 New Elk', { catalogue }).problems).toHaveLength(1);
  await catalogueOf([invented('Old Bear'), invented('New Elk')], path);
  expect(readList('1 New Elk', { catalogue }).problems).toEqual([]);
});

test.each([
  ['lines', '#\n'.repeat(20_001), '20000 lines'],
  ['cells in a row', `Count,Name\n1,Zombie${','.repeat(500_000)}`, 'line 2 is over 16 KiB'],
  ['tags', `<a>${'<b/>'.repeat(5000)}</a>`, 'more than a deck'],
  ['attributes', `<a ${'b="" '.repeat(15_001)}/>`, 'more than a deck'],
  ['characters of XML', `<a>${'b'.repeat(400_000)}</a>`, 'more than a deck'],
  ['cards in JSON', JSON.stringify({ cards: new Array(20_001).fill(0) }), '20000 lines'],
])('a file with too many %s is refused before any card is looked up', (_, list, why) => {
  expect(() => parseList(list)).toThrow(why);
});

test('a list just inside each limit is read', () => {
  expect(readList(`${'#\n'.repeat(19_999)}1 Zombie\n`).entries).toMatchObject([{ line: 20_000 }]);
  expect(readList(`1 Zombie${' #a'.repeat(30)}\n1 Zombie${' #a'.repeat(31)}`).problems).toMatchObject([
    { line: 2, message: expect.stringContaining('30 tags') },
  ]);
  const card = `<card number="1" name="Zombie" setShortName="TM19" collectorNumber="8" uuid="${'0'.repeat(36)}"></card>\n`;
  const xml = `<cockatrice_deck><zone name="main">\n${card.repeat(2000)}</zone></cockatrice_deck>`;
  expect(readList(xml).entries).toHaveLength(2000);
});

test('typed rules text is compiled for a hundred kinds of token, however often each is listed', () => {
  const kind = (n: number) => `1 1/${n + 1} Eft token with "When this token dies, draw a card."`;
  const { entries, problems } = readList(`${lines(101, kind)}\n${kind(0)}`);
  expect(entries).toHaveLength(101);
  expect(problems).toMatchObject([{ line: 101, message: expect.stringContaining('100 kinds') }]);
});

test('a table that is read a window at a time has the records of one read whole', () => {
  const cell = fc.constantFrom('', 'é', '"a,b"', '"a\n""b"""', 'a"b', 'û'.repeat(400), `"${'x\n'.repeat(300)}"`);
  const tables = fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 250, size: 'max' });
  fc.assert(
    fc.property(tables, (rows) => {
      const written = [...rows, ['last']].map((row) => row.join(','));
      const text = written.join('\n');
      const records = recordsOf(text, ',', 1);
      const options = { relax_column_count: true, relax_quotes: true, record_delimiter: '\n' };
      expect(records.map(({ cells }) => cells)).toEqual(parse(text, options));
      expect(records.at(-1)?.line).toBe(text.split('\n').length);
    }),
    { seed: 1, numRuns: 30 },
  );
});
