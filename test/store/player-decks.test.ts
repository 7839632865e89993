import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../src/store/backup.js';
import { openStore } from '../../src/store/index.js';
import { KEPT_FOR_MS } from '../../src/store/retention.js';
import { channel, control, temporaryFolder, textOf } from '../support/channel.js';
import { column } from '../support/host.js';

const DAY = 24 * 60 * 60 * 1000;

function storeAt(path: string) {
  const store = openStore(path);
  onTestFinished(() => store.close());
  return store.playerDecks;
}

const deckOf = (userId: string, key: string) => ({
  userId,
  key,
  name: key,
  cards: 1,
  link: null,
  chosen: false,
  savedAt: 1,
});

/** A game in a server, where Ann and Bob have each imported a deck. */
async function tableWithDecks() {
  const table = channel();
  table.play('Ann', 'start players:2');
  for (const [index, name] of ['Ann', 'Bob'].entries()) {
    const options = { name: 'Lords', side: 'players', list: '1 Death Baron' };
    const reply = table.horde.run(table.caller(name), { command: 'deck paste', options });
    if (reply.kind === 'slow') await reply.finish();
    const saving = table.horde.run(table.caller(name), { command: 'deck save', options: { draft: index + 1 } });
    if (saving.kind === 'slow') await saving.finish();
  }
  const owners = () => column(table.databasePath, 'select user_id from player_decks order by 1');
  return { table, owners };
}

test("choosing, replacing and deleting touch one user's decks alone", () => {
  const decks = storeAt(join(temporaryFolder(), 'horde.db'));
  const [first, second, bobs] = [deckOf('ann', 'a'), deckOf('ann', "b'; --"), deckOf('bob', 'a')];
  for (const deck of [first, second, bobs]) decks.save(deck, [{ name: deck.userId, count: 1 }]);
  for (const deck of [bobs, first, second]) decks.choose(deck);
  expect(decks.list('ann').map(({ chosen }) => chosen)).toEqual([false, true]);

  decks.save(first, [{ name: 'new', count: 2 }]);
  expect(decks.cards(first)).toEqual([{ name: 'new', count: 2 }]);
  decks.delete(first);
  expect(decks.list('bob')).toEqual([{ ...bobs, chosen: true }]);
  expect(decks.cards(bobs)).toEqual([{ name: 'bob', count: 1 }]);
});

test('a deck is stored as names, and a backup holds it', async () => {
  const { table } = await tableWithDecks();
  const file = join(temporaryFolder(), 'copy.db');
  backUp(table.databasePath, file);
  expect(column(file, 'select distinct list from player_decks')).toEqual(['[{"name":"Death Baron","count":1}]']);
});

test("a player's deck outlasts the server that it was imported in", async () => {
  const { table, owners } = await tableWithDecks();
  for (const wait of [0, KEPT_FOR_MS.leftServer + 1]) {
    table.wait(wait);
    Array.from(table.horde.sweep(() => false));
  }
  expect(column(table.databasePath, 'select id from games')).toEqual([]);
  expect(owners()).toEqual(['id-Ann', 'id-Bob']);
});

test('decks are deleted 365 days after their owner last played', async () => {
  const { table, owners } = await tableWithDecks();
  const sweep = () => Array.from(table.horde.sweep(() => true));
  table.wait(365 * DAY);
  table.play('Ann', 'damage 1');
  sweep();
  expect(owners()).toEqual(['id-Ann', 'id-Bob']);
  table.wait(1);
  sweep();
  expect(owners()).toEqual(['id-Ann']);
});

test.each([
  ['{', /"Lords" is damaged/],
  ['[{"name":"Death Baronn","count":1}]', /Not in the card catalogue now: Death Baronn/],
])('a deck stored as %s says what is wrong, and Mine still opens', async (list, said) => {
  const { table } = await tableWithDecks();
  const db = new Sqlite(table.databasePath);
  db.prepare('update player_decks set list = ?').run(list);
  db.close();
  const reply = table.press('Ann', control('mine'));
  expect(reply.kind).toBe('private');
  expect(textOf(reply)).toMatch(said);
  expect(() => table.complete('cast card:Dea', 'card')).not.toThrow();
});
