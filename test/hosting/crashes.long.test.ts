import { EventEmitter, once } from 'node:events';
import { existsSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { messageOf } from '../../src/practice/discord/index.js';
import { numberIn, Player, textOf } from '../support/bot.js';
import { column, host } from '../support/host.js';

const KILLS = Number(process.env.HORDE_KILLS ?? 4);
const UNHURRIED = { MOVES_PER_SECOND: '1000', PRESS_GUARD_MS: '0' };

/** Report n gains 3^n life, so digit n of the total in base 3 says how many times it counted. */
const REPORTS = 16;
const timesCounted = (gained: number) => [...gained.toString(3).padStart(REPORTS, '0')].reverse().map(Number);

test(
  'after SIGKILL at random moments, every answered move is there and none counts twice',
  async () => {
    const { discord, databasePath, serve } = await host();
    const generator = xoroshiro128plus(8);
    generator.jump();
    const int = (least: number, most: number) => uniformInt(generator, least, most);
    const players = ['Ann', 'Bob', 'Cy'].map((name) => new Player(discord.addUser(name).in(discord.addChannel())));
    let bot = serve(UNHURRIED);
    await bot.serving;
    for (const player of players) await player.run('start', { players: 1, seed: 1 });

    let cutOff = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      for (const player of players) await player.run('life', { change: '=1' });
      const answered: { player: Player; report: number }[] = [];
      const answers = new EventEmitter();
      const killAfter = int(1, REPORTS * 2);
      for (let report = 0; report < REPORTS; report++) {
        for (const player of players) {
          if (int(0, 3) === 0) discord.faults.deliverNextTwice();
          player.run('life', { change: `+${3 ** report}` }).then(
            () => answered.push({ player, report }) === killAfter && answers.emit('enough'),
            () => {},
          );
        }
      }
      await once(answers, 'enough');
      await pause(int(0, 10));
      bot.child.kill('SIGKILL');
      await bot.ended;
      bot = serve(UNHURRIED);
      await bot.serving;

      cutOff += REPORTS * players.length - answered.length;
      for (const player of players) {
        const counted = timesCounted(numberIn(await player.run('status'), 'Life') - 1);
        expect(counted.join('')).toMatch(/^[01]{16}$/);
        expect(answered.filter((one) => one.player === player && counted[one.report] !== 1)).toEqual([]);
      }
    }
    expect(cutOff).toBeGreaterThan(0);
    for (const player of players) expect(numberIn(await player.tap(/^Ping/), 'Graveyard')).toBe(1);
    expect(column(databasePath, 'pragma integrity_check')).toEqual(['ok']);
    expect(discord.refusals).toEqual([]);
  },
  60_000 * KILLS,
);

test('a move that was saved but not shown before a SIGKILL appears at the next press, and counts once', async () => {
  const { discord, serve, ann } = await host();
  const first = serve();
  await first.serving;
  await ann.run('start', { players: 1, seed: 1 });
  const held = discord.faults.failNext({ path: '/callback', status: 429, retryAfter: 3600 });
  ann.press(/^Ping/).catch(() => {});
  await discord.waitFor(() => held.remaining === 0);
  first.child.kill('SIGKILL');
  await first.ended;

  await serve().serving;
  const caughtUp = await ann.tap(/^Ping/);
  expect(textOf(caughtUp)).toContain('behind the game');
  expect(numberIn(caughtUp, 'Graveyard')).toBe(1);
  expect(numberIn(await ann.tap(/^Ping/), 'Graveyard')).toBe(2);
});

test.skipIf(!existsSync('/dev/full'))(
  'when neither the database nor the log can grow, the player is told and the bot lives',
  async () => {
    const { serve, databasePath, ann } = await host();
    const first = serve(UNHURRIED, 'ulimit -f 1024; exec 2>/dev/full');
    await first.serving;
    let life = numberIn(await ann.run('start', { players: 1, seed: 1 }), 'Life');
    const gain = () => messageOf(ann.type('life', { change: '+1' }));
    while (life < 1000 && !(await gain()).ephemeral) life += 1;
    expect(textOf(await gain())).toMatch(/Nothing was saved.*disk is full/);
    // A smaller write than a move's may still fit, until these have used the last of the room.
    for (let round = 0; round < 10; round++) {
      expect(numberIn(await ann.run('status'), 'Life')).toBe(life);
      for (const line of ['help', 'game log', 'game export'])
        expect(textOf(await messageOf(ann.type(line)))).not.toContain('Nothing was saved');
    }
    first.child.kill('SIGTERM');
    expect((await first.ended).code).toBe(0);

    await serve().serving;
    expect(numberIn(await gain(), 'Life')).toBe(life + 1);
    expect(column(databasePath, 'pragma integrity_check')).toEqual(['ok']);
  },
);
