import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, expectTypeOf, test } from 'vitest';
import { readLine } from '../../src/cli/line.js';
import { openDatabase } from '../../src/store/database.js';
import { openStore, type Store } from '../../src/store/index.js';
import { upgraded } from '../../src/store/upgrades.js';
import { channel, refusal, temporaryFolder } from '../support/channel.js';

function query(path: string, sql: string, ...values: unknown[]) {
  const db = new Sqlite(path);
  const statement = db.prepare(sql);
  const rows = statement.reader ? statement.all(...values) : [statement.run(...values)];
  db.close();
  return rows;
}

test('the database is in WAL mode and syncs every commit', () => {
  const { $client } = openDatabase(join(temporaryFolder(), 'new', 'horde.db'));
  expect($client.pragma('journal_mode', { simple: true })).toBe('wal');
  expect($client.pragma('synchronous', { simple: true })).toBe(2);
  $client.close();
});

test('a transaction cannot return a promise, and one that throws leaves nothing', () => {
  const store: Store = openStore(':memory:');
  expectTypeOf<ReturnType<Parameters<typeof store.transaction<Promise<void>>>[0]>>().toBeNever();
  const failing = () => {
    store.isNewInput('1', 0);
    throw new Error('fault');
  };
  expect(() => store.transaction(failing)).toThrow('fault');
  expect(store.isNewInput('1', 0)).toBe(true);
  store.close();
});

test('an input that is delivered twice counts once, even across a restart', () => {
  const table = channel();
  table.play('Ann', 'start players:1');
  const caller = table.caller('Ann');
  table.horde.run(caller, readLine('damage 5'));
  table.restart();
  expect(table.horde.run(caller, readLine('damage 5'))).toEqual({ kind: 'repeat' });
  expect(table.game.graveyard).toBe(5);
});

test('a refused input stays refused when it is delivered again after it would work', () => {
  const table = channel();
  const early = table.caller('Ann');
  refusal(table.horde.run(early, readLine('damage 5')));
  table.play('Ann', 'start players:1');
  expect(table.horde.run(early, readLine('damage 5'))).toEqual({ kind: 'repeat' });
});

test('a refused start leaves no record', () => {
  const table = channel();
  refusal(table.type('Ann', 'start players:9'));
  expect(query(table.databasePath, 'select * from games')).toEqual([]);
});

test('a game’s record and each move’s author and time are kept', () => {
  const table = channel();
  table.play('Ann', 'start players:2');
  table.wait(500);
  table.play('Bob', 'damage 60');
  expect(query(table.databasePath, 'select * from games')).toMatchObject([
    { guild: 'guild', channel: 'main', rules: 'classic', deck: 'test', difficulty: 'normal', players: 2 },
  ]);
  expect(query(table.databasePath, 'select status, started_at, ended_at from games')).toEqual([
    { status: 'won', started_at: 1_000_000, ended_at: 1_000_500 },
  ]);
  expect(query(table.databasePath, 'select user_name, at from steps where step = 2')).toEqual([
    { user_name: 'Bob', at: 1_000_500 },
  ]);
});

test('a question survives a restart and is then answered', () => {
  const table = channel();
  table.play('Ann', 'start players:1', 'life 4');
  const asked = table.game;
  table.restart();
  expect(table.game).toEqual(asked);
  expect(asked.waiting).toBe('question');
  table.play('Ann', 'next lose 4');
  expect(table.game.life).toEqual([16]);
});

test.each([
  ['bytes that are no save', 'update steps set snapshot = ? where game = 1', Buffer.from('junk'), /damaged/],
  ['JSON of another shape', 'update steps set snapshot = ? where game = 1', deflateSync('{"phase":"game"}'), /damaged/],
  ['a damaged setup', 'update setups set setup = ? where game = 1', deflateSync('[]'), /damaged/],
  ['a newer format', 'update steps set format = ? where game = 1', 999, /newer release/],
])('%s disables that game alone, and is kept', (_, sql, value, message) => {
  const table = channel();
  const elsewhere = (line: string) => table.horde.run(table.caller('Bob', 'other'), readLine(line));
  table.play('Ann', 'start players:1');
  elsewhere('start players:1');
  query(table.databasePath, sql, value);
  const kept = query(table.databasePath, 'select * from steps where game = 1');
  table.restart();

  expect(refusal(table.type('Ann', 'damage 1'))).toMatch(message);
  expect(elsewhere('damage 1').kind).toBe('panel');
  expect(table.type('Ann', 'help').kind).toBe('private');
  refusal(table.type('Ann', 'start players:1'));
  expect(refusal(table.type('Eve', 'game end'))).toMatch(/takes a seat/);
  expect(table.type('Ann', 'game end')).toMatchObject({ kind: 'text', refused: false });
  table.play('Ann', 'start players:1', 'damage 1');
  expect(query(table.databasePath, 'select * from steps where game = 1')).toEqual(kept);
});

test('a damaged move stops what tells of it, and play goes on from its snapshot', () => {
  const table = channel();
  table.play('Ann', 'start players:1', 'damage 2');
  query(table.databasePath, 'update steps set deed = ? where step = 2', deflateSync('null'));
  table.restart();
  for (const line of ['game log', 'status', 'undo'])
    expect(refusal(table.type('Ann', line))).toMatch(/earlier move is damaged.*Type your next move/);
  table.play('Ann', 'damage 1', 'status');
  expect(table.game.graveyard).toBe(3);
});

test('a database from a newer release is refused by name', () => {
  const path = join(temporaryFolder(), 'horde.db');
  openStore(path).close();
  query(path, "insert into __drizzle_migrations (hash, created_at) values ('next', ?)", 9e12);
  expect(() => openStore(path)).toThrow(/horde\.db is from a newer release/);
});

test('a file that is no database is refused with the setting to check', () => {
  const path = join(temporaryFolder(), 'notes.txt');
  writeFileSync(path, 'not a database, but long enough to be read as one');
  expect(() => openStore(path)).toThrow(/DATABASE_PATH/);
});

test('a locked database refuses the move, tells the host, and works again after', () => {
  const table = channel();
  table.play('Ann', 'start players:1');
  const other = new Sqlite(table.databasePath);
  other.exec('begin immediate');
  expect(refusal(table.type('Ann', 'damage 1'))).toMatch(/locked/);
  other.close();
  table.play('Ann', 'damage 2');
  expect(table.game.graveyard).toBe(2);
  expect(table.faults).toHaveLength(1);
});

test('an old save goes through each later upgrade in order', () => {
  const upgrades = [{ snapshot: (old) => `${old}2` }, { setup: () => 'other' }, { snapshot: (old) => `${old}4` }];
  expect([1, 2, 4].map((format) => upgraded('snapshot', 'v', { format }, upgrades))).toEqual(['v24', 'v4', 'v']);
});

test('a 300-move game takes under 1 MB', () => {
  const table = channel({ list: null, stacked: false });
  table.play('Ann', 'start players:4 life:1000000 library:200 seed:1');
  for (let moves = 0; moves < 300; moves++) {
    const { waiting } = table.game;
    const usual = waiting === 'blocks' ? 'take' : 'next';
    table.play('Ann', moves % 4 === 0 && waiting !== 'over' ? usual : 'game pick count:6');
  }
  table.restart();
  expect(statSync(table.databasePath).size).toBeLessThan(1_000_000);
});
