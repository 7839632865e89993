import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openHorde, type Reply } from '../../commands/index.js';
import { gameJson, screenText } from '../../src/view/index.js';

/**
 * Each file is from release 0.1.0, in format 1. Its first line is what `game export` gave, and its second the public
 * JSON of that game. Each further line is the public JSON after one more undo.
 */
const FOLDER = new URL('../fixtures/old-exports/', import.meta.url);
const MOST_MOVES = 500;
const ADDED_SINCE = { yours: expect.anything() };

function textOf(reply: Reply) {
  if (!('screen' in reply)) throw new Error(`No panel: ${'text' in reply ? reply.text : reply.kind}`);
  return screenText(reply.screen);
}

describe.each(readdirSync(FOLDER))('the exported game %s', (name) => {
  const [file, ...lines] = readFileSync(new URL(name, FOLDER), 'utf8').trim().split('\n');
  const [exported, ...undone] = lines.map((line): unknown => ({ ...JSON.parse(line), ...ADDED_SINCE }));

  function loaded() {
    const horde = openHorde({ databasePath: ':memory:', everySeat: true });
    onTestFinished(() => horde.close());
    let inputs = 0;
    const caller = () => ({
      channel: 'table',
      user: { id: 'ann', name: 'Ann' },
      manageMessages: true,
      interaction: String(++inputs),
    });
    return {
      panel: textOf(horde.load(caller(), file!)),
      game: () => gameJson(horde.look('table')!.view),
      run: (command: string) => textOf(horde.run(caller(), { command, options: {} })),
    };
  }

  test('loads with its moves made again, and is as it was', () => {
    const { panel, game } = loaded();
    expect(panel).toContain('its moves were made again');
    expect(game()).toEqual(exported);
  });

  test('undoes through the positions that it had', () => {
    const { game, run } = loaded();
    expect(undone).not.toEqual([]);
    for (const position of undone) {
      run('undo');
      expect(game()).toEqual(position);
    }
  });

  test('plays to its end', () => {
    const { game, run } = loaded();
    for (let moves = 0; moves < MOST_MOVES && game().result === null; moves++)
      run(game().waiting === 'blocks' ? 'take' : 'next');
    expect(game().waiting).toBe('over');
  });
});
