import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import type { Horde } from '../../commands/index.js';
import { readControl } from '../../src/discord/codec.js';
import { applyMove } from '../../src/engine/index.js';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { gameJson } from '../../src/view/index.js';
import { channelsIn, FIXTURES, IMPORTED, openCopy, press, type, type Paused } from '../fixtures/old-saves.js';
import { temporaryFolder, textOf } from '../support/channel.js';

const MOST_MOVES = 600;

const fixtures = readdirSync(FIXTURES).flatMap((file) => (file.endsWith('.db') ? file.slice(0, -'.db'.length) : []));

const called = (label: RegExp, { controls }: Paused) => controls.find((control) => label.test(control.label))!;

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

test('the fixtures hold a game of each rule set at each kind of prompt', () => {
  const held = fixtures.flatMap(channelsIn).flatMap(({ game }) => (game ? `${game.rules} ${game.waiting}` : []));
  const kinds = ['turn', 'spell', 'question', 'blocks', 'over'];

  expect(new Set(held)).toEqual(new Set(RULE_SETS.flatMap(({ id }) => kinds.map((kind) => `${id} ${kind}`))));
});

describe.each(fixtures)('the database of %s', (name) => {
  const channels = channelsIn(name);
  const named = (wanted: string) => channels.filter(({ channel }) => channel === wanted);

  /** One copy serves every test that keeps to a channel of its own. */
  let horde: Horde;
  beforeAll(() => {
    const folder = mkdtempSync(join(tmpdir(), 'horde-'));
    horde = openCopy(name, folder);
    return () => {
      horde.close();
      rmSync(folder, { recursive: true });
    };
  });

  test.for(channels.filter(({ game }) => game))(
    '$channel is as it was, and plays to the end from its old buttons',
    (paused) => {
      const { channel, game, controls } = paused;
      expect(gameJson(horde.look(channel)!.view)).toMatchObject(game!);

      const actions = controls.map((control) => ({ control, action: readControl(control.id, control.value)!.action }));
      for (const { control, action } of actions)
        if (action.kind === 'form' || action.kind === 'page')
          expect(press(horde, paused, control)).not.toHaveProperty('refused');
      const onwards =
        game!.waiting === 'over'
          ? called(/^Undo$/, paused)
          : actions.find(({ action }) => action.kind === 'run' && action.advances && action.command !== 'undo')!
              .control;
      const { step } = horde.look(channel)!.stamp;
      expect(press(horde, paused, onwards)).toHaveProperty('stamp.step', step + 1);
      if (game!.waiting !== 'over') {
        type(horde, channel, 'undo');
        expect(gameJson(horde.look(channel)!.view)).toMatchObject(game!);
      }
      expect(playToTheEnd(horde, channel)).toMatch(/won|lost/);
    },
  );

  test('each waiting frame asks the same again, from its upgraded cards and answers', () => {
    const fresh = openCopy(name, temporaryFolder());
    onTestFinished(() => fresh.close());

    for (const { channel, game } of channels.filter((paused) => paused.game?.question)) {
      const { view } = fresh.look(channel)!;
      // Of all reports, only this one leaves the frame its answers.
      applyMove(view.game, { type: 'hold', on: view.game.state.hold });
      expect.soft(gameJson(view).question, channel).toEqual(game!.question);
    }
  });

  test('each game tells its log, exports, and undoes to its start', () => {
    const fresh = openCopy(name, temporaryFolder());
    onTestFinished(() => fresh.close());

    for (const { channel } of channels.filter(({ game }) => game)) {
      for (const line of ['game log', 'game export'])
        expect(type(fresh, channel, line), `${channel}: ${line}`).not.toHaveProperty('refused', true);
      let reply = type(fresh, channel, 'undo');
      while (reply.kind === 'panel') reply = type(fresh, channel, 'undo');
      expect(textOf(reply), channel).toMatch(/nothing to undo/);
    }
  });

  const oneOfEachKind = new Map(channels.map((paused) => [paused.game?.waiting ?? paused.channel, paused]));
  test.for([...oneOfEachKind.values()])('every old button of $channel still does something', (paused) => {
    for (const control of paused.controls) {
      const fresh = openCopy(name, temporaryFolder());
      onTestFinished(() => fresh.close());
      const reply = press(fresh, paused, control);
      if (reply.kind === 'text')
        expect(reply.text).not.toMatch(/no command|no option|newer release|damaged|another game/i);
    }
  });

  test.for(named('lobby'))('the lobby begins', (lobby) => {
    press(horde, lobby, called(/^Begin/, lobby));
    expect(playToTheEnd(horde, 'lobby')).toMatch(/won|lost/);
  });

  test.for(named('review'))('the imported deck starts a game, and so does the one in review once saved', (review) => {
    press(horde, review, called(/^Save/, review));
    for (const deck of [IMPORTED, 'Draft']) {
      type(horde, deck, `start deck:${deck} players:2 seed:1`);
      expect(horde.look(deck)!.view.game.setup.deck).toBe(deck);
      expect(playToTheEnd(horde, deck)).toMatch(/won|lost/);
    }
  });
});
