import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openTerminal } from '../../src/cli/terminal.js';
import { readList } from '../support/deck-reading.js';

async function expectAccepted(lines: readonly string[], options?: Parameters<typeof openTerminal>[0]) {
  const terminal = openTerminal(options);
  onTestFinished(() => terminal.close());
  for (const line of lines) {
    const { outcome, text } = await terminal.enter(line);
    expect(outcome.ok, `${line}: ${text}`).toBe(true);
  }
}

test('the game that opens docs/terminal.md can be typed as it stands', async () => {
  const [, example] = readFileSync('docs/terminal.md', 'utf8').split('```');
  await expectAccepted(example!.trim().split('\n'));
});

/** The first command of each row, from the column that says what to type. */
const REPORTS = readFileSync('docs/by-hand.md', 'utf8')
  .split('\n')
  .flatMap((row) => /^\|[^`]*\| `([^`]+)`/.exec(row)?.[1] ?? []);

test('docs/by-hand.md has commands to try', () => {
  expect(REPORTS.length).toBeGreaterThan(40);
});

test.each(REPORTS)('docs/by-hand.md: "%s" is accepted during an attack', async (line) => {
  const deck = { name: 'test', entries: readList('1 Death Baron\n60 Zombie').entries };
  const board = ['Zombie', 'Grave Titan', 'Bad Moon', 'Soulless One', 'Grave Titan value:graveyard'];
  const start = `start rules:${line.includes('threat') ? 'wilds' : 'classic'} setup_turns:1`;
  await expectAccepted([start, ...board.map((card) => `fix add card:${card}`), 'next', line], { deck, stacked: true });
});
