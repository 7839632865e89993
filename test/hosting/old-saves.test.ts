import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import type { Horde, Reply } from '../../commands/index.js';
import { readControl } from '../../src/discord/codec.js';
import { applyMove } from '../../src/engine/index.js';
import { gameJson } from '../../src/view/index.js';
import { unhinted } from '../fixtures/old-games.js';
import {
  channelsIn,
  fixtures,
  IMPORTED,
  openCopy,
  OWN_RULES,
  press,
  type,
  type Paused,
} from '../fixtures/old-saves.js';
import { playToTheEnd } from '../fixtures/playing-on.js';
import { temporaryFolder } from '../support/channel.js';

const called = (label: RegExp, { controls }: Paused) => controls.find((control) => label.test(control.label))!;

/** Sage takes only from the players' graveyards, which 0.1.0 did not say. */
const corrected = (question: ReturnType<typeof unhinted>) =>
  question && { ...question, text: question.text.replace(/^(Sage .*) any graveyard/, '$1 your graveyards') };

/** Leaves the database as it was, which is quicker than a new copy. */
function rolledBack(horde: Horde, input: () => Reply) {
  const rollback = new Error('Roll back.');
  let reply!: Reply;
  expect(() =>
    horde.together(() => {
      reply = input();
      throw rollback;
    }),
  ).toThrow(rollback);
  return reply;
}

test('the fixtures hold a game of each released rule set at each kind of prompt', () => {
  const held = fixtures.flatMap(channelsIn).flatMap(({ game }) => (game ? `${game.rules} ${game.waiting}` : []));
  const released = ['classic', 'solo', 'goblins', 'ffa', 'lich', 'wilds', 'waves', 'hydra', 'minotaurs', 'xenagos'];
  const kinds = ['turn', 'spell', 'question', 'blocks', 'over'];

  // The Hydra never attacks, and neither it nor Xenagos takes the invented deck whose spell waits.
  const lacking = ['hydra blocks', 'hydra spell', 'xenagos spell'];
  const wanted = released.flatMap((id) => kinds.map((kind) => `${id} ${kind}`)).filter((it) => !lacking.includes(it));

  expect(held).toEqual(expect.arrayContaining(wanted));
});

describe.each(fixtures)('the database of %s', (name) => {
  const channels = channelsIn(name);
  const named = (wanted: string) => channels.filter(({ channel }) => channel === wanted);

  /** One of each rule set. The long suite plays them all to the end. */
  const playedOut = new Set(
    new Map(channels.filter(({ game }) => game?.question).map((paused) => [paused.game!.rules, paused])).values(),
  );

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

  test.for(channels.filter(({ game }) => game))('$channel is as it was, and goes on from its old buttons', (paused) => {
    const { channel, game, controls } = paused;
    expect(gameJson(horde.look(channel)!.view)).toMatchObject(game!);

    const actions = controls.map((control) => ({ control, action: readControl(control.id, control.value)!.action }));
    for (const { control, action } of actions)
      if (action.kind === 'form' || action.kind === 'page')
        expect(press(horde, paused, control)).not.toHaveProperty('refused');
    const onwards =
      game!.waiting === 'over'
        ? called(/^Undo$/, paused)
        : actions.find(({ action }) => action.kind === 'run' && action.advances && action.command !== 'undo')!.control;
    const { step } = horde.look(channel)!.stamp;
    expect(press(horde, paused, onwards)).toHaveProperty('stamp.step', step + 1);
    if (game!.waiting !== 'over') {
      type(horde, channel, 'undo');
      expect(gameJson(horde.look(channel)!.view)).toMatchObject(game!);
    }
    if (playedOut.has(paused)) expect(playToTheEnd(horde, channel)).toMatch(/won|lost/);
  });

  test.runIf(name.startsWith('0.1.'))(
    'each waiting frame asks the same again, from its upgraded cards and answers',
    () => {
      const fresh = openCopy(name, temporaryFolder());
      onTestFinished(() => fresh.close());

      for (const { channel, game } of channels.filter((paused) => paused.game?.question)) {
        const { view } = fresh.look(channel)!;
        // Of all reports, only this one leaves the frame its answers.
        applyMove(view.game, { type: 'hold', on: view.game.state.hold });
        expect.soft(unhinted(gameJson(view).question), channel).toEqual(corrected(unhinted(game!.question)));
      }
    },
  );

  const oneOfEachKind = new Map(channels.map((paused) => [paused.game?.waiting ?? paused.channel, paused]));
  test.for([...oneOfEachKind.values()])('every old button of $channel still does something', (paused) => {
    const fresh = openCopy(name, temporaryFolder());
    onTestFinished(() => fresh.close());

    for (const control of paused.controls) {
      const reply = rolledBack(fresh, () => press(fresh, paused, control));
      if (reply.kind === 'text')
        expect(reply.text).not.toMatch(/no command|no option|newer release|damaged|another game/i);
    }
  });

  test.for(named('permanents'))("the players' permanents are there, and a rewritten card is as it was written", () => {
    const fresh = openCopy(name, temporaryFolder());
    onTestFinished(() => fresh.close());

    expect(gameJson(fresh.look('permanents')!.view).yours).toMatchObject([{ name: 'Wisp' }]);
    type(fresh, 'new', `start deck:${IMPORTED} players:2`);
    const card = fresh.look('new')!.view.game.setup.cards.find(({ name }) => name === 'Rotting Regisaur');
    expect(card).toMatchObject({ power: 4, toughness: 4, keywords: ['menace'], rewritten: true });
  });

  test.for(named('own rules'))("a server's rules start a new game with their own numbers", () => {
    type(horde, 'new rules', `start rules:${OWN_RULES} players:2`);
    expect(horde.look('new rules')!.view.game.state.life).toEqual([66]);
  });

  test.for(named('lobby'))('the lobby begins', (lobby) => {
    press(horde, lobby, called(/^Begin/, lobby));
    expect(playToTheEnd(horde, 'lobby')).toMatch(/won|lost/);
  });

  test.for(named('review'))(
    'the imported deck starts a game, and so does the one in review once saved',
    async (review) => {
      const saved = press(horde, review, called(/^Save/, review));
      if (saved.kind === 'slow') await saved.finish();
      for (const deck of [IMPORTED, 'Draft']) {
        type(horde, deck, `start deck:${deck} players:2 seed:1`);
        expect(horde.look(deck)!.view.game.setup.deck).toBe(deck);
        expect(playToTheEnd(horde, deck)).toMatch(/won|lost/);
      }
    },
  );
});
