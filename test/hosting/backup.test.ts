import {
  copyFileSync,
  cpSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../src/model/refusal.js';
import { backUp } from '../../src/store/backup.js';
import { openDatabase } from '../../src/store/database.js';
import { numberIn, privately } from '../support/bot.js';
import { channel, temporaryFolder } from '../support/channel.js';
import { column, host } from '../support/host.js';

test('a backup taken during play is restored as the docs say, and the game goes on from it', async () => {
  const { folder, horde, serve, ann } = await host();
  const first = serve({ MOVES_PER_SECOND: '1000' });
  await first.serving;
  const atStart = numberIn(await ann.run('start', { players: 1, seed: 1 }), 'Life');
  await ann.run('damage', { amount: '5' });
  const { child, ended } = horde(['backup', "backups/Ann's copy.db"]);
  while (child.exitCode === null) await ann.run('life', { change: '+1' });
  expect(await ended).toMatchObject({ code: 0, out: expect.stringContaining('1 game.'), err: '' });
  await ann.run('damage', { amount: '7' });
  first.child.kill('SIGKILL');
  await first.ended;

  const copy = join(folder, 'backups', "Ann's copy.db");
  expect(readdirSync(dirname(copy))).toEqual(["Ann's copy.db"]);
  const gains = Number(column(copy, 'select count(*) from steps')[0]) - 2;
  mkdirSync(join(folder, 'old'));
  for (const name of readdirSync(join(folder, 'data')).filter((file) => file.startsWith('horde.db')))
    renameSync(join(folder, 'data', name), join(folder, 'old', name));
  copyFileSync(copy, join(folder, 'data', 'horde.db'));
  await serve().serving;
  expect(await privately(ann.press(/^Ping/))).toContain('/horde status');
  expect(numberIn(await ann.run('status'), 'Life')).toBe(atStart + gains);
  expect(numberIn(await ann.tap(/^Ping/), 'Graveyard')).toBe(6);
}, 180_000);

test('with no database the command gives one line, and makes none', async () => {
  const { folder, horde } = await host();
  const { code, err } = await horde(['backup', 'copy.db']).ended;
  expect([code, readdirSync(folder)]).toEqual([1, ['.env']]);
  expect(err).toMatch(/^There is no database.*DATABASE_PATH.*\n$/);
});

describe('a backup is refused', () => {
  const made = (make: (live: string, path: string) => void) => (live: string) => {
    const path = join(temporaryFolder(), 'made');
    make(live, path);
    return path;
  };

  test.each<[string, (live: string) => string, RegExp]>([
    ['onto the live database', (live) => live, /live database/],
    ['onto its write-ahead log', (live) => `${live}-wal`, /live database/],
    ['onto its journal, which is not there yet', (live) => `${live}-journal`, /live database/],
    ['onto a symbolic link to it', made(symlinkSync), /live database/],
    ['onto a hard link to it', made(linkSync), /exists already/],
    ['onto an earlier backup', made(backUp), /exists already/],
    ['onto a folder', dirname, /is a folder/],
    ['inside a file', (live) => join(live, 'copy.db'), /Could not back up.*writable/],
  ])('%s, and the game is untouched', (_, target, said) => {
    const table = channel();
    table.play('Ann', 'start players:1', 'damage 2');
    const file = target(table.databasePath);
    expect(() => backUp(table.databasePath, file)).toThrow(Refusal);
    expect(() => backUp(table.databasePath, file)).toThrow(said);
    table.restart();
    expect(table.game.graveyard).toBe(2);
  });

  test('from a file that is no database, and leaves nothing', () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, 'notes'), 'not a database, but long enough to be read as one');
    expect(() => backUp(join(folder, 'notes'), join(folder, 'copy.db'))).toThrow(/not a database.*DATABASE_PATH/);
    expect(readdirSync(folder)).toEqual(['notes']);
  });
});

describe('a migration', () => {
  /** A game, and a next release that has this one migration more. */
  function before(...statements: string[]) {
    const table = channel();
    table.play('Ann', 'start players:1', 'damage 2');
    table.horde.close();
    const folder = temporaryFolder();
    cpSync('migrations', folder, { recursive: true });
    const journalPath = join(folder, 'meta', '_journal.json');
    const journal = JSON.parse(readFileSync(journalPath, 'utf8'));
    const copy = `${table.databasePath}.before-migration-${journal.entries.length}`;
    journal.entries.push({ tag: 'next', when: journal.entries.at(-1).when + 1, breakpoints: true });
    writeFileSync(journalPath, JSON.stringify(journal));
    writeFileSync(join(folder, 'next.sql'), statements.join(';--> statement-breakpoint\n'));
    return {
      table,
      path: table.databasePath,
      copy,
      upgrade: () => openDatabase(table.databasePath, folder).$client.close(),
    };
  }
  const hasNext = (path: string) => column(path, "select 1 from sqlite_master where name = 'next'").length > 0;

  test('takes a backup first, with which the earlier release plays on', () => {
    const { table, path, copy, upgrade } = before('create table next (id)');
    upgrade();
    upgrade();
    expect([hasNext(path), hasNext(copy)]).toEqual([true, false]);
    expect(readdirSync(dirname(path))).toHaveLength(2);
    expect(() => table.restart()).toThrow(/newer release/);
    copyFileSync(copy, path);
    table.restart();
    table.play('Ann', 'damage 1');
    expect(table.game.graveyard).toBe(3);
  });

  test('that fails changes nothing', () => {
    const { table, path, upgrade } = before('create table next (id)', 'drop table nonesuch');
    expect(upgrade).toThrow(/no such table: nonesuch/);
    expect(hasNext(path)).toBe(false);
    table.restart();
    expect(table.game.graveyard).toBe(2);
  });

  test('does not run when its backup cannot be written', () => {
    const { path, copy, upgrade } = before('create table next (id)');
    mkdirSync(copy);
    expect(upgrade).toThrow(/not upgraded.*backup/);
    expect(hasNext(path)).toBe(false);
  });

  test('that rebuilds the games table, as drizzle-kit does, keeps their steps', () => {
    const rebuild = [
      'create table next as select * from games',
      'drop table games',
      'alter table next rename to games',
    ];
    const { path, upgrade } = before('PRAGMA foreign_keys=OFF', ...rebuild, 'PRAGMA foreign_keys=ON');
    upgrade();
    expect(column(path, 'select step from steps')).toEqual([1, 2]);
  });

  test("never runs on another program's database", () => {
    const path = join(temporaryFolder(), 'recipes.db');
    new Sqlite(path).exec('create table recipes (id)').close();
    expect(() => openDatabase(path)).toThrow(/not of Horde's games.*DATABASE_PATH/);
    expect([column(path, 'select name from sqlite_master'), existsSync(`${path}-wal`)]).toEqual([['recipes'], false]);
  });
});
