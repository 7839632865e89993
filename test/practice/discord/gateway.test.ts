import { GatewayIntentBits } from 'discord.js';
import { expect, test } from 'vitest';
import { messageOf } from '../../../src/practice/discord/index.js';
import { clientFor, logIn, openStandIn, startBot } from './bot.js';

test('the real client logs in and learns who and where it is', async () => {
  const { discord } = await openStandIn({ botName: 'Shopkeeper' });
  const client = await logIn(discord);
  expect(client.user).toMatchObject({ id: discord.applicationId, username: 'Shopkeeper' });
  expect([...client.guilds.cache.keys()]).toEqual([discord.guild.id]);
  expect(client.channels.cache.get(discord.channel.id)).toMatchObject({ name: 'general' });
  expect(new URL(discord.apiUrl).hostname).toBe('127.0.0.1');
  expect(discord.refusals).toEqual([]);
});

test('a wrong token is refused before it reaches the gateway', async () => {
  const { discord } = await openStandIn();
  await expect(clientFor(discord).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  expect(discord.refusals).toMatchObject([{ path: '/gateway/bot', status: 401 }]);
  expect(discord.counts.logins).toBe(0);
});

test('a privileged intent is refused', async () => {
  const { discord } = await openStandIn();
  const client = clientFor(discord, { intents: [GatewayIntentBits.MessageContent] });
  await expect(client.login(discord.token)).rejects.toThrow(/disallowed intents/i);
  expect(discord.refusals).toMatchObject([{ method: 'GATEWAY', code: 4014 }]);
});

test('one shard may hold 2,500 servers and no more', async () => {
  const { discord } = await openStandIn();
  for (let count = 1; count < 2500; count++) discord.addGuild();
  const first = await logIn(discord);
  expect(first.guilds.cache.size).toBe(2500);
  await first.destroy();

  discord.addGuild();
  await expect(clientFor(discord).login(discord.token)).rejects.toThrow(/sharding is required/i);
});

test('a dropped connection resumes, and hears what it missed', async () => {
  const { discord, look } = await startBot();
  discord.faults.dropGateway();
  expect(discord.connectedShards).toEqual([]);
  const { interaction, answer } = await look();
  await interaction.reply('Back');
  expect((await messageOf(answer)).content).toBe('Back');
  expect(discord.counts).toMatchObject({ logins: 1, resumes: 1 });
});

test('each of two shards hears only its own servers, and one can drop alone', async () => {
  const { discord, client, ann, look } = await startBot({ shards: 2 }, { shards: 'auto' });
  const far = discord.addChannel({ guild: discord.addGuild({ shard: 1 }) });
  const heard: number[] = [];
  client.ws.on('INTERACTION_CREATE' as never, (_data: unknown, shard: number) => heard.push(shard));
  for (const channel of [far, discord.channel]) {
    const { interaction } = await look(discord.addUser(ann.user.name).in(channel));
    await interaction.reply(`Shard ${interaction.guild!.shardId}`);
  }
  expect(heard).toEqual([1, 0]);
  expect(far.messages).toMatchObject([{ content: 'Shard 1' }]);

  discord.faults.dropGateway(1);
  expect(discord.connectedShards).toEqual([0]);
  await discord.waitFor(() => discord.connectedShards.length === 2);
  expect(discord.counts).toMatchObject({ logins: 2, resumes: 1 });
});

test('commands and messages outlive the bot', async () => {
  const { discord, client, ann, post } = await startBot();
  await post({ content: 'Before' });
  await client.destroy();
  await discord.waitFor(() => discord.connectedShards.length === 0);
  await expect(ann.command('shop look')).rejects.toThrow('No bot is logged in');

  const restarted = await logIn(discord);
  restarted.on('interactionCreate', (one) => one.isRepliable() && void one.reply('After'));
  await ann.command('shop look');
  expect(discord.channel.messages).toMatchObject([{ content: 'Before' }, { content: 'After' }]);
});
