import { expect, test } from 'vitest';
import type { LineEdit } from '../../src/decks/edits.js';
import { exportList } from '../../src/decks/export.js';
import { parseList } from '../../src/decks/formats/index.js';
import { merged, readList, type ReadList } from '../../src/decks/list.js';
import { Shelf } from '../../src/decks/shelf.js';

const BOSS = 'Grave Titan';
const REST = '4 Death Baron\n2 Siege-Gang Commander\n20 Zombie tokens';

function read(list: string, edits: readonly LineEdit[] = []): ReadList {
  return readList(parseList(list), new Shelf(undefined), { edits });
}

function commandersOf({ entries }: ReadList): string[] {
  return merged(entries).flatMap(({ card, commander }) => (commander ? [card.name] : []));
}

const archidekt = (name: string, category: string): unknown => ({
  quantity: 1,
  categories: [category],
  card: { oracleCard: { name } },
});

test.each([
  ["Arena's section", `Commander\n1 ${BOSS}\n\nDeck\n${REST}`],
  ["Forge's section", `[Commander]\n1 ${BOSS}\n[Main]\n${REST}`],
  ['a section that a blank line ends', `// Commander\n1 ${BOSS}\n\n1 Death Baron`],
  ['a section that nothing ends', `Commander:\n1 ${BOSS}\n${REST}`],
  ['a last section', `${REST}\n\nCommander (1)\n1 ${BOSS}`],
  ['a label', `Commander: ${BOSS}\n${REST}`],
  ["TappedOut's tag", `${REST}\n1x ${BOSS} *CMDR*`],
  ["Archidekt's category", `1x ${BOSS} (m13) 138 [Commander{top}]\n${REST}`],
  ["Deckstats' tag", `${REST}\n1 ${BOSS} #!Commander`],
  ["Deckstats' sideboard", `${REST}\nSB: 1 ${BOSS} #!Commander\nSB: 1 Death Baron`],
  ['what deck show writes', `1× ${BOSS} (commander) · auto\n4× Death Baron · auto`],
  ['a second copy', `1 ${BOSS}\n${REST}\n1 ${BOSS} *CMDR*`],
  ['a board column', `Count,Name,Board\n1,"${BOSS}",commander\n4,Death Baron,main`],
  ['a Commander column', `Board,Qty,Name,Commander\nmain,1,"${BOSS}",True\nmain,4,Death Baron,`],
  ["Archidekt's JSON", JSON.stringify({ cards: [archidekt(BOSS, 'Commander'), archidekt('Death Baron', 'Lords')] })],
])('the commander is read from %s', (_, list) => {
  expect(read(list).problems).toEqual([]);
  expect(commandersOf(read(list))).toEqual([BOSS]);
});

test("a card's name or a set's makes no commander", () => {
  expect(commandersOf(read(`${REST}\n1 ${BOSS} (Commander 2019)\n1 ${BOSS} [Commander Masters]`))).toEqual([]);
});

test('a card that takes its line in the review is the commander', () => {
  const edit = { line: 1, do: 'write', text: '1 Death Baron' } as const;
  expect(commandersOf(read(`Commander: ${BOSS}\n20 Zombie tokens`, [edit]))).toEqual(['Death Baron']);
});

test.each([BOSS, `${BOSS} = Flying`, '9/9 black Zombie token with trample'])(
  'an export keeps %s as commander',
  (boss) => {
    const written = read(`Commander: 1 ${boss}\n${REST}`);
    const { list, inexact } = exportList(written.entries, new Shelf(undefined));
    expect(inexact).toEqual([]);
    expect(read(list).entries.map(({ commander = false }) => commander)).toEqual([true, false, false, false]);
  },
);
