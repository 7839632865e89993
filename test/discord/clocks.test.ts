import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { numberIn, openGame, privately } from '../support/bot.js';

const HOUR = 3_600_000;

type Game = Awaited<ReturnType<typeof openGame>>;

/** `damage 5`, which the bot hears of only after Discord has told its user that it failed. */
function lostDamage({ ann, clock }: Game, delay = 3001) {
  ann.type('damage', { amount: '5' }).catch(() => undefined);
  clock.advance(delay);
}

describe.each([0, 5 * HOUR, -5 * HOUR])('with the host %i ms ahead of Discord', (ahead) => {
  test('a replay that is too late is not applied, and the retyped move in the same replay is', async () => {
    const game = await openGame({}, { skew: () => ahead });
    const { discord, ann } = game;
    discord.faults.dropGateway();
    lostDamage(game);
    expect(numberIn(await ann.run('damage', { amount: '5' }), 'Library')).toBe(70);
    expect(numberIn(await ann.run('status'), 'Library')).toBe(70);
    expect(discord.counts).toMatchObject({ logins: 1, resumes: 1 });
  });

  test('a board is taken down while its token lasts, and not asked for after', async () => {
    const { discord, player, clock } = await openGame({}, { skew: () => ahead });
    const eve = player('Eve', discord.addChannel({ botAccess: 'none' }));
    await eve.run('start', { players: 1 });
    const board = await eve.run('game board');
    await eve.run('life', { change: '+1' });
    await discord.waitFor(() => discord.current(board) === undefined);
    await discord.settled();
    clock.advance(HOUR);
    const before = eve.actor.channel.messages.length;
    await eve.run('life', { change: '+1' });
    await discord.waitFor(() => eve.actor.channel.messages.length === before + 2);
    await discord.settled();
    expect(discord.requests.filter(({ method }) => method === 'DELETE')).toHaveLength(1);
  });
});

test('a late replay is not applied, though the host clock stood still meanwhile', async () => {
  let ahead = 0;
  const game = await openGame({}, { skew: () => ahead });
  const { discord, ann } = game;
  discord.faults.dropGateway();
  lostDamage(game, HOUR);
  ahead = -HOUR;
  await discord.waitFor(() => discord.counts.resumes === 1);
  expect(numberIn(await ann.run('status'), 'Library')).toBe(75);
});

test('a replay is not applied when Discord will not tell the time', async () => {
  const game = await openGame();
  const { discord, ann } = game;
  const failure = discord.faults.failNext({ path: '/users/@me', status: 403 });
  discord.faults.dropGateway();
  lostDamage(game);
  await discord.waitFor(() => failure.remaining === 0);
  expect(numberIn(await ann.run('status'), 'Library')).toBe(75);
});

test('one that is held up on an open connection is not applied either', async () => {
  const game = await openGame();
  lostDamage(game);
  expect(numberIn(await game.ann.run('status'), 'Library')).toBe(75);
});

describe.each([5 * HOUR, -5 * HOUR])('when the host clock jumps by %i ms', (jump) => {
  test('play goes on, and Discord is asked the time once at most', async () => {
    let ahead = 0;
    const { discord, ann, clock } = await openGame({}, { skew: () => ahead, games: { pressGuardMs: 700 } });
    ahead = jump;
    for (const library of [74, 73, 72]) expect(numberIn(await ann.tap(/^Ping/), 'Library')).toBe(library);
    expect(discord.requests.filter(({ path }) => path === '/users/@me').length).toBeLessThanOrEqual(1);
    clock.advance(1000);
    await ann.run('next');
    expect(await privately(ann.press(/^(Take|End turn)/))).toContain('only just moved');
  });

  test("discord.js's own rate limit does not hold edits back", async () => {
    const { discord, ann } = await openGame();
    const real = Date.now;
    const jumped = vi.spyOn(Date, 'now').mockImplementation(() => real() + jump);
    onTestFinished(() => jumped.mockRestore());
    // Each takes the buttons off the panel before it, and discord.js makes 50 such calls in its second.
    for (let move = 0; move < 55; move++) {
      const old = ann.panel;
      await ann.run('life', { change: '+1' });
      await discord.waitFor(() => discord.current(old)?.components.length === 0);
    }
    expect(numberIn(ann.panel, 'Life')).toBe(95);
  });
});

test('a move that the host clock puts in the future leaves no panel looking behind the game', async () => {
  let ahead = 0;
  const { ann, bob } = await openGame({}, { skew: () => ahead });
  ahead = -5 * HOUR;
  const { panel } = ann;
  await Promise.all([ann.tap(/^Ping/, panel), bob.tap(/^Ping/, panel)]);
  expect(numberIn(await ann.run('status'), 'Library')).toBe(73);
});
