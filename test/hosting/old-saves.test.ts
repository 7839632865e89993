import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openHorde, type Horde } from '../../commands/index.js';
import { readLine } from '../../src/cli/line.js';
import { readControl } from '../../src/discord/codec.js';
import { gameJson } from '../../src/view/index.js';
import { annIn, controlsOf, IMPORTED, press, SAVED_AT, type Paused } from '../fixtures/old-saves.js';
import { temporaryFolder, textOf } from '../support/channel.js';

const FOLDER = 'test/fixtures/old-saves';
const MOST_MOVES = 600;

const fixtures = readdirSync(FOLDER).flatMap((file) => (file.endsWith('.db') ? file.slice(0, -'.db'.length) : []));

const type = (horde: Horde, channel: string, line: string) => horde.run(annIn(channel), readLine(line));

/** Fights back a little, so that the game ends soon, but not before the Horde has played some more turns. */
function playToTheEnd(horde: Horde, channel: string) {
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const { prompt, result, turn } = horde.look(channel)!.view.game.state;
    if (result) return result.outcome;
    const fighting = prompt.kind === 'turn' && turn.hordeTurns > 2 ? ['wipe exile', 'damage 40'] : [];
    const line = fighting[moves % 3] ?? (prompt.kind === 'blocks' ? 'take' : 'next');
    const reply = type(horde, channel, line);
    if (reply.kind !== 'panel' && line !== 'wipe exile') throw new Error(`${line}: ${textOf(reply)}`);
  }
  return 'unfinished';
}

describe.each(fixtures)('the database of %s', (name) => {
  const lines = readFileSync(join(FOLDER, `${name}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  const channels: Paused[] = lines.map((line) => JSON.parse(line));
  const called = (label: RegExp, { controls }: Paused) => controls.find((control) => label.test(control.label))!;
  const named = (wanted: string) => channels.find(({ channel }) => channel === wanted)!;

  function openCopy() {
    const databasePath = join(temporaryFolder(), 'horde.db');
    copyFileSync(join(FOLDER, `${name}.db`), databasePath);
    const horde = openHorde({ databasePath, now: () => SAVED_AT + 60_000 });
    onTestFinished(() => horde.close());
    return horde;
  }

  test.for(channels.filter(({ game }) => game))(
    '$channel is as it was, and plays to the end from its old buttons',
    (paused) => {
      const horde = openCopy();
      const { channel, game, controls } = paused;
      expect(gameJson(horde.look(channel)!.view)).toMatchObject(game!);

      const actions = controls.map((control) => ({ control, action: readControl(control.id, control.value)!.action }));
      for (const { control, action } of actions)
        if (action.kind === 'form' || action.kind === 'page')
          expect(press(horde, paused, control)).not.toHaveProperty('refused');
      const onwards = actions.find(({ action }) => action.kind === 'run' && action.advances)?.control;
      const { step } = horde.look(channel)!.stamp;
      expect(press(horde, paused, game!.waiting === 'over' ? called(/^Undo$/, paused) : onwards!)).toHaveProperty(
        'stamp.step',
        step + 1,
      );
      expect(playToTheEnd(horde, channel)).toMatch(/won|lost/);
    },
  );

  test('every old button of a panel of each kind still does something', () => {
    const kinds = new Map(channels.map((paused) => [paused.game?.waiting ?? paused.channel, paused]));
    for (const paused of kinds.values()) {
      for (const control of paused.controls) {
        const reply = press(openCopy(), paused, control);
        if (reply.kind === 'text')
          expect(reply.text).not.toMatch(/no command|no option|newer release|damaged|another game/i);
      }
    }
  }, 180_000);

  test('the lobby begins', () => {
    const horde = openCopy();
    press(horde, named('lobby'), called(/^Begin/, named('lobby')));
    expect(playToTheEnd(horde, 'lobby')).toMatch(/won|lost/);
  });

  test('the imported deck starts a new game, and so does the one in review once it is saved', () => {
    const horde = openCopy();
    press(horde, named('review'), called(/^Save/, named('review')));
    for (const deck of [IMPORTED, 'Draft']) {
      expect(controlsOf(type(horde, deck, `start deck:${deck} players:2 seed:1`))).not.toEqual([]);
      expect(horde.look(deck)!.view.game.setup.deck).toBe(deck);
      expect(playToTheEnd(horde, deck)).toMatch(/won|lost/);
    }
  });
});
