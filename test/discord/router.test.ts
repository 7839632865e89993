import { describe, expect, test } from 'vitest';
import type { Horde, Reply } from '../../commands/index.js';
import { choicesOf, messageOf } from '../../src/practice/discord/index.js';
import { numberIn, openBot, privately, publicly, textOf } from '../support/bot.js';

const START = { players: 2, seed: 1 };

/** The real games, but for `/horde help`, which does as the test says. */
const helpGives = (reply: () => Reply) => ({
  wrap: (horde: Horde): Horde =>
    overriding(horde, {
      run: (caller, invocation) => (invocation.command === 'help' ? reply() : horde.run(caller, invocation)),
    }),
});

function overriding(horde: Horde, methods: Partial<Horde>): Horde {
  return new Proxy(horde, { get: (_, name: keyof Horde) => methods[name] ?? horde[name].bind(horde) });
}

const broken = (): never => {
  throw new Error('a bug');
};

describe('panels', () => {
  test('a press edits the panel, and a typed command posts another and strips the old', async () => {
    const { discord, ann } = await openBot();
    const first = await ann.run('start', START);
    expect(await ann.press(/^Ping/)).toMatchObject({ kind: 'update', message: { id: first.id } });
    const second = await ann.run('damage', { amount: '2' });
    expect(second.id).not.toBe(first.id);
    await discord.waitFor(() => discord.current(first)?.components.length === 0);
    expect(discord.current(first)?.embeds).not.toEqual([]);
    expect(ann.actor.messages.map(({ allowedMentions }) => allowedMentions)).toEqual([{ parse: [] }, { parse: [] }]);
  });

  test.each([10008, 30046, 50013, 50083])('play goes on when stripping fails with %i', async (code) => {
    const { discord, ann } = await openBot();
    const library = numberIn(await ann.run('start', START), 'Library');
    const failure = discord.faults.failNext({ method: 'PATCH', path: '/channels/', code });
    await ann.run('damage', { amount: '2' });
    await discord.waitFor(() => failure.remaining === 0);
    expect(numberIn(await ann.tap(/^Ping/), 'Library')).toBe(library - 3);
  });

  test('a bot with no permissions plays, and asks for nothing that would be refused', async () => {
    const { discord, player } = await openBot();
    const ann = player('Ann', discord.addChannel({ botAccess: 'none' }));
    const library = numberIn(await ann.run('start', START), 'Library');
    expect(numberIn(await ann.run('damage', { amount: '2' }), 'Library')).toBe(library - 2);
  });

  test.each(['dm', 'thread', 'voice'] as const)('a %s channel has a game of its own', async (kind) => {
    const { discord, ann, player } = await openBot();
    const eve = player('Eve', discord.addChannel({ kind }));
    const first = await eve.run('start', START);
    const library = numberIn(first, 'Library');
    await eve.run('damage', { amount: '2' });
    await discord.waitFor(() => discord.current(first)?.components.length === 0);
    expect(numberIn(await eve.tap(/^Ping/), 'Library')).toBe(library - 3);
    expect(await privately(ann.type('status'))).toContain('/horde start');
  });

  test("a control that is not the bot's gets a private answer", async () => {
    const { ann } = await openBot();
    const panel = await ann.run('start', START);
    const forged = { ...panel, buttons: [{ ...panel.buttons[0]!, custom_id: '9|new' }] };
    expect(await privately(ann.press('9|new', forged))).toContain('/horde status');
  });
});

describe('an unreliable Discord', () => {
  test('what is delivered twice counts once and is answered once', async () => {
    const { discord, ann } = await openBot();
    const library = numberIn(await ann.run('start', START), 'Library');
    const actions = [
      () => ann.tap(/^Ping/),
      () => ann.open('Damage'),
      () => privately(ann.type('take')),
      () => ann.actor.autocomplete('horde remove', {}, 'target'),
    ];
    for (const act of actions) {
      discord.faults.deliverNextTwice();
      await act();
    }
    expect(numberIn(await ann.run('status'), 'Library')).toBe(library - 1);
  });

  test('a press made while the gateway is down is answered on resuming', async () => {
    const { discord, ann } = await openBot();
    const library = numberIn(await ann.run('start', START), 'Library');
    discord.faults.dropGateway();
    expect(numberIn(await ann.tap(/^Ping/), 'Library')).toBe(library - 1);
    expect(discord.counts).toMatchObject({ logins: 1, resumes: 1 });
  });

  test.each([429, 502])('an answer is sent again after a %i', async (status) => {
    const { discord, ann } = await openBot();
    const library = numberIn(await ann.run('start', START), 'Library');
    discord.faults.failNext({ path: '/callback', status });
    expect(numberIn(await ann.tap(/^Ping/), 'Library')).toBe(library - 1);
  });

  test('a move whose answer came too late was saved first', async () => {
    const slow = (horde: Horde): Horde =>
      overriding(horde, {
        press(...input) {
          clock.advance(4000);
          return horde.press(...input);
        },
      });
    const { discord, clock, ann, takeErrors, takeRefusals } = await openBot({ wrap: slow });
    const library = numberIn(await ann.run('start', START), 'Library');
    await expect(ann.press(/^Ping/)).rejects.toThrow('over 3 seconds');
    expect(numberIn(await ann.run('status'), 'Library')).toBe(library - 1);
    await discord.settled();
    expect(takeRefusals()).toMatchObject([{ code: 10062 }]);
    expect(takeErrors()).toHaveLength(1);
  });

  test('a move whose answer is refused says privately that it was saved', async () => {
    const { discord, ann, takeErrors } = await openBot();
    const library = numberIn(await ann.run('start', START), 'Library');
    discord.faults.failNext({ path: '/callback', code: 10008 });
    expect(await privately(ann.press(/^Ping/))).toMatch(/saved.*\/horde status/);
    expect(numberIn(await ann.run('status'), 'Library')).toBe(library - 1);
    expect(takeErrors()).toHaveLength(1);
  });
});

describe('a bug', () => {
  test('gives a private reference that is in the log, and the bot goes on', async () => {
    const { ann, takeErrors } = await openBot(helpGives(broken));
    const said = await privately(ann.type('help'));
    const [logged] = takeErrors();
    expect(logged?.err?.message).toBe('a bug');
    expect(said).toContain(`Reference: ${logged?.reference}`);
    expect(said).not.toContain('a bug');
    await ann.run('start', START);
  });

  test('in autocomplete offers nothing', async () => {
    const { ann, takeErrors } = await openBot({ wrap: (horde) => overriding(horde, { complete: broken }) });
    expect(await choicesOf(ann.actor.autocomplete('horde remove', {}, 'target'))).toEqual([]);
    expect(takeErrors()).toHaveLength(1);
  });
});

describe('slow work', () => {
  const screen = { boxes: [{ title: 'Read', tone: 'plain', body: 'Done' }], rows: [] } as const;
  const files = [{ name: 'deck.txt', data: new TextEncoder().encode('55 Zombie') }];

  test('is deferred, holds up nobody, and then shows with its files', async () => {
    let finish: (reply: Reply) => void = broken;
    const work = new Promise<Reply>((resolve) => (finish = resolve));
    const { ann } = await openBot(helpGives(() => ({ kind: 'slow', private: true, finish: () => work })));
    const deferred = await ann.type('help');
    expect(deferred).toMatchObject({ kind: 'deferred', ephemeral: true });
    await publicly(ann.type('start', START));
    finish({ kind: 'private', screen, stamp: { game: 0, step: 0 }, files });
    const shown = await messageOf(deferred);
    expect(textOf(shown)).toBe('Read\nDone');
    expect(shown.attachments.map(({ data }) => String(data))).toEqual(['55 Zombie']);
  });

  test('that was public still fails in private', async () => {
    const { discord, ann, takeErrors } = await openBot(
      helpGives(() => ({ kind: 'slow', private: false, finish: broken })),
    );
    await ann.type('help');
    const said = await discord.waitFor(() => ann.actor.messages.find(({ ephemeral }) => ephemeral));
    expect(said.content).toContain(takeErrors()[0]?.reference);
    expect(discord.channel.messages).toEqual([]);
  });
});

test('a long error keeps its start and its next step, as plain text', async () => {
  const text = `No card is named ${'*@'.repeat(3000)}. Try another.`;
  const { ann } = await openBot(helpGives(() => ({ kind: 'text', text, refused: true })));
  expect(await privately(ann.type('help'))).toMatch(/^No card is named \\\*.*….*Try another\.$/);
});

test('one user is held to so many moves a second, and the others are not', async () => {
  const { clock, ann, bob } = await openBot({ movesPerSecond: 2 });
  const library = numberIn(await ann.run('start', START), 'Library');
  await ann.tap(/^Ping/);
  expect(await privately(ann.press(/^Ping/))).toContain('over 2 moves');
  await bob.tap(/^Ping/);
  clock.advance(1000);
  expect(numberIn(await ann.tap(/^Ping/), 'Library')).toBe(library - 3);
});
