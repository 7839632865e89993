import {
  MessageFlags,
  Routes,
  type ButtonInteraction,
  type ModalSubmitInteraction,
  type StringSelectMenuInteraction,
} from 'discord.js';
import { describe, expect, test } from 'vitest';
import { messageOf, modalOf } from '../../../src/practice/discord/index.js';
import { button, labelled, receive, row, select, startBot, textInput } from './bot.js';

describe('replies', () => {
  test('a reply appears in the channel, and its receipt names it', async () => {
    const { discord, look } = await startBot();
    const { interaction, answer } = await look();
    const { resource } = await interaction.reply({
      embeds: [{ title: 'Shop' }],
      components: [row(button('go'))],
      withResponse: true,
    });
    const message = await messageOf(answer);
    expect(message).toMatchObject({
      id: resource!.message!.id,
      embeds: [{ title: 'Shop' }],
      buttons: [{ label: 'Go' }],
    });
    expect(discord.channel.messages).toEqual([message]);
  });

  test('a private reply is seen by its user alone, and is out of reach of the channel', async () => {
    const { discord, client, ann, look } = await startBot();
    const { interaction, answer } = await look();
    await interaction.reply({ content: 'Psst', components: [row(button('go'))], flags: MessageFlags.Ephemeral });
    const message = await messageOf(answer);
    const bo = discord.addUser('Bo').in(discord.channel);
    expect([ann.messages, bo.messages, discord.channel.messages]).toEqual([[message], [], []]);
    await expect(bo.press(message, 'go')).rejects.toThrow('Bo cannot see');
    await expect(client.rest.get(Routes.channelMessage(message.channelId, message.id))).rejects.toMatchObject({
      code: 10008,
    });
  });

  test.each(['editReply', 'followUp'] as const)('%s fills a deferred reply', async (finish) => {
    const { discord, look } = await startBot();
    const { interaction, answer } = await look();
    await interaction.deferReply();
    expect(await answer).toMatchObject({ kind: 'deferred', of: 'reply', message: { loading: true } });
    await interaction[finish]('Done');
    await discord.settled();
    expect(await messageOf(answer)).toMatchObject({ content: 'Done', loading: false });
    expect(discord.channel.messages).toHaveLength(1);
  });

  test('follow-ups and the reply can be read, edited and deleted', async () => {
    const { discord, look } = await startBot();
    const { interaction } = await look();
    await interaction.reply('One');
    const second = await interaction.followUp('Two');
    await interaction.editReply({ message: second, content: 'Two, edited' });
    expect((await interaction.fetchReply()).content).toBe('One');
    await interaction.deleteReply();
    expect(discord.channel.messages).toMatchObject([{ content: 'Two, edited' }]);
    await expect(interaction.editReply('Gone')).rejects.toMatchObject({ code: 10008 });
  });

  test('an edit keeps what it leaves out, except allowed mentions', async () => {
    const { discord, look } = await startBot();
    const { interaction } = await look();
    await interaction.reply({ content: 'One', embeds: [{ title: 'Kept' }], allowedMentions: { parse: [] } });
    expect(discord.channel.messages[0]!.allowedMentions).toEqual({ parse: [] });
    await interaction.editReply('Two');
    expect(discord.channel.messages).toMatchObject([
      { content: 'Two', embeds: [{ title: 'Kept' }], allowedMentions: undefined },
    ]);
    await expect(interaction.editReply({ content: '', embeds: [] })).rejects.toMatchObject({ code: 50006 });
  });
});

describe('buttons and selects', () => {
  test('a press updates its message, and an old copy can still be pressed', async () => {
    const { discord, client, ann, post } = await startBot();
    const old = await post({ content: 'Old', components: [row(button('go'))] });
    const first = await receive<ButtonInteraction>(client, () => ann.press(old, 'Go'));
    await first.interaction.update({ content: 'New', components: [] });
    expect(await first.answer).toMatchObject({ kind: 'update', message: { id: old.id, content: 'New', buttons: [] } });

    const stale = await receive<ButtonInteraction>(client, () => ann.press(old, /^G/));
    expect(stale.interaction).toMatchObject({ customId: 'go', message: { content: 'New' } });
    await stale.interaction.deferUpdate();
    await stale.interaction.editReply('Newer');
    expect(await messageOf(stale.answer)).toBe(discord.current(old));
    expect(discord.current(old)!.content).toBe('Newer');
  });

  test('a select sends the values of the chosen labels', async () => {
    const { client, ann, post } = await startBot();
    const message = await post({ components: [row(select('fruit', ['fig', 'pear', 'plum'], { max_values: 2 }))] });
    await expect(ann.select(message, 'fruit', ['fig', 'pear', 'plum'])).rejects.toThrow('takes 1 to 2');
    const { interaction } = await receive<StringSelectMenuInteraction>(client, () =>
      ann.select(message, 'fruit', ['FIG', 'plum']),
    );
    expect(interaction.values).toEqual(['fig', 'plum']);
    await interaction.deferUpdate();
  });

  test('a disabled, missing or ambiguous button cannot be pressed', async () => {
    const { ann, post } = await startBot();
    const message = await post({ components: [row(button('a', { disabled: true }), button('b'))] });
    await expect(ann.press(message, 'a')).rejects.toThrow('is disabled');
    await expect(ann.press(message, 'c')).rejects.toThrow('No button matches');
    await expect(ann.press(message, 'Go')).rejects.toThrow('More than one button');
  });
});

describe('modals', () => {
  const form = {
    custom_id: 'order',
    title: 'Order',
    components: [
      labelled('Name', textInput('name')),
      labelled('Fruit', select('fruit', ['fig', 'pear'])),
      labelled('List', { type: 19, custom_id: 'list', required: false }),
      row(textInput('count', { label: 'Count', value: '1' })),
    ],
  };

  test('text, a select and a file come back, and the submit may update the pressed message', async () => {
    const { client, ann, post } = await startBot();
    const message = await post({ content: 'Order?', components: [row(button('go'))] });
    const press = await receive<ButtonInteraction>(client, () => ann.press(message, 'go'));
    await press.interaction.showModal(form);
    const modal = await modalOf(press.answer);
    await expect(ann.submit(modal, { Fruit: 'fig' })).rejects.toThrow('"Name" is required');

    const values = { Name: 'Ann', fruit: 'PEAR', List: { name: 'list.txt', data: '2 figs' } };
    const { interaction, answer } = await receive<ModalSubmitInteraction<'cached'>>(client, () =>
      ann.submit(modal, values),
    );
    const { fields } = interaction;
    expect([fields.getTextInputValue('name'), fields.getTextInputValue('count')]).toEqual(['Ann', '1']);
    expect(fields.getStringSelectValues('fruit')).toEqual(['pear']);
    expect(await (await fetch(fields.getUploadedFiles('list')!.first()!.url)).text()).toBe('2 figs');
    if (interaction.isFromMessage()) await interaction.update('Ordered');
    expect(await messageOf(answer)).toMatchObject({ id: message.id, content: 'Ordered' });
  });

  test('a submit cannot be answered with a modal, nor with an update when no message opened it', async () => {
    const { client, ann, look } = await startBot();
    const command = await look();
    await command.interaction.showModal(form);
    const modal = await modalOf(command.answer);
    const { interaction } = await receive<ModalSubmitInteraction>(client, () =>
      ann.submit(modal, { Name: 'Ann', Fruit: 'fig' }),
    );
    for (const body of [
      { type: 9, data: form },
      { type: 7, data: { content: 'x' } },
    ]) {
      const sent = client.rest.post(Routes.interactionCallback(interaction.id, interaction.token), { body });
      await expect(sent).rejects.toThrow('cannot answer this ModalSubmit');
    }
    await interaction.reply('A refused answer does not count');
  });
});

describe('attachments', () => {
  const file = (name: string, attachment = Buffer.from([0, 255, 13, 10])) => ({ name, attachment });

  test('a file arrives byte for byte, at an address that expires', async () => {
    const { clock, look } = await startBot();
    const { interaction, answer } = await look();
    await interaction.reply({ files: [file('café menu.bin')] });
    const { name, url } = (await messageOf(answer)).attachments[0]!;
    expect(name).toBe('café menu.bin');
    expect([...new Uint8Array(await (await fetch(url)).arrayBuffer())]).toEqual([0, 255, 13, 10]);
    clock.advance(24 * 60 * 60 * 1000 + 1);
    expect((await fetch(url)).status).toBe(404);
  });

  test('an edit keeps only the files that it lists', async () => {
    const { discord, look } = await startBot();
    const { interaction } = await look();
    await interaction.reply({ files: [file('a'), file('b')] });
    const kept = (await interaction.fetchReply()).attachments.last()!;
    await interaction.editReply({ attachments: [kept], files: [file('c')] });
    expect(discord.channel.messages[0]!.attachments).toMatchObject([{ name: 'b' }, { name: 'c' }]);
    await interaction.editReply({ files: [file('d')] });
    expect(discord.channel.messages[0]!.attachments).toMatchObject([{ name: 'd' }]);
  });

  test('an eleventh file, or one over 10 MiB, is refused', async () => {
    const { look } = await startBot();
    const { interaction } = await look();
    const eleven = Array.from({ length: 11 }, (_, i) => file(`f${i}`));
    await expect(interaction.reply({ files: eleven })).rejects.toMatchObject({ code: 50035 });
    const big = file('big', Buffer.alloc(10 * 1024 * 1024 + 1));
    await expect(interaction.reply({ files: [big] })).rejects.toMatchObject({ code: 40005 });
    await interaction.reply({ files: eleven.slice(1) });
  });
});

describe('deadlines', () => {
  test('an answer after 3 seconds is refused, and the user is told', async () => {
    const { discord, clock, look } = await startBot();
    const prompt = await look();
    clock.advance(3000);
    await prompt.interaction.reply('Just in time');

    const late = await look();
    clock.advance(3001);
    await expect(late.interaction.reply('Late')).rejects.toMatchObject({ code: 10062 });
    await expect(late.answer).rejects.toThrow('took over 3 seconds');
    expect(discord.channel.messages).toMatchObject([{ content: 'Just in time' }]);
  });

  test('a second answer is refused', async () => {
    const { discord, look } = await startBot();
    const { interaction } = await look();
    const results = await Promise.allSettled([interaction.reply('One'), interaction.reply('Two')]);
    expect(results.filter(({ status }) => status === 'rejected')).toMatchObject([{ reason: { code: 40060 } }]);
    expect(discord.channel.messages).toHaveLength(1);
  });

  test('the token works from the first answer until 15 minutes have passed', async () => {
    const { clock, look } = await startBot();
    const { interaction } = await look();
    await expect(interaction.webhook.send('Early')).rejects.toMatchObject({ code: 10015 });
    await interaction.reply('One');
    clock.advance(15 * 60 * 1000);
    await interaction.editReply('Two');
    clock.advance(1);
    await expect(interaction.editReply('Three')).rejects.toMatchObject({ code: 50027 });
    await expect(interaction.followUp('Four')).rejects.toMatchObject({ code: 50027 });
  });

  test('a bot that never answers fails the action', async () => {
    const { ann } = await startBot({ timeoutMs: 20 });
    await expect(ann.command('shop look')).rejects.toThrow('for the bot to answer /shop look');
  });
});
