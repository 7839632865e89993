import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { MAIN } from '../support/built.js';
import { temporaryFolder } from '../support/channel.js';

function check(input: string, ...args: string[]) {
  const env = { PATH: process.env.PATH, SCRYFALL_API_URL: 'off' };
  const line = [MAIN, 'deck', 'check', ...args];
  return spawnSync(process.execPath, line, { cwd: temporaryFolder(), input, encoding: 'utf8', env });
}

test('a good list on standard input is reported as JSON', () => {
  const { status, stdout } = check('50 Zombie\n2 Plaguewind\n5 Zombie tokens', '-', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: true,
    total: 57,
    tokens: 55,
    notes: expect.arrayContaining([expect.stringContaining("Read 'Plaguewind' as Plague Wind.")]),
    problems: [],
    cards: [
      { name: 'Zombie', count: 55, token: true, power: '2', toughness: '2', support: 'auto' },
      { name: 'Plague Wind', count: 2, token: false, power: null },
    ],
  });
});

test('a problem is named by its line, and makes the exit code 1', () => {
  const { status, stdout, stderr } = check('5 Zombie\n\n1 Nonesuch', '-', '--json', '--rules', 'lich');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, problems: [{ line: 3, text: '1 Nonesuch' }] });
  expect(stderr).toMatch(/^Line 3: [^\n]*horde cards sync[^\n]*\n$/);
});

test('a card is idle or not under the house rules that are given', () => {
  const rod = '1 Hex Rod = {1} Artifact | {T}: Each opponent loses 1 life.';
  const idle = (...flags: string[]) => JSON.parse(check(rod, '-', '--json', ...flags).stdout).cards[0].idle;
  expect([idle(), idle('--house', 'rising, Activates')]).toEqual(['the Horde activates no abilities here', undefined]);
  expect(check(rod, '-', '--house', 'juggling')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('juggling'),
  });
});

test('a missing file is refused in one line', () => {
  expect(check('', 'missing.txt')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^Cannot read[^\n]*\n$/),
  });
});
