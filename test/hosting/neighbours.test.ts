import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import type { Horde } from '../../commands/index.js';
import { messageOf } from '../../src/practice/discord/index.js';
import { numberIn, openBot, openGame, privately, textOf } from '../support/bot.js';

const START = { players: 2, setup_turns: 1, seed: 1 };

/** Each of Ann's presses takes the bot `ms`. Cat plays in another channel. `served` is whose presses ran, in order. */
async function besideHeavyTable(ms: number) {
  const served: string[] = [];
  const wrap = (horde: Horde): Horde => ({
    ...horde,
    press(caller, ...rest) {
      served.push(caller.user.name);
      if (caller.user.name === 'Ann') bot.spend(ms);
      return horde.press(caller, ...rest);
    },
  });
  const bot = await openBot({ wrap });
  await bot.ann.run('start', START);
  return { ...bot, served, cat: bot.player('Cat', bot.discord.addChannel()) };
}

test("a flood of heavy presses lets another table's by, and each is either made or refused in words", async () => {
  const { ann, bob, cat, served } = await besideHeavyTable(100);
  await cat.run('start', START);
  const flood = Array.from({ length: 20 }, () => messageOf(ann.press(/^Ping/)));
  await cat.tap(/^Ping/);
  const refused = (await Promise.all(flood)).filter(({ ephemeral }) => ephemeral);
  expect(served.indexOf('Cat')).toBeLessThan(3);
  expect(refused.length).toBeGreaterThan(0);
  for (const message of refused) expect(textOf(message)).toMatch(/Nothing was done: send it again in \d+ second/);
  expect(numberIn(await bob.run('status'), 'Library')).toBe(75 - (20 - refused.length));
});

test('a user who has taken much work waits as long as they are told, and their table plays on', async () => {
  const { ann, bob, cat, spend } = await besideHeavyTable(1500);
  await cat.run('start', START);
  await ann.tap(/^Ping/);
  const [, seconds] = /again in (\d+) seconds/.exec(await privately(ann.press(/^Ping/)))!;
  await bob.tap(/^Ping/);
  spend(Number(seconds) * 1000);
  expect(numberIn(await ann.tap(/^Ping/), 'Library')).toBe(72);
});

test('a table that has the bot to itself is never asked to wait', async () => {
  const { ann } = await besideHeavyTable(1500);
  for (let presses = 0; presses < 5; presses++) await ann.tap(/^Ping/);
  expect(numberIn(ann.panel, 'Library')).toBe(70);
});

test('a move that has waited too long to be answered is not made, and says so', async () => {
  const { ann, bob } = await besideHeavyTable(2100);
  const answers = await Promise.all(Array.from({ length: 6 }, () => messageOf(ann.press(/^Ping/))));
  const refused = answers.filter(({ ephemeral }) => ephemeral).map(textOf);
  expect(refused.length).toBeGreaterThan(0);
  for (const text of refused) expect(text).toContain('too busy');
  expect(numberIn(await bob.run('status'), 'Library')).toBe(75 - (6 - refused.length));
});

test('a game that has filled its room on disk takes no move, but is read, exported and ended', async () => {
  const { ann, restart, databasePath } = await openGame();
  await ann.run('damage', { amount: '3' });
  await restart(() => {
    const db = new Sqlite(databasePath);
    db.exec(`insert into checkpoints values (1, 1, 999, 1, zeroblob(${32 * 2 ** 20}))`).close();
  });
  expect(await privately(ann.type('damage', { amount: '4' }))).toContain('reached 32 MB');
  expect(await privately(ann.type('undo'))).toContain('reached 32 MB');
  expect(numberIn(await ann.run('status'), 'Library')).toBe(72);
  expect(textOf(await messageOf(ann.type('game log')))).not.toContain('32 MB');
  expect((await messageOf(ann.type('game export'))).attachments).toHaveLength(1);
  await ann.run('game end');
  await ann.run('start', START);
  expect(numberIn(await ann.run('damage', { amount: '4' }), 'Library')).toBe(71);
});

test('a game takes its 5,000th move and no more', async () => {
  const { ann, restart, databasePath } = await openGame();
  await ann.run('damage', { amount: '3' });
  await restart(() => {
    const db = new Sqlite(databasePath);
    db.exec(`
      with recursive later(step) as (select head + 1 from games union all select step + 1 from later where step < 4999)
      insert into steps (game, step, user_id, user_name, at, position, parent, format, deed, snapshot)
      select game, later.step, user_id, user_name, at, later.step, later.step - 1, format, deed, snapshot
      from later, steps where steps.step = (select head from games);
      update games set head = 4999`);
    db.close();
  });
  expect(numberIn(await ann.run('damage', { amount: '4' }), 'Library')).toBe(68);
  expect(await privately(ann.type('damage', { amount: '1' }))).toContain('reached 5,000 moves');
  await ann.run('game end');
});
