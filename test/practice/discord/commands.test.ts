import { Routes, type AutocompleteInteraction, type ChatInputCommandInteraction } from 'discord.js';
import { expect, test } from 'vitest';
import { choicesOf } from '../../../src/practice/discord/index.js';
import { receive, SHOP, startBot } from './bot.js';

test('registering again keeps the id, and the echo forgets defaults', async () => {
  const { discord, client } = await startBot();
  const [before] = discord.commands();
  const options = [{ type: 3, name: 'item', description: 'Text', required: false }];
  await client.application!.commands.set([{ ...SHOP, options }]);
  expect(await client.rest.get(Routes.applicationCommands(discord.applicationId))).toMatchObject([{ id: before!.id }]);
  expect(discord.commands()[0]!.options).toEqual([{ type: 3, name: 'item', description: 'Text' }]);
  expect(discord.counts.commandOverwrites).toBe(2);
});

test("a server's own command is offered there alone", async () => {
  const { discord, client } = await startBot();
  await client.application!.commands.set([{ name: 'local', description: 'Here' }], discord.guild.id);
  expect(discord.commands(discord.guild)).toMatchObject([{ name: 'local' }]);
  const away = discord.addUser('Bo').in(discord.addChannel({ guild: discord.addGuild() }));
  await expect(away.command('local')).rejects.toThrow('There is no /local');
});

test('the 201st creation in a day is refused', async () => {
  const { client, clock } = await startBot();
  const create = (prefix: string, length: number) =>
    client.application!.commands.set(Array.from({ length }, (_, i) => ({ name: prefix + i, description: 'd' })));
  await create('a', 100);
  await create('b', 99);
  await expect(create('c', 1)).rejects.toMatchObject({ code: 30034 });
  clock.advance(24 * 60 * 60 * 1000);
  expect((await create('c', 1)).size).toBe(1);
});

test('every kind of option reaches the bot', async () => {
  const { discord, client, ann } = await startBot();
  const bo = discord.addUser('Bo');
  const values = { item: 'pear', count: 3, size: 'large', gift: false, for: bo, note: { name: 'n.txt', data: 'Hi' } };
  const { interaction } = await receive<ChatInputCommandInteraction>(client, () =>
    ann.command('shop basket add', values),
  );
  const { options } = interaction;
  expect([options.getSubcommandGroup(), options.getSubcommand()]).toEqual(['basket', 'add']);
  expect([options.getString('item'), options.getInteger('count'), options.getBoolean('gift')]).toEqual([
    'pear',
    3,
    false,
  ]);
  expect(options.getUser('for')).toMatchObject({ id: bo.id, displayName: 'Bo' });
  expect(options.getAttachment('note')).toMatchObject({ name: 'n.txt', size: 2 });
  expect(interaction.user.id).toBe(ann.user.id);
  await interaction.reply('Added');
});

test.each([
  ['shop', {}, 'needs a subcommand'],
  ['shop steal', {}, 'no subcommand "steal"'],
  ['shop basket add', {}, 'needs the option "item"'],
  ['shop basket add', { item: 'x'.repeat(21) }, '1 to 20 characters'],
  ['shop basket add', { item: 'pear', count: 0 }, 'at least 1'],
  ['shop basket add', { item: 'pear', count: 10 }, 'at most 9'],
  ['shop basket add', { item: 'pear', count: 1.5 }, 'a whole number'],
  ['shop basket add', { item: 'pear', size: 'small' }, 'one of "large"'],
  ['shop basket add', { item: 'pear', colour: 'red' }, 'no option "colour"'],
])("Discord's own client would not send /%s %j", async (line, values, reason) => {
  const { ann } = await startBot();
  await expect(ann.command(line, values)).rejects.toThrow(reason);
});

test('autocomplete carries what was typed and brings back choices', async () => {
  const { client, ann } = await startBot();
  const { interaction, answer } = await receive<AutocompleteInteraction>(client, () =>
    ann.autocomplete('shop basket add', { item: 'pe', count: 2 }, 'item'),
  );
  expect(interaction.options.getFocused(true)).toMatchObject({ name: 'item', value: 'pe' });
  await interaction.respond([{ name: 'Pear', value: 'pear' }]);
  expect(await choicesOf(answer)).toEqual([{ name: 'Pear', value: 'pear' }]);
});

test('a direct message has no server and no member', async () => {
  const { discord, look } = await startBot();
  const dm = discord.addChannel({ kind: 'dm' });
  const { interaction } = await look(discord.addUser('Bo').in(dm));
  expect([interaction.guild, interaction.member, interaction.channelId]).toEqual([null, null, dm.id]);
  await interaction.reply('Hello');
  expect(dm.messages).toMatchObject([{ content: 'Hello' }]);
});

test("the bot is told a member's permissions", async () => {
  const { discord, look } = await startBot();
  for (const manageMessages of [true, false]) {
    const { interaction } = await look(discord.addUser('Bo', { manageMessages }).in(discord.channel));
    expect(interaction.memberPermissions!.has('ManageMessages')).toBe(manageMessages);
    await interaction.reply('Seen');
  }
});
