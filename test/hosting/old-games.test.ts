import { expect, onTestFinished, test } from 'vitest';
import { openTerminal } from '../../src/cli/terminal.js';
import { compact, recordedDeck, recordedGames, unhinted, type Compact } from '../fixtures/old-games.js';

const games = recordedGames('0.1.0').map((steps) => ({ start: steps[0]![0], steps }));

test.for(games)('$start replays as it was recorded at 0.1.0', async ({ start, steps }) => {
  const terminal = openTerminal({ deck: recordedDeck('0.1.0', /rules:(\w+)/.exec(start)![1]!) });
  onTestFinished(() => terminal.close());
  const expected: Partial<Compact> = {};

  for (const [index, [line, changed]] of steps.entries()) {
    const { ok, game } = (await terminal.enter(line)).outcome;
    if (changed !== 'refused') Object.assign(expected, changed);
    expect({ ok, ...compact(game!), question: unhinted(game!.question) }, `step ${index}: ${line}`).toMatchObject({
      ...expected,
      ok: changed !== 'refused',
      question: unhinted(expected.question ?? null),
    });
  }
});
