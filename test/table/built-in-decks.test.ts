import { describe, expect, test } from 'vitest';
import { openStore } from '../../src/store/index.js';
import { packDeck } from '../../src/store/packed-deck.js';
import { builtInDeck } from '../../src/table/decks/built-in.js';
import { findListFile } from '../../src/table/decks/list-files.js';
import { channel, refusal, textOf } from '../support/channel.js';
import { readList } from '../support/deck-reading.js';
import { catalogueOf, invented, newDatabasePath } from '../support/scryfall-catalogue.js';

/** A server where Ann saved nine Zombies under this name, before it was a built-in deck's. */
function serverWith(name: string) {
  const table = channel({ list: null, stacked: false });
  const list = '9 Zombie';
  const store = openStore(table.databasePath);
  const owner = { home: 'guild guild', guild: 'guild', ownerId: 'id-Ann', ownerName: 'Ann' };
  store.decks.save(
    { ...owner, key: name.toLowerCase(), name, cards: 9, tokens: 9, link: null, savedAt: 1 },
    packDeck({ name, entries: readList(list).entries }),
    JSON.stringify({ name, list, printings: { tokens: [] }, edits: [] }),
    '',
  );
  store.close();
  return table;
}

/** A Bear for each card that the list names. */
function standInsFor(name: string, fields: object = {}): object[] {
  const lines = findListFile(name)!.list.matchAll(/^\d+ (?!.*token)(.+)$/gm);
  return [...lines].map(([, card]) => invented(card!, fields));
}

describe('with no catalogue', () => {
  test.each([
    'start deck:slivers',
    'start deck:slivers players:2',
    'deck show name:slivers',
    'deck export name:slivers',
  ])('%s says how to get one', (line) => {
    expect(refusal(channel({ list: null }).type('Ann', line))).toMatch(/"slivers" needs the card .* horde cards sync/);
  });

  test('the list of decks marks those that need it', () => {
    const text = textOf(channel({ list: null }).type('Ann', 'deck list'));
    expect(text).toMatch(/^slivers Needs the card catalogue .* Sliver/m);
    expect(text).not.toMatch(/^zombies Needs/m);
  });
});

test('a list file is compiled once for each edition of the catalogue', async () => {
  const path = newDatabasePath();
  const catalogue = await catalogueOf(standInsFor('slivers'), path);
  const first = builtInDeck('slivers', 1, catalogue);
  expect(builtInDeck('Slivers', 4, catalogue)).toBe(first);
  await catalogueOf([...standInsFor('slivers', { power: '7' }), invented('New Bear')], path);
  expect([first, builtInDeck('slivers', 1, catalogue)].map(({ entries }) => entries[0]?.card.power)).toEqual([2, 7]);
});

test('a catalogue that lacks one of its cards refuses the deck, and names the card', async () => {
  const catalogue = await catalogueOf(standInsFor('slivers').slice(1));
  expect(() => builtInDeck('slivers', 1, catalogue)).toThrow(/Sliver Legion.*horde cards sync/);
});

describe("a saved deck with a built-in deck's name", () => {
  test('keeps the name, and the built-in deck is offered beside it', () => {
    const table = serverWith('Dragons');
    expect(textOf(table.type('Ann', 'deck list'))).toMatch(/^dragons \(built in\) [^]*^Dragons 9 cards/m);
    table.play('Ann', 'start deck:dragons players:3');
    expect(table.game.library).toBe(9);
  });

  test('can be reopened, replaced and deleted by its owner, and then the name is reserved', () => {
    const table = serverWith('Dragons');
    expect(table.type('Ann', 'deck reopen name:dragons').kind).toBe('slow');
    expect(table.type('Ann', 'deck import name:dragons').kind).toBe('form');
    expect(refusal(table.type('Bob', 'deck delete name:dragons'))).toContain('Only Ann');
    expect(refusal(table.type('Ann', 'deck import name:dragons (built in)'))).toContain('built-in');
    expect(textOf(table.type('Ann', 'deck delete name:dragons'))).toContain('Deleted');
    expect(refusal(table.type('Ann', 'deck import name:dragons'))).toContain('built-in');
    expect(refusal(table.type('Ann', 'deck delete name:dragons'))).toContain('built in');
  });

  test.each([
    ['start players:3', 100],
    ['start players:3 deck:zombies (built in)', 100],
    ['start players:3 deck:zombies', 9],
  ])("never stands in for a rule set's own: %s", (line, library) => {
    const table = serverWith('zombies');
    table.play('Ann', line);
    expect(table.game.library).toBe(library);
    table.play('Ann', 'game end', 'game rematch');
    expect(table.game.library).toBe(library);
  });
});
