import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAIN } from '../support/built.js';
import { temporaryFolder } from '../support/channel.js';

const [, EXAMPLE = ''] = /```json\n([^`]*)```/.exec(readFileSync('docs/own-rules.md', 'utf8')) ?? [];

function horde(args: string[], rules: string | Buffer, input = '') {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'ours.json'), rules);
  const options = { cwd, input, encoding: 'utf8', env: { PATH: process.env.PATH } } as const;
  return spawnSync(process.execPath, [MAIN, ...args, '--rules-file', 'ours.json'], options);
}

test('play takes the example of docs/own-rules.md, as Notepad saves it', () => {
  const saved = Buffer.from(`\ufeff${EXAMPLE.replaceAll('\n', '\r\n')}`, 'utf16le');
  const { stdout } = horde(['play', '--json'], saved, 'start players:2\n');
  expect(JSON.parse(stdout).game).toMatchObject({ rules: 'Slow night', life: [60] });
});

test('simulate plays it, under the name of the file if it has none', () => {
  const { stdout } = horde(
    ['simulate', '--games', '2', '--json'],
    '{"extends": "classic", "players": {"min": 1, "max": 2}}',
  );
  expect(JSON.parse(stdout)).toMatchObject({ rules: 'ours', games: 2, players: 2 });
});

test.each([
  ['{"extends": "classic", "parts": [{"part": "dragons"}]}', '"dragons", which does not exist'],
  ['{"extends": "classic", "deck": "Barons"}', '"Barons", which is not built in. Give its list with --deck'],
])('%s is refused before any game', (rules, why) => {
  const { status, stdout, stderr } = horde(['play'], rules);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(why);
});
