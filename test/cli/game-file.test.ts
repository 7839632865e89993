import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { openTerminal } from '../../src/cli/terminal.js';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { MAIN } from '../support/built.js';
import { channel, temporaryFolder, textOf, WAVES } from '../support/channel.js';
import { codedLine } from '../support/coded-deck.js';

function play(cwd: string, args: string[], lines: string[] = []) {
  const options = { cwd, input: lines.join('\n'), encoding: 'utf8', env: { PATH: process.env.PATH } } as const;
  return spawnSync(process.execPath, [MAIN, 'play', ...args], options);
}

function terminal() {
  const opened = openTerminal();
  onTestFinished(() => opened.close());
  return opened;
}

function fileOf(table: ReturnType<typeof channel>) {
  const reply = table.type('Ann', 'game export');
  return reply.kind === 'private' ? Buffer.from(reply.files![0]!.data).toString() : expect.unreachable();
}

function smallFile() {
  const table = channel();
  table.play('Ann', 'start players:1', 'damage 5');
  return JSON.parse(fileOf(table));
}

test('a game that is exported and loaded goes on, can be undone, and is rematched with no deck file', () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'mine.txt'), WAVES);
  const first = play(
    cwd,
    ['--deck', 'mine.txt', '--stacked'],
    ['start setup_turns:1', 'next', 'game export', 'game export'],
  );
  const saved = ['horde-classic-step-2-2.json', 'horde-classic-step-2.json'];
  expect(readdirSync(cwd).sort()).toEqual([...saved, 'mine.txt']);
  expect(first.stdout).toMatch(/reveals the Horde's library.*Saved as .*step-2\.json/s);

  const lines = ['take', 'undo steps:2', 'game end', 'game stats', 'game rematch new', 'next', 'game log'];
  const { stdout, status } = play(cwd, ['--json', '--load', saved[0]!], lines);
  const answers = stdout.trimEnd().split('\n');
  const [taken, undone, , stats, , again, log] = answers.map((line) => JSON.parse(line));
  expect([status, answers.length]).toEqual([0, lines.length]);
  expect(taken.game).toMatchObject({ life: [12], library: 56 });
  expect(undone.game).toMatchObject({ life: [20], library: 60 });
  expect(stats.log).toContain('• mine, normal: 0 won, 0 lost, 1 unfinished');
  expect(again.game).toMatchObject({ attack: 8, library: 56 });
  expect(log.log.join(' ')).toContain('3× Zombie, Walking Corpse');
  expect(JSON.parse(readFileSync(join(cwd, saved[1]!), 'utf8')).kind).toBe('horde-game');
});

test('a game whose moves do not fit in a file is exported as it stands', () => {
  const table = channel();
  table.play('Ann', 'start players:1', 'damage 5', 'effect do:reminder value:Snacks');
  // One swollen move stands in for tens of thousands.
  const db = new Sqlite(table.databasePath);
  db.function('swollen', (deed: Buffer) =>
    deflateSync(String(inflateSync(deed)).replace('Snacks', 'x'.repeat(10 ** 7))),
  );
  db.exec('update steps set deed = swollen(deed) where step = 3').close();
  table.restart();
  expect(textOf(table.type('Ann', 'game export'))).toContain('left out');
  const other = channel();
  other.horde.load({ ...other.caller('Ann'), everySeat: true }, fileOf(table));
  expect(other.game).toMatchObject({ graveyard: 5, library: 55 });
});

test('a file that is missing exits with 1', () => {
  expect(play(temporaryFolder(), ['--load', 'gone.json'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Cannot read the game file gone.json'),
  });
});

test.each(RULE_SETS)('a whole game of $id replays to the same state', async ({ id }) => {
  const table = channel({ list: null, stacked: false });
  table.play('Ann', `${codedLine(id)} players:2 seed:9`, 'player do:join who:Cat');
  for (let turn = 0; turn < 200 && table.game.waiting !== 'over'; turn++) {
    if (turn % 7 === 3) table.type('Ann', 'undo');
    if (turn % 5 === 0) table.type('Ann', 'counter');
    if (turn % 4 === 0) table.type('Ann', 'edict');
    table.press('Ann', { kind: 'change' });
    table.type('Ann', table.game.waiting === 'blocks' ? 'take' : 'next');
  }
  const loaded = terminal();
  expect(loaded.load(fileOf(table))).toContain('led to the same state');
  expect((await loaded.enter('status')).outcome.game).toEqual(table.game);
  const { hordeTurn } = table.game;
  await loaded.enter('game end');
  expect((await loaded.enter('turns')).text.match(/^Turn \d+/gm)).toHaveLength(Math.min(hordeTurn, 29));
  expect((await loaded.enter('game log page:999')).outcome.ok).toBe(true);
});

test.each([
  ['lead elsewhere', { type: 'damage', amount: 6 }, 'somewhere else'],
  ['are refused', { type: 'take' }, 'move 1 fails'],
])("when a file's moves %s, it says so and its state wins", async (_, move, why) => {
  const loaded = terminal();
  expect(loaded.load(JSON.stringify({ ...smallFile(), moves: [{ kind: 'move', move }] }))).toContain(why);
  expect((await loaded.enter('status')).outcome.game?.library).toBe(55);
  expect((await loaded.enter('game stats')).text).toContain('No game');
});

test('an older file whose moves play differently here keeps its position, and can still be undone', async () => {
  const [text, exported] = readFileSync('test/fixtures/old-exports/classic-mid-combat.jsonl', 'utf8').split('\n');
  const file = JSON.parse(text!);
  const gone = { kind: 'move', move: { type: 'remove', target: 'Nothing Of The Sort' } };
  const gain = { kind: 'move', move: { type: 'life', op: '+', amount: 7 } };
  const loaded = terminal();
  expect(loaded.load(JSON.stringify({ ...file, moves: [gone, ...file.moves, gain] }))).toContain('differently');
  expect((await loaded.enter('status')).outcome.game).toMatchObject(JSON.parse(exported!));
  for (const line of ['game log', 'undo', 'undo']) expect((await loaded.enter(line)).outcome.ok, line).toBe(true);
});

test('a file that cannot be used says why, and leaves no game', async () => {
  const file = smallFile();
  const loaded = terminal();
  const loading = (changes: object) => () => loaded.load(JSON.stringify({ ...file, ...changes }));
  expect(() => loaded.load(JSON.stringify(file).slice(0, 500))).toThrow(/not a whole Horde game file/);
  expect(loading({ format: 99, version: '9.0.0' })).toThrow(/from Horde 9.0.0/);
  const rules = { ...file.setup.rules, parts: [...file.setup.rules.parts, { part: 'seventh' }] };
  expect(loading({ setup: { ...file.setup, rules } })).toThrow(/rules that this release lacks/);
  expect(loading({ state: {} })).toThrow(/damaged/);
  expect(loading({ setup: { ...file.setup, cards: [] } })).toThrow(/damaged/);
  expect((await loaded.enter('status')).outcome.game).toBeNull();
});
