import { expect, onTestFinished, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { openTerminal } from '../../src/cli/terminal.js';
import { deckScreen } from '../../src/view/deck.js';
import { screenText } from '../../src/view/index.js';
import { cardNamed } from '../support/scenario.js';

test('a command that only the review of a deck runs is refused, and the game goes on', async () => {
  const terminal = openTerminal();
  onTestFinished(() => terminal.close());
  const { game } = (await terminal.enter('start')).outcome;
  const reviewing = COMMANDS.filter(({ options }) => 'draft' in options).map(({ name }) => name);
  expect(reviewing).toContain('deck edit');
  for (const name of reviewing.filter((each) => each !== 'deck cancel'))
    expect((await terminal.enter(`${name} 1`)).outcome, name).toMatchObject({ ok: false, game });
});

test('a deck of several pages says how to reach the next, and offers none that is not there', () => {
  const entries = Array.from({ length: 50 }, () => ({ card: cardNamed('Walking Corpse'), count: 1 }));
  const deck = { name: 'long', entries, rules: 'classic', habits: { activates: 'never', blocks: false } } as const;
  const lastLine = (page: number) => screenText(deckScreen(deck, page)).split('\n').at(-1);
  expect([lastLine(0), lastLine(1)]).toEqual([
    'More → deck cards name:long page:1',
    'Back → deck cards name:long page:0',
  ]);
});
