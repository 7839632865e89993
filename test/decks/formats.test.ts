import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeList } from '../../src/decks/decode.js';
import { totalOf } from '../../src/decks/list.js';
import { noteWords } from '../../src/decks/notes.js';
import { Refusal } from '../../src/model/refusal.js';
import { readList } from '../support/deck-reading.js';

const ID = '00000000-0000-4000-8000-000000000000';
const CARDS = ['5 Zombie', "2 Chainer's Edict"];
const cardsOf = (list: string) => readList(list).entries.map(({ count, card }) => `${count} ${card.name}`);
const notesOf = (list: string) => readList(list).notes.map(noteWords).join('\n');
const listed = (quantity: number, name: string, category: string) => ({
  quantity,
  categories: [category],
  card: { oracleCard: { name } },
});

/** Each holds the same deck, and a Bad Moon outside it. */
const FORMATS = {
  text: "Tokens - 5\n5 Zombie\n\n2 Spells\nChainer's Edict x 2\n\nSideboard (1)\n1 Bad Moon",
  Arena: "About\nName Night\n\nCompanion\n1 Bad Moon\n\nDeck\n5 Zombie (TM19) 8\n2 Chainer's Edict (INV) 130",
  Archidekt:
    "5x Zombie (tm19) 8 [Tokens]\n1x Bad Moon (tsb) 38 [Maybeboard{noDeck}{noPrice},Anthem]\n2x Chainer's Edict (inv) 130 *F* [Tokens]",
  'Archidekt JSON': JSON.stringify({
    categories: [{ name: 'Sideboard', includedInDeck: true }],
    cards: [listed(5, 'Zombie', 'Body'), listed(1, 'Bad Moon', 'Sideboard'), listed(2, "Chainer's Edict", 'Sorcery')],
  }),
  Deckstats: "//Main\n5 Zombie\n2 [INV#130] Chainer's Edict\n//Maybeboard\n1 Bad Moon",
  Forge: "[metadata]\nName=Night\n[Main]\n5 Zombie\n2 Chainer's Edict|INV|1\n[Sideboard]\n1 Bad Moon|TSB",
  XMage: "NAME:Night\r\n5 Zombie\r\n2 [INV:130] Chainer's Edict\r\nSB: 1 [TSB:38] Bad Moon",
  terminal: "\x1b[32m5 Zombie\x1b[0m\n2 Chainer's Edict\nSB: 1 Bad Moon",
  dec: "///mvid:1 qty:5\r5 Zombie\r2 Chainer's Edict\rSB: 1 Bad Moon",
  'Against the Horde': `## Horde Deck ##\n5 TM19 token NO Zombie ${ID} ${ID}\n2 INV sorcery - Chainer's Edict ${ID} ${ID}\n## Too Strong ##\n1 TSB enchantment NO Bad Moon ${ID} ${ID}`,
  MTGO: `<?xml version="1.0"?>\n<Deck>\n<Cards Quantity="5" Name="Zombie" />\n<Cards Quantity="2" Sideboard="false" Name="Chainer's Edict" />\n<Cards Quantity="1" Sideboard="true" Name="Bad Moon" />\n</Deck>`,
  Cockatrice: `<cockatrice_deck><zone name="tokens"><card number="5" name="Zombie"/></zone><zone name="main"><card number="2" name="Chainer&apos;s Edict"/></zone><zone name="side"><card number="1" name="Bad Moon"/></zone></cockatrice_deck>`,
  CSV: `"sep=;"\nBoard;Qty;Card Name\nmain;5;Zombie\n;;\nmain;2.0;"Chainer's Edict"\nside;1;Bad Moon\n;7;Total`,
  TSV: "name\tcount\tmaybeboard\nZombie\t5\nChainer's Edict\t2\tfalse\nBad Moon\t1\ttrue",
};

test.each(Object.entries(FORMATS))('%s reads to its main deck, and says what it left out', (_, list) => {
  expect(readList(list).problems).toEqual([]);
  expect(cardsOf(list)).toEqual(CARDS);
  expect(notesOf(list)).toMatch(/Skipped (the sideboard|the maybeboard|a companion|Too Strong)/);
});

test('every encoding gives the same text', () => {
  const text = '2 Chainer’s Edict\r\n1 Nazgûl';
  const wide = Buffer.from(text, 'utf16le');
  const marked = Buffer.from(`\ufeff${text}`, 'utf16le');
  const windows = Buffer.from(text.replace('’', '\x92'), 'latin1');
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`),
    wide,
    marked,
    Buffer.from(wide).swap16(),
    Buffer.from(marked).swap16(),
    windows,
  ])
    expect(decodeList(bytes)).toBe(text);
  expect(() => decodeList(Buffer.from('PK\x03\x04 a spreadsheet'))).toThrow('not plain text');
});

test('a blank line starts no sideboard, and a title or a category is skipped with a note', () => {
  const list = "My night\n5 Zombie\n\nFinishers\n2 Chainer's Edict";
  expect(cardsOf(list)).toEqual(CARDS);
  expect(notesOf(list)).toMatch(/Line 1: Skipped 'My night'[^]*Line 4: Skipped 'Finishers'/);
  expect(cardsOf(list.replace('My night', '<My night>'))).toEqual(CARDS);
  expect(readList('Bad Moon\nFinishers\nZombie').problems).toMatchObject([{ line: 2 }]);
});

test("a heading's count is checked, and tokens with no name are not taken for a heading", () => {
  expect(notesOf('Creatures (6)\n5 Zombie')).toContain('says 6, but 5');
  expect(readList('1 Bad Moon\n60 tokens').problems).toMatchObject([{ line: 2 }]);
  expect(readList('60 tokens\n1 Bad Moon').problems).toMatchObject([{ line: 1 }]);
});

test('{noDeck} tokens wait for an answer', () => {
  const list = '1x Bad Moon\n60x Zombie (tm19) 8 [Tokens & Extras{noDeck}]';
  expect(readList(list)).toMatchObject({ entries: [{ count: 1 }], extras: [{ line: 2 }] });
  expect(notesOf(list)).toMatch(/\{noDeck\}.*line 2/);
  expect(totalOf(readList(list, { withExtras: true }).entries)).toBe(61);
});

test("problems in tables and XML name the file's own lines", () => {
  const csv = 'My cards\n\nCount,Name,Note\n1,Bad Moon,"two\nlines"\n\nmany,Zombie\n1,Zombie,a,b\n,Zombie';
  expect(readList(csv).problems.map(({ line }) => line)).toEqual([7, 8, 9]);
  expect(readList(FORMATS.MTGO.replace('Zombie', 'Nothing')).problems).toMatchObject([{ line: 3 }]);
  expect(() => readList('\n\n<Deck>\n<Cards Name=Zombie/>\n</Deck>')).toThrow('near line 4.');
});

test.each([
  ['Count,Name\n1,"Bad Moon\n2,Zombie', 'never closed'],
  [FORMATS.MTGO.slice(0, -20), 'cut short'],
  ['<!DOCTYPE html><p>4 Zombie', 'web page'],
  ['<list/>', 'not an MTGO'],
  ['{"cards": 4}', 'JSON'],
])('%s is refused whole', (list, why) => {
  expect(() => readList(list)).toThrow(why);
});

test('any input gives a deck or a refusal', () => {
  const samples = Object.values(FORMATS);
  const words = fc.constantFrom(
    ...new Set(samples.join(' ').split(/\b/)),
    '*/*',
    ' with ',
    '\n',
    '0',
    '99999999999',
    '(',
    '"',
  );
  const damaged = fc
    .tuple(fc.constantFrom(...samples), fc.nat(300), fc.nat(12), fc.oneof(words, fc.string({ unit: 'binary' })))
    .map(([list, at, cut, put]) => list.slice(0, at) + put + list.slice(at + cut));
  const texts = fc.oneof(
    damaged,
    fc.array(words, { maxLength: 30, size: 'max' }).map((parts) => parts.join('')),
  );
  const files = fc.oneof(
    { weight: 5, arbitrary: texts.map((text) => Buffer.from(text)) },
    { weight: 1, arbitrary: fc.uint8Array() },
  );
  fc.assert(
    fc.property(files, (bytes) => {
      try {
        const { entries, problems } = readList(decodeList(bytes));
        expect(totalOf(entries)).toBeLessThanOrEqual(2000);
        for (const { count, card } of entries)
          expect(Number.isInteger(count) && count > 0 && card.name !== '').toBe(true);
        for (const { line, message } of problems) expect(line > 0 && message !== '').toBe(true);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { seed: 5, numRuns: 1500 },
  );
});
