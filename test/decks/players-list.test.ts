import { describe, expect, test } from 'vitest';
import { totalOf } from '../../src/decks/list.js';
import { noteWords } from '../../src/decks/notes.js';
import { readList } from '../support/deck-reading.js';
import { catalogueOf, invented, inventedToken } from '../support/scryfall-catalogue.js';

const legend = (name: string) => invented(name, { type_line: 'Legendary Creature — Bear' });

const catalogue = await catalogueOf([
  legend('Ursa, Bear Queen'),
  legend('Old Bruin'),
  invented('Moss Bear'),
  invented('Spare Bear'),
  inventedToken('Acorn'),
]);

function read(list: string) {
  const { entries, notes, problems, extras } = readList(list, { catalogue, side: 'players' });
  expect(extras).toEqual([]);
  const names = entries.map(({ card }) => card.name).sort();
  return { names, total: totalOf(entries), notes: notes.map(noteWords).join('\n'), problems };
}

const card = (name: string, number: number) => `<card number="${number}" name="${name}"/>`;
const dek = (name: string, count: number, side: boolean) =>
  `<Cards CatID="1" Quantity="${count}" Sideboard="${side}" Name="${name}" />`;

describe('the commander is in the deck, and the sideboard is not', () => {
  test.each(
    Object.entries({
      Arena: 'Commander\n1 Ursa, Bear Queen (ABC) 1\n\nDeck\n99 Moss Bear (ABC) 2\n\nSideboard\n1 Spare Bear',
      'a tag': '1 Ursa, Bear Queen *CMDR*\n99 Moss Bear\nSB: 1 Spare Bear',
      'a label': 'Commander: Ursa, Bear Queen\n99 Moss Bear',
      'a label and a count': '99 Moss Bear\n\nCommander: 1x Ursa, Bear Queen',
      'a comment': '// SIDEBOARD\n1 Spare Bear\n\n// COMMANDER\n1 Ursa, Bear Queen\n\n// MAIN\n99 Moss Bear',
      'a command zone': 'Sideboard\n1 Spare Bear\n\nCommand Zone\n1 Ursa, Bear Queen\n\nDeck\n99 Moss Bear',
      Archidekt:
        '1x Ursa, Bear Queen (abc) 1 [Commander{top}]\n99x Moss Bear (abc) 2 [Tokens]\n1x Spare Bear (abc) 3 [Maybeboard{noDeck}{noPrice}]',
      Deckstats: '//Main\n99 Moss Bear\n\n//Sideboard\nSB: 1 Ursa, Bear Queen #!Commander\nSB: 1 Old Bruin',
      Forge:
        '[metadata]\nName=Bears\n[Commander]\n1 Ursa, Bear Queen|ABC\n[Main]\n99 Moss Bear|ABC\n[Sideboard]\n1 Spare Bear',
      'MTGO text': '99 Moss Bear\n\n1 Ursa, Bear Queen',
      'MTGO text with a sideboard': '99 Moss Bear\n\nSIDEBOARD:\n1 Spare Bear\n1 Old Bruin\n\n1 Ursa, Bear Queen',
      'a sideboard after a blank line': '1 Ursa, Bear Queen\n99 Moss Bear\n\n2 Spare Bear',
      XMage: '99 [ABC:2] Moss Bear\nSB: 1 [ABC:1] Ursa, Bear Queen',
      '.dek': `<Deck>\n${dek('Moss Bear', 99, false)}\n${dek('Ursa, Bear Queen', 1, true)}\n</Deck>`,
      '.cod': `<cockatrice_deck>\n<zone name="main">\n${card('Moss Bear', 99)}\n</zone>\n<zone name="side">\n${card('Ursa, Bear Queen', 1)}\n</zone>\n<zone name="tokens">\n${card('Acorn', 1)}\n</zone>\n</cockatrice_deck>`,
      'CSV by board': 'Count,Name,Board\n1,"Ursa, Bear Queen",commander\n99,Moss Bear,main\n1,Old Bruin,maybe',
      "MTGO's CSV": 'Card Name,Quantity,Sideboarded\nMoss Bear,99,No\n"Ursa, Bear Queen",1,Yes',
    }),
  )('%s', (_, list) => {
    expect(read(list)).toMatchObject({ names: ['Moss Bear', 'Ursa, Bear Queen'], total: 100, problems: [] });
  });

  test('partners come out of the sideboard together, each with a note', () => {
    const { total, notes } = read('98 Moss Bear\nSideboard\n1 Old Bruin\n1 Ursa, Bear Queen');
    expect(total).toBe(100);
    expect(notes).toMatch(/Line 3: Old Bruin is in the sideboard.*\nLine 4: Ursa/);
  });

  test.each([
    ['is no legend', '99 Moss Bear\nSideboard\n1 Spare Bear', 99],
    ['does not make it 100', '60 Moss Bear\nSideboard\n1 Old Bruin', 60],
    ['is one of several', '99 Moss Bear\nSideboard\n1 Old Bruin\n1 Ursa, Bear Queen', 99],
  ])('a sideboard card that %s stays out, with a note', (_, list, total) => {
    expect(read(list)).toMatchObject({ total, notes: expect.stringContaining('Skipped the sideboard') });
  });
});

test('tokens are left out with a note, however they are marked', () => {
  const { names, notes } = read('1 Moss Bear\n2 Acorn\n1 3/3 Beast token\n1 Acorn (TABC) 4\n1 Acorn [Tokens{noDeck}]');
  expect(names).toEqual(['Moss Bear']);
  expect(notes).toMatch(/Skipped tokens.*lines 2–5/);
});

test('a slip is corrected with a note, and an unknown name is a problem on its line, even among tokens', () => {
  const { names, notes, problems } = read('1 Moss Baer\n1 Nonesuch\nTokens\n1 Unheard Of');
  expect(names).toEqual(['Moss Bear']);
  expect(notes).toContain("Line 1: Read 'Moss Baer' as Moss Bear.");
  expect(problems.map(({ line }) => line)).toEqual([2, 4]);
});

test("a spreadsheet's error is a problem, where a comment is not", () => {
  const { problems } = read('Count,Name\n#N/A,Moss Bear\n#REF!,Old Bruin\n# Lands\n1,Spare Bear');
  expect(problems.map(({ line }) => line)).toEqual([2, 3]);
});
