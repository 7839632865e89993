import { readFileSync } from 'node:fs';
import { getTableName } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { messageOf } from '../../src/practice/discord/index.js';
import { KEPT_FOR_MS, SERVERS_TABLES } from '../../src/store/retention.js';
import { numberIn, openBot, privately } from '../support/bot.js';
import { channel } from '../support/channel.js';
import { column } from '../support/host.js';

const DAY = 24 * 60 * 60 * 1000;
const START = { players: 1, seed: 1 };

const count = (path: string, table: string) => column(path, `select count(*) from ${table}`)[0];

describe('a finished game', () => {
  test('is cut to its record after 30 days, while a running one is kept', async () => {
    const { bot, discord, clock, databasePath, ann, player } = await openBot();
    const eve = player('Eve', discord.addChannel());
    await ann.run('start', START);
    const won = await ann.run('damage', { amount: '1000' });
    await eve.run('start', START);
    await discord.settled();
    clock.advance(30 * DAY);
    await bot.sweep();
    expect(count(databasePath, 'setups')).toBe(2);

    clock.advance(1);
    await bot.sweep();
    expect(column(databasePath, 'select status from games order by id')).toEqual(['won', 'playing']);
    for (const table of ['steps', 'setups', 'panels'])
      expect(column(databasePath, `select distinct game from ${table}`)).toEqual([2]);
    expect(await privately(ann.press('Undo', won))).toMatch(/no game.*\/horde start/);
    await ann.run('start', START);
    for (const one of [ann, eve]) expect(numberIn(await one.tap(/^Ping/), 'Graveyard')).toBe(1);
  });

  test('that was brought back with Undo is kept', () => {
    const table = channel();
    table.play('Ann', 'start players:1', 'damage 3', 'game end', 'undo');
    table.wait(KEPT_FOR_MS.finishedGame + 1);
    Array.from(table.horde.sweep(() => true));
    expect(table.game.graveyard).toBe(3);
  });

  test.each([
    ['that is long', true],
    ['of a server that has gone', false],
  ])('%s goes at most 50 steps at a time, even if each sweep is cut short', (_, isMember) => {
    const table = channel();
    table.play('Ann', 'start players:1', ...Array(120).fill('life +1'), ...(isMember ? ['game end'] : []));
    Array.from(table.horde.sweep(() => isMember));
    table.wait(30 * DAY + 1);
    const left = () => Number(count(table.databasePath, 'steps'));
    for (let before = left(); before > 0; before = left()) {
      const batches = table.horde.sweep(() => isMember);
      while (left() === before) expect(batches.next().done).toBe(false);
      expect(before - left()).toBeLessThanOrEqual(50);
      expect(table.horde.look('main')).toBeUndefined();
      table.restart();
    }
  });
});

describe('a server', () => {
  /** Games in the usual server, in a DM, and Evelyn's in another server, which is on a second shard. */
  async function servers(shards = 1) {
    const opened = await openBot({ standIn: { shards } });
    const { discord, clock, databasePath, ann, player } = opened;
    const guild = discord.addGuild({ shard: shards - 1 });
    const eve = player('Evelyn', discord.addChannel({ guild }));
    for (const one of [ann, player('Di', discord.addChannel({ kind: 'dm' })), eve]) await one.run('start', START);
    await discord.settled();
    let { bot } = opened;
    return {
      ...opened,
      eve,
      guild,
      restart: async (meanwhile?: () => void) => (bot = await opened.restart(meanwhile)),
      stand: (standing: 'in' | 'out' | 'outage') => discord.faults.setStanding(guild, standing),
      /** Lets the days pass, and gives how many games are left. */
      async after(days: number) {
        await discord.settled();
        await bot.sweep();
        clock.advance(days * DAY);
        await bot.sweep();
        return count(databasePath, 'games');
      },
    };
  }

  test.each([1, 2])('that removes the bot loses all of its data after 30 days (%i shards)', async (shards) => {
    const { databasePath, guild, stand, after, restart, ann, eve } = await servers(shards);
    const file = { name: 'deck.txt', data: '40 Zombie' };
    for (const one of [ann, eve])
      await one.press(/^Save/, await messageOf(one.type('deck import', { name: 'Saved', file })));
    const rules = { name: 'rules.json', data: '{"extends": "classic"}' };
    for (const one of [ann, eve]) await messageOf(one.type('deck rules', { name: 'Ours', file: rules }));
    stand('out');
    expect([await after(30), await after(1)]).toEqual([3, 2]);
    expect(['steps', 'setups', 'panels', 'departures'].map((table) => count(databasePath, table))).toEqual([
      2, 2, 2, 0,
    ]);
    expect([count(databasePath, 'decks'), count(databasePath, 'rule_sets')]).toEqual([1, 1]);
    expect(numberIn(await ann.tap(/^Ping/), 'Graveyard')).toBe(1);
    await restart(() => expect(readFileSync(databasePath, 'latin1').match(`Evelyn|${guild.id}`)?.[0]).toBeUndefined());
  });

  test('that removed the bot while it was stopped has its 30 days from the next start', async () => {
    const { clock, stand, after, restart } = await servers();
    await restart(() => {
      stand('out');
      clock.advance(90 * DAY);
    });
    expect([await after(30), await after(1)]).toEqual([3, 2]);
  });

  test('that removed the bot between two sessions is noticed', async () => {
    const { discord, ann, stand, after } = await servers();
    discord.faults.endSessions();
    stand('out');
    await discord.waitFor(() => discord.counts.logins === 2);
    await ann.run('status');
    expect(await after(31)).toBe(2);
  });

  test('in an outage keeps everything, also through a restart', async () => {
    const { eve, stand, after, restart } = await servers();
    stand('outage');
    expect(await after(60)).toBe(3);
    await restart();
    expect(await after(60)).toBe(3);
    stand('in');
    expect(numberIn(await eve.tap(/^Ping/), 'Graveyard')).toBe(1);
  });

  test('that invites the bot back keeps everything, and has the full time if it removes it again', async () => {
    const { stand, after } = await servers();
    stand('out');
    await after(29);
    stand('in');
    expect(await after(60)).toBe(3);
    stand('out');
    expect([await after(29), await after(2)]).toEqual([3, 2]);
  });

  test('that goes on playing without the bot as a member keeps its games', () => {
    const table = channel();
    table.play('Ann', 'start players:1');
    for (let month = 0; month < 3; month++) {
      Array.from(table.horde.sweep(() => false));
      table.play('Ann', 'damage 1');
      table.wait(20 * DAY);
    }
    expect(table.game.graveyard).toBe(3);
  });

  test('has no table that its removal would miss', () => {
    const { databasePath } = channel();
    const tables = column(
      databasePath,
      "select name from sqlite_master where type = 'table' and name not glob '__drizzle*' and name not glob 'sqlite*'",
    );
    const others = [
      'setups',
      'steps',
      'checkpoints',
      'panels',
      'boards',
      'interactions',
      'departures',
      'player_decks',
      'ladders',
      'erasures',
      'calendar',
    ];
    expect(tables.sort()).toEqual([...SERVERS_TABLES.map(getTableName), ...others].sort());
  });
});

test('an import that is left in review is deleted after 7 days', async () => {
  const { bot, clock, databasePath, ann } = await openBot();
  await messageOf(ann.type('deck import', { name: 'Left', file: { name: 'deck.txt', data: '40 Zombie' } }));
  const left = [];
  for (const wait of [7 * DAY, 1]) {
    clock.advance(wait);
    await bot.sweep();
    left.push(count(databasePath, 'deck_drafts'));
  }
  expect(left).toEqual([1, 0]);
});
