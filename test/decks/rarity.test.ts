import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { openHorde } from '../../commands/index.js';
import { bareEntry, merged } from '../../src/decks/list.js';
import { cataloguePath, openCatalogue, openScryfall } from '../../src/scryfall/index.js';
import { openStore } from '../../src/store/index.js';
import { packDeck } from '../../src/store/packed-deck.js';
import { askPrintings, readDraft } from '../../src/table/decks/reading.js';
import { exportDeck } from '../../src/table/decks/reopening.js';
import { readList } from '../support/deck-reading.js';
import { catalogueOf, invented, inventedToken, newDatabasePath } from '../support/scryfall-catalogue.js';
import { startScryfall } from '../support/scryfall-server.js';

const bear = (set: string, rarity: string) => invented('Tin Bear', { set, collector_number: '7', rarity });
const CARDS = [
  bear('new', 'uncommon'),
  invented('Death Baron', { rarity: 'mythic' }),
  invented('Odd Bear', { rarity: 'unheard-of' }),
  inventedToken('Newt', { rarity: 'common' }),
];
const catalogue = await catalogueOf(CARDS);

async function scryfall() {
  const server = await startScryfall({ cards: CARDS, printings: [bear('old', 'common'), bear('gld', 'rare')] });
  onTestFinished(() => server.close());
  async function read(list: string) {
    const printings = await askPrintings(list, catalogue, openScryfall(server.url));
    return merged(readDraft({ list, printings, edits: [] }, catalogue).entries).map(bareEntry);
  }
  return { server, read };
}

test.each([
  ['Tin Bear', 'uncommon'],
  ['Tin Baer', 'uncommon'],
  ['Tin Bear = Flying', 'uncommon'],
  ['Death Baron', 'mythic'],
  ['Odd Bear', undefined],
  ['Newt', undefined],
  ['Tin Bear token', undefined],
  ['Made Up = Creature — Bear 2/2', undefined],
])("%s has the catalogue's rarity, %s", (line, rarity) => {
  expect(readList(`1 ${line}`, { catalogue }).entries.map(({ card }) => card.rarity)).toEqual([rarity]);
});

test('with no catalogue a built-in card has its own', () => {
  expect(readList('1 Death Baron').entries[0]?.card.rarity).toBe('rare');
});

test('the printing that a list names wins, two of them stay apart, and both survive an export', async () => {
  const { read } = await scryfall();
  const entries = await read('2 Tin Bear (OLD) 7\n1 Tin Bear (GLD)\n1 Tin Bear\n3 Tin Bear (NEW) 7');
  const rarities = (all: typeof entries) => all.map(({ card, count }) => `${count} ${card.rarity}`);
  expect(rarities(entries)).toEqual(['2 common', '1 rare', '4 uncommon']);
  const { list, inexact } = exportDeck({ catalogue }, { name: 'bears', entries });
  expect([rarities(await read(list)), inexact]).toEqual([rarities(entries), []]);
});

test("the catalogue's own printing is not asked about, and one that cannot be checked is marked", async () => {
  const { server, read } = await scryfall();
  await read('1 Tin Bear (NEW) 7');
  expect(server.requests).toEqual([]);
  server.faults.next.push({ status: 500 });
  expect(await read('1 Tin Bear (OLD) 7')).toMatchObject([
    { card: { rarity: 'uncommon', printing: { unchecked: true } } },
  ]);
});

test('a catalogue from before rarity still serves, and its saved decks gain rarity at the next sync', async () => {
  const path = newDatabasePath();
  await catalogueOf([invented('Tin Bear')], path);
  const file = new Sqlite(cataloguePath(path));
  file.exec('update info set synced_at = 1; pragma user_version = 1');
  file.close();
  const old = openCatalogue(cataloguePath(path));
  expect(old.info()).toMatchObject({ cards: 1, outdated: true });

  const store = openStore(path);
  onTestFinished(() => store.close());
  const [name, list, home] = ['bears', '9 Tin Bear', 'guild guild'];
  const owner = { home, guild: 'guild', ownerId: 'id-Ann', ownerName: 'Ann' };
  store.decks.save(
    { ...owner, key: name, name, cards: 9, tokens: 0, link: null, savedAt: 1 },
    packDeck({ name, entries: readList(list, { catalogue: old }).entries.map(bareEntry) }),
    JSON.stringify({ name, list, printings: { tokens: [] }, edits: [] }),
    '',
  );
  const saved = () => store.decks.cards(store.decks.list(home)[0]!)?.entries.map(({ card }) => card.rarity);
  async function recompile(catalogue: typeof old) {
    const horde = openHorde({ databasePath: path, catalogue });
    await horde.recompileDeck();
    horde.close();
  }
  await recompile(old);
  expect(saved()).toEqual([undefined]);

  const fresh = await catalogueOf(CARDS, path);
  await recompile(fresh);
  expect([fresh.info()?.outdated, saved()]).toEqual([undefined, ['uncommon']]);
});
