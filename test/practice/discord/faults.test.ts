import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { startBot } from './bot.js';

test.each([10008, 10062, 40060, 50001, 50013, 50027, 50083])('error %i can be planned, once', async (code) => {
  const { discord, look } = await startBot();
  const { interaction } = await look();
  await interaction.reply('One');
  discord.faults.failNext({ method: 'PATCH', path: '/messages/@original', code });
  await interaction.followUp('Another route is left alone');
  await expect(interaction.editReply('Two')).rejects.toMatchObject({ code });
  expect((await interaction.editReply('Three')).content).toBe('Three');
  expect(discord.refusals).toEqual([]);
});

test.each([
  [{ status: 429 }, [429, 200]],
  [{ code: 30046 }, [429, 200]],
  [{ status: 502, times: 3 }, [502, 502, 502, 200]],
])('the client retries through %j', async (failure, statuses) => {
  const { discord, post } = await startBot();
  const planned = discord.faults.failNext({ path: /messages$/, ...failure });
  await post({ content: 'Once' });
  expect(discord.requests.filter(({ method }) => method === 'POST').map(({ status }) => status)).toEqual(statuses);
  expect(planned.remaining).toBe(0);
  expect(discord.channel.messages).toHaveLength(1);
});

test('the client gives up at the fourth server error', async () => {
  const { discord, post } = await startBot();
  discord.faults.failNext({ status: 500, times: 4 });
  await expect(post({ content: 'Never' })).rejects.toMatchObject({ status: 500 });
});

test('an event delivered twice runs the handler twice, and only one answer counts', async () => {
  const { discord, client, ann } = await startBot();
  const ids: string[] = [];
  const replies: Promise<unknown>[] = [];
  client.on('interactionCreate', (interaction) => {
    ids.push(interaction.id);
    if (interaction.isRepliable()) replies.push(interaction.reply('Hello').catch(() => undefined));
  });
  discord.faults.deliverNextTwice();
  await ann.command('shop look');
  await ann.command('shop look');
  await Promise.all(replies);
  expect(ids).toEqual([ids[0], ids[0], ids[2]]);
  expect(discord.refusals).toMatchObject([{ code: 40060 }]);
  expect(discord.channel.messages).toHaveLength(2);
});

test('a deleted message cannot be edited', async () => {
  const { discord, client, post } = await startBot();
  const message = await post({ content: 'One' });
  const edit = () =>
    client.rest.patch(Routes.channelMessage(message.channelId, message.id), { body: { content: 'Two' } });
  await edit();
  expect(discord.current(message)!.content).toBe('Two');
  discord.faults.deleteMessage(message);
  expect(discord.current(message)).toBeUndefined();
  await expect(edit()).rejects.toMatchObject({ code: 10008 });
});

test('an archived thread takes no posts until it is reopened', async () => {
  const { discord, post } = await startBot();
  const thread = discord.addChannel({ kind: 'thread' });
  discord.faults.archiveThread(thread);
  await expect(post({ content: 'One' }, thread)).rejects.toMatchObject({ code: 50083 });
  discord.faults.reopenThread(thread);
  expect((await post({ content: 'Two' }, thread)).content).toBe('Two');
});

test.each([
  ['none', 50001],
  ['view', 50013],
] as const)('with %s access the bot may reply but not post', async (botAccess, code) => {
  const { discord, look, post } = await startBot();
  const channel = discord.addChannel({ botAccess });
  const { interaction } = await look(discord.addUser('Bo').in(channel));
  expect(interaction.appPermissions.has('SendMessages')).toBe(false);
  await interaction.reply('A reply needs no permission');
  await expect(post({ content: 'A post does' }, channel)).rejects.toMatchObject({ code });
  expect(channel.messages).toHaveLength(1);
});
