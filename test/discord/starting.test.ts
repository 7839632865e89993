import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openHorde, slashCommand } from '../../commands/index.js';
import { startBot } from '../../src/discord/index.js';
import { createLog } from '../../src/discord/log.js';
import { isRegistered } from '../../src/discord/registered.js';
import { startStandIn } from '../../src/practice/discord/index.js';
import { numberIn, openBot, temporaryFolder } from '../support/bot.js';

describe('registering', () => {
  test('happens at the first start and not at the second', async () => {
    const { discord, restart } = await openBot();
    await restart();
    expect(discord.commands().map(({ name }) => name)).toEqual(['horde']);
    expect(discord.counts).toMatchObject({ logins: 2, commandOverwrites: 1 });
  });

  test('is needed after any change, however deep', () => {
    const wanted = slashCommand();
    const changed = (from: string, to: string) => [JSON.parse(JSON.stringify(wanted).replace(from, to))];
    expect(isRegistered(wanted, [{ ...wanted, id: '1', nsfw: false }])).toBe(true);
    expect(isRegistered(wanted, changed('"required":true', '"required":false'))).toBe(false);
    expect(isRegistered(wanted, changed('"autocomplete":true', '"autocomplete":false'))).toBe(false);
    expect(isRegistered(wanted, changed('"name":"amount"', '"name":"sum"'))).toBe(false);
    expect(isRegistered(wanted, [])).toBe(false);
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
