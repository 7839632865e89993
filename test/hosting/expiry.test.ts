import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openHorde } from '../../commands/index.js';
import { openCopy, SAVED_AT } from '../fixtures/old-saves.js';
import { numberIn, openBot, privately, temporaryFolder } from '../support/bot.js';
import { column } from '../support/host.js';
import { storedMatches } from '../support/stored-bytes.js';

const DAY = 24 * 60 * 60 * 1000;
const YEAR = 365 * DAY;

/** A running game, a lobby and a won game, on a host whose clock may be set wrong by `error`. */
async function threeChannels() {
  const host = { error: 0, time: Date.UTC(2027, 0, 1) };
  const opened = await openBot({ games: { now: () => host.time + host.error, steadyNow: () => host.time } });
  const { ann, player, discord, databasePath } = opened;
  await ann.run('start', { players: 1, seed: 1 });
  await ann.run('damage', { amount: '3' });
  await player('Evelyn', discord.addChannel()).run('start');
  const cy = player('Cy', discord.addChannel());
  await cy.run('start', { players: 1, seed: 1 });
  await cy.run('damage', { amount: '1000' });
  let { bot } = opened;
  await discord.settled();
  await bot.sweep();
  return {
    ...opened,
    host,
    restart: async (meanwhile: () => void) => (bot = await opened.restart(meanwhile)),
    /** Each game's status, or `gone` once its moves are. */
    async after(days: number) {
      await discord.settled();
      host.time += days * DAY;
      await bot.sweep();
      return column(databasePath, "select iif(save = 'kept', status, 'gone') from games order by id").join(' ');
    },
  };
}

test('a lobby is closed after 30 idle days and a game ended after 180, and each is deleted 30 days later', async () => {
  const { after, databasePath, ann } = await threeChannels();
  expect(await after(30)).toBe('playing lobby won');
  expect(await after(1)).toBe('playing ended gone');
  expect(await after(149)).toBe('playing gone gone');
  expect(await after(1)).toBe('ended gone gone');
  expect(await privately(ann.type('game log'))).toContain('Nobody played for a long time');
  expect(await after(30)).toBe('ended gone gone');
  expect(await after(1)).toBe('gone gone gone');
  expect(storedMatches(databasePath, /Evelyn|"Ann"/).filter((place) => !place.startsWith('file'))).toEqual([]);
});

test('a move starts the time again, and an expired game can be brought back', async () => {
  const { after, ann } = await threeChannels();
  await after(170);
  await ann.run('damage', { amount: '1' });
  expect(await after(170)).toMatch(/^playing/);
  expect(await after(11)).toMatch(/^ended/);
  await after(29);
  expect(numberIn(await ann.run('game resume'), 'Graveyard')).toBe(4);
  expect(await after(100)).toMatch(/^playing/);
});

test.each([60 * DAY, 20 * YEAR, -50 * YEAR])('a clock that jumps by %i ms and back costs nothing', async (error) => {
  const { after, host } = await threeChannels();
  host.error = error;
  expect(await after(1)).toBe('playing lobby won');
  host.error = 0;
  expect(await after(1)).toBe('playing lobby won');
  await after(31);
  expect(await after(181)).toMatch(/^ended/);
  expect(await after(31)).toBe('gone gone gone');
});

test('a start with a clock that is years ahead deletes nothing, and what it ended goes in its time', async () => {
  const { after, host, restart, ann } = await threeChannels();
  await restart(() => (host.error = 20 * YEAR));
  expect(await after(0)).toBe('ended ended won');
  expect(await after(29)).toBe('ended ended won');
  await restart(() => (host.error = 0));
  await after(0);
  expect(numberIn(await ann.run('undo'), 'Graveyard')).toBe(3);
  await after(31);
  expect(await after(31)).toBe('playing gone gone');
});

test('a game from an earlier release counts from the upgrade', () => {
  const folder = temporaryFolder();
  openCopy('0.1.0', folder).close();
  const databasePath = join(folder, '0.1.0.db');
  const running = () => column(databasePath, "select count(*) from games where status = 'playing'")[0];
  const stored = running();
  const left = [0, 180, 181].map((days) => {
    const horde = openHorde({ databasePath, now: () => SAVED_AT + 3 * YEAR + days * DAY });
    Array.from(horde.sweep(() => true));
    horde.close();
    return running();
  });
  expect(left).toEqual([stored, stored, 0]);
  expect(stored).toBeGreaterThan(0);
}, 60_000);
