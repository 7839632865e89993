import { join } from 'node:path';
import { REST, Routes } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openHorde, slashCommand } from '../../commands/index.js';
import { startBot } from '../../src/discord/index.js';
import { createLog } from '../../src/discord/log.js';
import { startStandIn, type StandIn } from '../../src/practice/discord/index.js';
import { numberIn, openBot, temporaryFolder } from '../support/bot.js';

describe('registering', () => {
  test('happens at the first start and not at the second', async () => {
    const { discord, restart } = await openBot();
    await restart();
    expect(discord.commands().map(({ name }) => name)).toEqual(['horde']);
    expect(discord.counts).toMatchObject({ logins: 2, commandOverwrites: 1 });
  });

  const restOf = ({ apiUrl, token }: StandIn) => new REST({ api: apiUrl }).setToken(token);

  test('states that /horde is installed to servers, and works there and in DMs', async () => {
    const { discord } = await openBot();
    expect(discord.commands()).toMatchObject([{ contexts: [0, 1], integration_types: [0] }]);
  });

  test.each([
    ['"required":true', '"required":false'],
    ['"autocomplete":true', '"autocomplete":false'],
    ['"name":"amount"', '"name":"sum"'],
    ['"name":"amount"', '"name":"amount","max_length":5'],
    ['"contexts":[0,1]', '"contexts":null'],
    ['"integration_types":[0]', '"integration_types":[0,1]'],
    ['"name":"horde"', '"name":"horde","default_member_permissions":"8"'],
  ])('happens again where Discord has, for %s, %s', async (from, to) => {
    const { discord, restart } = await openBot();
    const [ours] = discord.commands();
    const body: unknown = JSON.parse(JSON.stringify(slashCommand()).replace(from, to));
    await restOf(discord).post(Routes.applicationCommands(discord.applicationId), { body });
    await restart();
    expect(discord.counts.commandOverwrites).toBe(3);
    expect(discord.commands()).toEqual([{ ...ours, version: expect.any(String) }]);
  });

  test("keeps an entry point and another program's command, and leaves that one to answer it", async () => {
    const { discord, restart, takeRefusals, ann } = await openBot();
    const route = Routes.applicationCommands(discord.applicationId);
    const body = ['horde', 'roll'].map((name) => ({ name, description: 'From before' }));
    await restOf(discord).put(route, { body });
    discord.enableActivities();
    await expect(restOf(discord).put(route, { body })).rejects.toMatchObject({ code: 50240 });
    takeRefusals();
    const theirs = discord.commands().filter(({ name }) => name !== 'horde');
    await restart();
    await restart();
    expect(discord.commands()).toMatchObject([...theirs, { name: 'horde', contexts: [0, 1] }]);
    expect(discord.counts.commandOverwrites).toBe(3);

    ann.actor.command('roll').catch(() => undefined);
    await ann.run('start', { players: 1 });
    expect(discord.requests.filter(({ path }) => path.endsWith('/callback'))).toHaveLength(1);
  });

  test('in one server happens once too', async () => {
    const discord = await startStandIn();
    const horde = openHorde({ databasePath: join(temporaryFolder(), 'horde.db') });
    onTestFinished(() => discord.close().then(() => horde.close()));
    const { token, apiUrl, guild } = discord;
    const options = { horde, token, apiUrl, guildId: guild.id, movesPerSecond: 1, log: createLog('silent', token) };
    await (await startBot(options)).stop();
    await (await startBot(options)).stop();
    expect(discord.commands(guild)).toMatchObject([{ name: 'horde' }]);
    expect(discord.counts.commandOverwrites).toBe(1);
  });
});

test('the invite link names the application', async () => {
  const { bot, discord } = await openBot();
  const { searchParams } = new URL(bot.inviteLink);
  expect(searchParams.get('client_id')).toBe(discord.applicationId);
  expect(searchParams.get('scope')).toBe('bot applications.commands');
});

test('a Discord that cannot be reached gives one line that names the setting', async () => {
  const gone = await startStandIn();
  await gone.close();
  const horde = openHorde({ databasePath: join(temporaryFolder(), 'horde.db') });
  onTestFinished(() => horde.close());
  const { token, apiUrl } = gone;
  const starting = startBot({ horde, token, apiUrl, movesPerSecond: 1, log: createLog('silent', token) });
  await expect(starting).rejects.toThrow(/^Could not reach Discord.*DISCORD_API_URL\.$/);
});

test('servers on two shards are both served', async () => {
  const { discord, ann, player } = await openBot({ standIn: { shards: 2 } });
  const eve = player('Eve', discord.addChannel({ guild: discord.addGuild({ shard: 1 }) }));
  expect([...discord.connectedShards].sort()).toEqual([0, 1]);
  expect(numberIn(await ann.run('start', { players: 1 }), 'Life')).toBe(20);
  expect(numberIn(await eve.run('start', { players: 2 }), 'Life')).toBe(40);
});
