import { Routes } from 'discord.js';
import { describe, expect, test } from 'vitest';
import {
  autocompleteProblems,
  commandProblems,
  messageProblems,
  modalProblems,
} from '../../../src/practice/discord/index.js';
import { button, labelled, receive, row, select, startBot, textInput } from './bot.js';

/** A name, a body that Discord takes, and the nearest one that it does not. */
type Case = [string, object, object];

const edge = (name: string, limit: number, body: (size: number) => object): Case => [
  `${name}: ${limit}`,
  body(limit),
  body(limit + 1),
];
const floor = (name: string, body: (size: number) => object): Case => [`${name}: at least 1`, body(1), body(0)];
const x = (length: number) => 'x'.repeat(length);
const many = <T>(length: number, make: (id: string) => T) => Array.from({ length }, (_, i) => make(`n${i}`));

const embed = (one: object) => ({ embeds: [one] });
const controls = (...all: object[]) => ({ components: [row(...all)] });

const MESSAGES: Case[] = [
  edge('content', 2000, (n) => ({ content: x(n) })),
  ['never empty', { content: 'x' }, {}],
  ['never blank', { content: ' x' }, { content: ' ' }],
  edge('embeds', 10, (n) => ({ embeds: many(n, (title) => ({ title })) })),
  ['an embed shows something', embed({ title: 'x' }), embed({ color: 1 })],
  edge('title', 256, (n) => embed({ title: x(n) })),
  edge('description', 4096, (n) => embed({ description: x(n) })),
  edge('fields', 25, (n) => embed({ fields: many(n, (name) => ({ name, value: 'v' })) })),
  edge('field name', 256, (n) => embed({ fields: [{ name: x(n), value: 'v' }] })),
  edge('field value', 1024, (n) => embed({ fields: [{ name: 'n', value: x(n) }] })),
  floor('field value', (n) => embed({ fields: [{ name: 'n', value: x(n) }] })),
  edge('footer', 2048, (n) => embed({ footer: { text: x(n) } })),
  edge('all embeds together', 6000, (n) => ({
    embeds: [
      { title: x(100), description: x(n - 2500), author: { name: x(100) } },
      { footer: { text: x(1200) }, fields: [{ name: x(100), value: x(1000) }] },
    ],
  })),
  edge('rows', 5, (n) => ({ components: many(n, (id) => row(button(id))) })),
  edge('buttons in a row', 5, (n) => controls(...many(n, button))),
  ['a select has its own row', controls(select('s', ['a'])), controls(select('s', ['a']), button('b'))],
  edge('custom id', 100, (n) => controls(button(x(n)))),
  [
    'ids differ across rows',
    { components: [row(button('a')), row(button('b'))] },
    { components: [row(button('a')), row(select('a', ['a']))] },
  ],
  edge('button label', 80, (n) => controls(button('b', { label: x(n) }))),
  [
    'an emoji is one',
    controls(button('b', { emoji: { name: '🎲' } })),
    controls(button('b', { emoji: { name: '→' } })),
  ],
  edge('select options', 25, (n) => controls(select('s', many(n, String)))),
  floor('select options', (n) => controls(select('s', many(n, String)))),
  ['select values differ', controls(select('s', ['a', 'b'])), controls(select('s', ['a', 'a']))],
  edge('picks from two options', 2, (n) => controls(select('s', ['a', 'b'], { max_values: n }))),
  ['no Components V2', { content: 'x', flags: 0 }, { content: 'x', flags: 1 << 15 }],
];

const command = (more: object) => ({ name: 'c', description: 'd', ...more });
const options = (...all: object[]) => command({ options: all });
const option = (name: string, more: object = {}) => ({ type: 3, name, description: 'd', ...more });
const sub = (name: string, ...inner: object[]) => option(name, { type: 1, options: inner });
const group = (name: string, ...inner: object[]) => option(name, { type: 2, options: inner });
const choices = (length: number) => many(length, (name) => ({ name, value: name }));
// 25 choices of 100 and 56 characters, and 2 for the option's own name and description.
const bulky = (name: string) =>
  option(name, { choices: many(25, (id) => ({ name: x(100), value: id.padEnd(56, '_') })) });

const COMMANDS: Case[] = [
  edge('options', 25, (n) => options(...many(n, option))),
  edge('subcommands', 25, (n) => options(...many(n, sub))),
  edge('subcommands in a group', 25, (n) => options(group('g', ...many(n, sub)))),
  edge('choices', 25, (n) => options(option('o', { choices: choices(n) }))),
  [
    'required first',
    options(option('a', { required: true }), option('b')),
    options(option('b'), option('a', { required: true })),
  ],
  ['one level of groups', options(group('g', sub('s'))), options(group('g', group('h', sub('s'))))],
  ['no subcommand in a subcommand', options(sub('s', option('o'))), options(sub('s', sub('t')))],
  ['names differ', options(sub('a'), sub('b')), options(sub('a'), sub('a'))],
  ['lower-case names', options(option('abc')), options(option('Abc'))],
  ['no space in a name', command({ name: 'a-b' }), command({ name: 'a b' })],
  edge('name', 32, (n) => command({ name: x(n) })),
  edge('description', 100, (n) => command({ description: x(n) })),
  floor('description', (n) => options(option('o', { description: x(n) }))),
  [
    'choices or autocomplete',
    options(option('o', { autocomplete: true })),
    options(option('o', { autocomplete: true, choices: choices(1) })),
  ],
  edge('the whole command', 8000, (n) =>
    command({
      description: x(100),
      options: [bulky('a'), bulky('b'), option('c', { description: x(n - 101 - 2 * 3902 - 1) })],
    }),
  ),
];

const modal = (more: object) => ({ custom_id: 'm', title: 't', components: [labelled('l', textInput('i'))], ...more });
const inputs = (...ids: string[]) => modal({ components: ids.map((id) => labelled('l', textInput(id))) });

const MODALS: Case[] = [
  edge('components', 5, (n) => inputs(...many(n, String))),
  floor('components', (n) => inputs(...many(n, String))),
  edge('title', 45, (n) => modal({ title: x(n) })),
  edge('label', 45, (n) => modal({ components: [labelled(x(n), textInput('i'))] })),
  ['ids differ', inputs('a', 'b'), inputs('a', 'a')],
  [
    'a select sits in a Label',
    modal({ components: [labelled('l', select('s', ['a']))] }),
    modal(controls(select('s', ['a']))),
  ],
];

const SUGGESTIONS: Case[] = [
  edge('choices', 25, (n) => ({ choices: choices(n) })),
  edge('name', 100, (n) => ({ choices: [{ name: x(n), value: 'v' }] })),
  edge('value', 100, (n) => ({ choices: [{ name: 'n', value: x(n) }] })),
];

type Bot = Awaited<ReturnType<typeof startBot>>;

async function answering({ client }: Bot, type: number, act: Parameters<typeof receive>[1]) {
  const { id, token } = (await receive(client, act)).interaction;
  return (data: object) => client.rest.post(Routes.interactionCallback(id, token), { body: { type, data } });
}

// Bodies go through the client's REST layer, since its builders would stop some of them before the stand-in could.
describe.each([
  {
    kind: 'message',
    cases: MESSAGES,
    problems: messageProblems,
    sender: (bot: Bot) => answering(bot, 4, () => bot.ann.command('shop look')),
  },
  {
    kind: 'modal',
    cases: MODALS,
    problems: modalProblems,
    sender: (bot: Bot) => answering(bot, 9, () => bot.ann.command('shop look')),
  },
  {
    kind: 'autocomplete',
    cases: SUGGESTIONS,
    problems: autocompleteProblems,
    sender: (bot: Bot) => answering(bot, 8, () => bot.ann.autocomplete('shop basket add', {}, 'item')),
  },
  {
    kind: 'command',
    cases: COMMANDS,
    problems: commandProblems,
    sender:
      ({ client, discord }: Bot) =>
      (one: object) =>
        client.rest.put(Routes.applicationCommands(discord.applicationId), { body: [one] }),
  },
])('$kind limits', ({ cases, problems, sender }) => {
  test.each(cases)('%s', async (_name, good, bad) => {
    // The limits must hold without the OpenAPI file, which only tests have.
    const bot = await startBot({ validate: undefined });
    const send = await sender(bot);
    await expect(send(bad)).rejects.toMatchObject({ status: 400 });
    await send(good);
    expect(bot.discord.refusals).toHaveLength(1);
    expect(problems(good)).toEqual([]);
    expect(problems(bad)).not.toEqual([]);
  });
});

test('follow-ups, edits and posts have the same limits, and a refusal names the field', async () => {
  const { discord, look, post } = await startBot({ validate: undefined });
  const { interaction } = await look();
  await interaction.reply('Fine');
  const reason = 'content: has 2001 characters';
  await expect(interaction.followUp(x(2001))).rejects.toThrow(reason);
  await expect(interaction.editReply(x(2001))).rejects.toThrow(reason);
  await expect(post({ content: x(2001) })).rejects.toThrow(reason);
  expect(discord.channel.messages).toMatchObject([{ content: 'Fine' }]);
});
