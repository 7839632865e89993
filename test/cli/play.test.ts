import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAIN } from '../support/built.js';
import { temporaryFolder, WAVES } from '../support/channel.js';

/** Runs in a folder of its own with no settings, so that it can find no token. */
function horde(args: string[], lines: string[] = [], deck = WAVES) {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'deck.txt'), deck);
  const input = lines.map((line) => `${line}\n`).join('');
  const options = { cwd, input, encoding: 'utf8', env: { PATH: process.env.PATH } } as const;
  return { cwd, ...spawnSync(process.execPath, [MAIN, ...args], options) };
}

test('with --json each line gives one line, and a game is played to a win', () => {
  const lines = [
    'damage 1',
    '',
    'start setup_turns:1',
    '/horde next',
    'dance',
    'help',
    'details',
    'status',
    'take',
    'damage 56',
    'wipe destroy',
  ];
  const { cwd, status, stdout, stderr } = horde(['play', '--json', '--deck', 'deck.txt', '--stacked'], lines);
  const out = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([status, out.length]).toEqual([0, lines.length]);
  expect(stderr).toMatch(/^(Line \d+: 'Zombie' is the 2\/2 black Zombie token.*\n)+$/);
  expect(out[0]).toEqual({ ok: false, error: expect.stringContaining('no game'), game: null });
  expect(out[2].game).toMatchObject({ rules: 'classic', players: 1, waiting: 'turn', life: [20], library: 60 });
  expect(out[3].game).toMatchObject({ waiting: 'blocks', hordeTurn: 1, attack: 8, library: 56 });
  expect(out[3].log.join(' ')).toContain('Walking Corpse');
  expect(out[4]).toMatchObject({ ok: false, game: out[3].game });
  expect(out[7]).toEqual({ ok: true, log: [], game: out[3].game });
  expect(out.at(-1).game).toMatchObject({ waiting: 'over', result: 'won', life: [12] });
  expect(readdirSync(cwd)).toEqual(['deck.txt']);
});

test.each([
  ['deck.txt', /^deck\.txt, line 2: "Black Lotus".*\n$/],
  ['missing.txt', /^Cannot read the deck file missing\.txt.*\n$/],
])('a deck file that cannot be read exits with 1 and one line: %s', (file, message) => {
  const { status, stdout, stderr } = horde(['play', '--json', '--deck', file], ['start'], '5 Zombie\nBlack Lotus');
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(message)]);
});

test('wrong usage exits with 2, and --help with 0', () => {
  expect([horde(['play', '--jsn']).status, horde([]).status, horde(['play', '--help']).status]).toEqual([2, 2, 0]);
});

test("--deck and deck check take a built-in deck's name", () => {
  const { stdout } = horde(['play', '--json', '--deck', 'goblins'], ['start players:3', 'deck show name:goblins']);
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line).ok),
  ).toEqual([true, true]);
  expect(horde(['play', '--deck', 'goblins'], ['start players:3', 'damage 60', 'graveyard']).stdout).toContain(
    'Goblin',
  );
  expect(JSON.parse(horde(['deck', 'check', 'zombies', '--json']).stdout)).toMatchObject({ ok: true, total: 100 });
});

test.each([
  ['play', '--deck'],
  ['simulate', '--deck'],
  ['deck', 'check'],
])('with no catalogue, %s %s says how to get one for a deck that needs it', (...words) => {
  const { status, stdout, stderr } = horde([...words, 'slivers']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/"slivers" needs the card catalogue.*horde cards sync/);
});
