import { expect, test } from 'vitest';
import { messageOf, modalOf, type Message } from '../../src/practice/discord/index.js';
import { numberIn, openBot, privately, textOf, type Player } from '../support/bot.js';

async function make(player: Player, name: string, from = 'classic') {
  return messageOf(player.actor.submit(await modalOf(player.type('deck rules', { name })), { from }));
}

async function change(player: Player, page: Message, item: RegExp, fields: Record<string, string | string[]>) {
  return messageOf(player.actor.submit(await modalOf(player.choose(item, page)), fields));
}

function attach(player: Player, name: string, data: object | string | Buffer) {
  const file = {
    name: 'rules.json',
    data: typeof data === 'string' || Buffer.isBuffer(data) ? data : JSON.stringify(data),
  };
  return privately(player.type('deck rules', { name, file }));
}

async function exported(player: Player, name: string) {
  const [file] = (await messageOf(player.type('deck rules', { name, do: 'export' }))).attachments;
  return file!;
}

test('a game and its rematch keep the rules that they began with, through an edit, a restart and a deletion', async () => {
  const { ann, restart } = await openBot();
  let page = await make(ann, 'Slow Night');
  page = await change(ann, page, /^Numbers/, { 'life-per-player': '33', 'setup-turns': '1' });
  page = await change(ann, page, /^Haste/, { way: 'Only creatures with haste attack at once.' });
  expect(numberIn(await ann.run('start', { rules: 'slow night', players: 2, seed: 1 }), 'Life')).toBe(66);

  page = await change(ann, page, /^Haste/, { way: 'All its creatures have haste.' });
  await change(ann, page, /^Numbers/, { 'life-per-player': '5' });
  await restart();
  await ann.stack('Zombie', 'Walking Corpse');
  // With no haste the first wave does not attack, so the turn comes straight back.
  expect(textOf(await ann.tap(/^End turn/))).toMatch(/Your turn/i);
  const help = await privately(ann.type('help'));
  expect(help).toContain('life-per-player=33');
  expect(help).toContain('Only creatures with haste attack at once.');
  expect(help).not.toContain('have haste');

  expect(await privately(ann.type('deck rules', { name: 'Slow Night', do: 'delete' }))).toContain('Deleted');
  await ann.run('life', { change: '-66' });
  expect(numberIn(await ann.run('game rematch'), 'Life')).toBe(66);
  expect(await privately(ann.type('game stats'))).toContain('**Slow Night**');
});

test('help describes saved rules from their parts, and the primer that a swap made false is gone', async () => {
  const { ann } = await openBot();
  let page = await change(ann, await make(ann, 'Undying'), /^What damage does/, {
    way: 'Each damage exiles one of its cards.',
  });
  expect(textOf(page)).toContain('It refills a hidden hand.');
  page = await change(ann, page, /^House rules/, { on: ['cunning', 'escalate'] });
  const help = await privately(ann.type('help', { topic: 'Undying' }));
  expect(help).toMatch(/exiles one of its cards[^]*chooses the worst for you[^]*escalate-round=5/);
  expect(help).not.toMatch(/mills a card|mills the Horde|reveals/);

  page = await change(ann, page, /^Who chooses/, { way: 'It chooses at random.' });
  expect(textOf(page)).toMatch(/cunning is off now[^]*\*\*House rules\*\* escalate\n/);
});

test('an open lobby follows an edit, and when its rules are deleted it says so and takes others', async () => {
  const { ann, bob } = await openBot();
  const page = await make(ann, 'Ours');
  await ann.run('start');
  await ann.pick(/^Ours/);
  await ann.pick(/^bosses-return/);
  await change(ann, page, /^What damage does/, { way: 'Each damage exiles one of its cards.' });
  const lobby = textOf(await ann.run('status'));
  expect(lobby).toContain('Based on Horde Magic. It refills a hidden hand. Each damage exiles one of its cards.');
  expect(lobby).not.toContain('bosses-return');

  await ann.type('deck rules', { name: 'ours', do: 'delete' });
  expect(await privately(ann.press(/^Begin/))).toContain('no rule set "Ours" here any more');
  expect(await privately(ann.press('All its rules', page))).toContain('have been deleted');
  expect(textOf(await bob.tap('Join'))).toMatch(/\*\*Ours\*\* have been deleted[^]*Ann, Bob/);
  await bob.pick(/^Goblin Assault/);
  expect(numberIn(await bob.tap(/^Begin/), 'Life')).toBe(40);
});

test('rules play a deck of the server’s, for more players than their base seats', async () => {
  const { ann } = await openBot();
  const file = { name: 'list.txt', data: '30 Zombie\n10 Death Baron' };
  await ann.press('Save', await messageOf(ann.type('deck import', { name: 'Barons', file })));
  await change(ann, await make(ann, 'Big table'), /^Deck/, { deck: 'Barons', players: '6' });
  const panel = await ann.run('start', { rules: 'Big table', players: 6 });
  expect([numberIn(panel, 'Life'), numberIn(panel, 'Library')]).toEqual([120, 40]);
});

test('a file is small, and comes back the same from any encoding', async () => {
  const { ann } = await openBot();
  await change(ann, await make(ann, 'Ça bloque'), /^Blocking/, {
    way: 'Its untapped creatures block your biggest attacker.',
  });
  const { name, data } = await exported(ann, 'Ça bloque');
  const text = data.toString();
  expect(name).toMatch(/^[\w-]+\.json$/);
  expect(JSON.parse(text)).toEqual({
    name: 'Ça bloque',
    summary: 'Based on Horde Magic.',
    extends: 'classic',
    parts: [{ part: 'blocks', params: { how: 'biggest' } }],
  });
  const windows = `\ufeff${text.replaceAll('\n', '\r\n')}`;
  for (const saved of [
    Buffer.from(windows),
    Buffer.from(windows, 'utf16le'),
    Buffer.from(windows, 'utf16le').swap16(),
  ]) {
    await ann.type('deck rules', { name: 'Ça bloque', do: 'delete' });
    expect(await attach(ann, 'Ça bloque', saved)).toContain('Imported');
    expect((await exported(ann, 'Ça bloque')).data.toString()).toBe(text);
  }
});

test('a built-in rule set exports whole, and its copy can be changed', async () => {
  const { ann } = await openBot();
  await attach(ann, 'Copy', (await exported(ann, 'lich')).data);
  const page = await messageOf(ann.type('deck rules', { name: 'Copy' }));
  await change(ann, page, /^What damage does/, { way: 'Each damage mills a card.' });
  const help = await privately(ann.type('help', { topic: 'Copy' }));
  expect(help).toContain('You win when its library is empty');
  expect(help).not.toContain('Mastery');
});

test('what is wrong with a file or a form is refused by name, and nothing is saved', async () => {
  const { ann } = await openBot();
  const base = { extends: 'classic' };
  const files: [object | string, string][] = [
    [{ ...base, parts: [{ part: 'dragons' }] }, '"dragons", which does not exist'],
    [{ ...base, parts: [{ part: 'random-choices' }, { part: 'worst-for-players' }] }, '2 parts for its "choices" slot'],
    [{ ...base, without: ['blocks'] }, 'no part for its "blocking" slot'],
    [{ ...base, settings: { 'setup-turns': 99 } }, 'setup-turns=99'],
    [{ ...base, parts: [{ part: 'in-command-zone', params: { card: 'Unheard Of' } }] }, '"Unheard Of"'],
    [{ ...base, deck: 'Elsewhere' }, '"Elsewhere", which is not here'],
    [{ ...base, run: 'x' }, 'no field "run"'],
    ['40 Zombie', 'not JSON'],
    ['%PDF-1.7', 'not plain text'],
    [' '.repeat(70_000), '64 KiB'],
  ];
  for (const [file, why] of files) expect(await attach(ann, 'Bad', file)).toContain(why);
  expect(await privately(ann.type('start', { rules: 'Bad' }))).toContain('rules cannot be "Bad"');

  const page = await make(ann, 'Good');
  const before = (await exported(ann, 'Good')).data;
  const refused = await change(ann, page, /^Numbers/, { 'life-per-player': '0', 'setup-turns': '2' });
  expect(textOf(refused)).toContain('life-per-player=0: it must be a whole number from 1 to 1000');
  expect(await attach(ann, 'Good', { ...base, without: ['blocks'] })).toContain('slot');
  expect((await exported(ann, 'Good')).data).toEqual(before);
});

test('rules belong to their maker and their server, and no built-in name can be taken', async () => {
  const { ann, bob, player, discord } = await openBot();
  for (const name of ['classic', 'CLASSIC!', 'Horde Magic'])
    expect(await privately(ann.type('deck rules', { name }))).toContain('built-in rule set');
  await make(ann, 'Ours');
  for (const verb of ['edit', 'delete'])
    expect(await privately(bob.type('deck rules', { name: 'Ours', do: verb }))).toContain('Only Ann');
  expect(await attach(bob, 'Ours', { extends: 'solo' })).toContain('Only Ann');
  expect(textOf(await make(bob, 'Theirs', 'Ours'))).toContain('Saved');

  const stranger = player('Cy', discord.addChannel({ guild: discord.addGuild() }));
  expect(await privately(stranger.type('start', { rules: 'Ours' }))).toContain('cannot be "Ours"');
  const moderator = player('Mod', discord.channel, { manageMessages: true });
  expect(await privately(moderator.type('deck rules', { name: 'Ours', do: 'delete' }))).toContain('Deleted');
});

test('a name stays text wherever it is shown', async () => {
  const { ann } = await openBot();
  const name = '**@everyone** ../[a](b)|%';
  const shown = [
    textOf(await make(ann, name)),
    await privately(ann.type('help', { topic: name })),
    await privately(ann.type('help')),
    textOf(await ann.run('start', { rules: name })),
    textOf(await ann.tap(/^Begin/)),
    await privately(ann.type('card', { name: 'Death Baron' })),
  ];
  for (const text of shown) expect(text).toContain('\\*\\*@\u200beveryone\\*\\* ../\\[a\\](b)');
  const files = [await exported(ann, name), ...(await messageOf(ann.type('game export'))).attachments];
  for (const file of files) expect(file.name).toMatch(/^[\w-]+\.json$/);
});

test('a lobby offers its rules’ own deck first, and no built-in one that they would refuse', async () => {
  const { ann } = await openBot();
  const decksIn = ({ selects }: Message) => selects[1]!.options.map(({ label }) => label);
  const usual = decksIn(await ann.run('start', { rules: 'lich' }));
  expect([usual[0], ...usual.slice(-2)]).toEqual(['lich', 'hydra', 'xenagos']);
  expect(decksIn(await ann.pick(/^Face the Hydra/))).toEqual(['hydra']);
});

test('damage to a Head is offered only where there are Heads', async () => {
  const { ann } = await openBot();
  const offered = async (from: string) =>
    JSON.stringify((await modalOf(ann.choose(/^What damage does/, await make(ann, `From ${from}`, from)))).fields);
  expect(await offered('classic')).not.toContain('Head');
  expect(await offered('hydra')).toMatch(/mills a card[^]*the Head that you pick/);
});
