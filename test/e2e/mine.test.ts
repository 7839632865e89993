import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { choicesOf, messageOf, modalOf, type Message } from '../../src/practice/discord/index.js';
import { labelsOf, numberIn, openBot, Player, privately, textOf } from '../support/bot.js';
import { printedCard } from '../support/printed-cards.js';
import { catalogueOf, invented } from '../support/scryfall-catalogue.js';
import { hasSharedData } from '../support/shared-data.js';

const spell = (name: string, text: string) =>
  invented(name, { type_line: 'Instant', oracle_text: text, power: undefined, toughness: undefined });

const ZAPS = Array.from({ length: 60 }, (_, index) => `Zap ${String(index + 1).padStart(2, '0')}`);
const WITCHES = Array.from({ length: 32 }, (_, index) => `Witch ${index + 10}`);
const CUBS = Array.from({ length: 251 }, (_, index) => `Cub ${index}`);
const WORDY = `Wordy ${'and long '.repeat(14)}name`;

const catalogue = await catalogueOf([
  invented('Moss Bear'),
  invented('Bear Queen', { type_line: 'Legendary Creature — Bear' }),
  invented('Nettle Witch', { oracle_text: '{T}: Each opponent loses 2 life.' }),
  invented('Bog Mourner', { oracle_text: 'Whenever another creature you control dies, you gain 3 life.' }),
  spell('Quiet Exit', 'Exile target creature with power 1 or greater.'),
  spell('Warm Broth', 'You gain 13 life.'),
  spell('Flat Refusal', 'Counter target sorcery spell.'),
  spell('Odd Trick', 'Each opponent juggles thrice.'),
  spell(WORDY, 'You gain 11 life.'),
  ...CUBS.map((name) => invented(name)),
  ...WITCHES.map((name) => invented(name, { oracle_text: '{T}: You gain 1 life.' })),
  ...ZAPS.map((name) => spell(name, 'You gain 1 life.')),
]);

const LIST = `Commander
1 Bear Queen

Deck
1 Quiet Exit
1 Warm Broth
1 Nettle Witch
1 Bog Mourner
1 Flat Refusal
1 Odd Trick
30 Moss Bear

Sideboard
1 Zap 01`;

async function paste(player: Player, name: string, list: string) {
  const form = await modalOf(player.type('deck import', { name, side: 'players' }));
  return messageOf(player.actor.submit(form, { list }));
}

async function saved(player: Player, name: string, list = LIST) {
  return messageOf(player.press(/^Save/, await paste(player, name, list)));
}

async function openTable(cards = catalogue) {
  const table = await openBot({ games: { catalogue: cards } });
  await table.ann.run('start', { players: 2, setup_turns: 1, seed: 1 });
  return table;
}

async function openMine(player: Player) {
  const { panel } = player;
  const mine = await messageOf(labelsOf(panel).includes('Mine') ? player.press('Mine') : player.choose(/^Mine$/));
  expect(mine.ephemeral).toBe(true);
  return mine;
}

/** The private message as an action left it, once any public panel has followed. */
async function after({ discord }: Awaited<ReturnType<typeof openBot>>, action: ReturnType<Player['press']>) {
  const answer = await action;
  expect(answer.kind).toBe('update');
  await discord.settled();
  return messageOf(answer);
}

const offered = (message: Message) => message.selects.flatMap(({ options }) => options.map(({ label }) => label));

test.skipIf(!hasSharedData)('Swords to Plowshares on a lord is three taps: Mine, the card, the target', async () => {
  const table = await openTable(await catalogueOf([printedCard('Swords to Plowshares'), printedCard('Plains')]));
  const { ann } = table;
  await saved(ann, 'White', '1 Swords to Plowshares\n99 Plains');
  await ann.add('Zombie', 2);
  expect(textOf(await ann.add('Death Baron'))).toContain('Zombie 3/3');

  const mine = await openMine(ann);
  await after(table, ann.choose(/^Swords to Plowshares$/, mine));
  const panel = await ann.tap(/^Death Baron/);

  expect(textOf(panel)).toMatch(/Swords to Plowshares[^]*Zombie 2\/2/);
  expect(numberIn(panel, 'Graveyard')).toBe(0);
});

test('the review counts what matters, names what is not run in full, and gives each unknown line', async () => {
  const { ann } = await openTable();
  const review = await paste(ann, 'Bears', `${LIST.replace('Odd Trick', 'Odd Trick\n2 Nonesuch')}`);
  expect(review.ephemeral).toBe(true);
  expect(textOf(review)).toMatch(/37 cards\. 6 matter[^]*cannot run these in full.*: Odd Trick\./);
  expect(textOf(review)).toMatch(/Line 11: 2 Nonesuch → No card is named[^]*sideboard: lines 14–15/);
  expect(labelsOf(review)).not.toContain('Save');
  const done = await privately(ann.press('Save', await messageOf(ann.press(/^Drop 1/, review))));
  expect(done).toMatch(/Saved · Bears\n37 cards\. 6 matter[^]*Odd Trick/);
  expect(offered(await openMine(ann))).toEqual([
    'Bog Mourner',
    'Flat Refusal',
    'Nettle Witch',
    'Odd Trick ⚠',
    'Quiet Exit',
    'Warm Broth',
  ]);
});

test('a move from Mine is on a new public panel, and Mine gains the buttons of what was cast', async () => {
  const table = await openTable();
  const { ann, bob } = table;
  await saved(ann, 'Bears');
  const old = ann.panel;
  let mine = await after(table, ann.choose(/^Nettle Witch/, await openMine(ann)));
  expect(textOf(bob.panel)).toMatch(/Ann.*Nettle Witch/);
  expect(bob.actor.messages.find(({ id }) => id === old.id)?.components).toEqual([]);

  mine = await after(table, ann.press('Nettle Witch', mine));
  expect(numberIn(bob.panel, 'Library')).toBe(73);
  mine = await after(table, ann.choose(/^Bog Mourner/, mine));
  mine = await after(table, ann.press(/died$/, mine));
  expect(numberIn(bob.panel, 'Life')).toBe(43);
  await after(table, ann.actor.submit(await ann.open(/^Cast another/, mine), { card: 'Zap 07' }));
  expect(numberIn(bob.panel, 'Life')).toBe(44);
  expect(numberIn(await bob.tap('Undo'), 'Life')).toBe(43);
  expect(labelsOf(await openMine(bob))).not.toContain('Nettle Witch');
});

test("a player's remembered blockers are buttons in their own Mine", async () => {
  const table = await openTable();
  const { ann, bob } = table;
  await ann.stack('Walking Corpse', 'Walking Corpse', 'Walking Corpse', 'Walking Corpse');
  await ann.tap(/^End turn/);
  await ann.run('block', { attacker: 'Walking Corpse', with: '4/4 lifelink' });
  expect(textOf(await openMine(bob))).not.toContain('4/4');
  await ann.pick(/^Clear/);
  await after(table, ann.press(/4\/4/, await openMine(ann)));
  expect(numberIn(await ann.tap(/^Take/), 'Graveyard')).toBe(1);
});

test('nobody else can see, list, complete, pick, replace or delete a deck, not even a moderator', async () => {
  const table = await openTable();
  const { ann, player, discord } = table;
  const mod = player('Mod', discord.channel, { manageMessages: true });
  await saved(ann, 'Secret');
  await after(table, ann.choose(/^Warm Broth/, await openMine(ann)));

  expect(await privately(mod.type('deck list'))).not.toContain('Secret');
  for (const command of ['deck show', 'deck delete']) {
    expect(await privately(mod.type(command, { name: 'Secret', side: 'players' }))).toContain('You have no deck');
    expect(await privately(mod.type(command, { name: 'Secret' }))).not.toMatch(/Quiet Exit|Deleted/);
    const names = await choicesOf(mod.actor.autocomplete(`horde ${command}`, { name: '' }, 'name'));
    expect(names.map(({ value }) => value)).not.toContain('Secret');
  }
  const cards = async (who: Player) =>
    (await choicesOf(who.actor.autocomplete('horde cast', { card: '' }, 'card'))).map(({ value }) => value);
  expect((await cards(ann)).slice(0, 8)).toContain('Quiet Exit');
  expect((await cards(mod)).slice(0, 8)).not.toContain('Quiet Exit');
  expect(textOf(await openMine(mod))).toContain('/horde deck import side:players');
  await saved(mod, 'Secret', '1 Zap 01');
  expect(await privately(ann.type('deck show', { name: 'Secret' }))).toContain('Quiet Exit');

  await mod.type('game log');
  const [file] = (await messageOf(mod.type('game export'))).attachments;
  const exported = file!.data.toString();
  const everyones = JSON.stringify(discord.channel.messages) + exported;
  expect(exported).toContain('Warm Broth');
  expect(everyones).not.toMatch(/Secret|Quiet Exit|Bear Queen/);
  expect(JSON.stringify(mod.actor.messages)).not.toMatch(/Quiet Exit|Bear Queen/);
});

test('an old Mine works after a restart and in a later turn, and is redrawn when it is refused', async () => {
  const table = await openTable();
  const { ann, restart, clock } = table;
  await saved(ann, 'Bears');
  const mine = await after(table, ann.choose(/^Nettle Witch/, await openMine(ann)));
  await ann.run('remove', { target: 'my Nettle Witch' });
  await ann.stack('Zombie', 'Walking Corpse', 'Zombie', 'Walking Corpse');
  await ann.tap(/^End turn/);
  await restart();
  clock.advance(60_000);

  const before = ann.panel;
  const redrawn = await after(table, ann.press('Nettle Witch', mine));
  expect(textOf(redrawn)).toContain('did nothing');
  expect(labelsOf(redrawn)).not.toContain('Nettle Witch');
  expect(ann.panel).toBe(before);
  await after(table, ann.choose(/^Warm Broth/, mine));
  expect(numberIn(ann.panel, 'Life')).toBe(53);

  await ann.run('game end');
  expect(textOf(await after(table, ann.choose(/^Warm Broth/, mine)))).toContain('The game is over');
  await ann.run('start', { players: 2 });
  expect(textOf(await after(table, ann.choose(/^Warm Broth/, mine)))).toContain('another game');
  expect(numberIn(ann.panel, 'Life')).toBe(40);
});

test('a card that cannot be cast says why in Mine, and the table learns nothing of it', async () => {
  const table = await openTable();
  const { ann, discord } = table;
  await saved(ann, 'Bears');
  expect(textOf(await after(table, ann.choose(/^Flat Refusal/, await openMine(ann))))).toMatch(/spell/);
  expect(JSON.stringify(discord.channel.messages)).not.toContain('Flat Refusal');
});

test('a winning move from Mine puts the recap and its picture on the public panel', async () => {
  const table = await openBot({ games: { catalogue } });
  const { ann } = table;
  await ann.run('start', { players: 1, library: 2, seed: 1 });
  await ann.run('cast', { card: 'Nettle Witch' });
  const mine = await after(table, ann.press('Nettle Witch', await openMine(ann)));
  expect(textOf(mine)).toContain('The game is over');
  expect(textOf(ann.panel)).toContain('You win');
  await expect.poll(() => ann.panel.attachments.length, { timeout: 30_000 }).toBe(1);
});

test('with several decks a player chooses, and the choice follows them to another server', async () => {
  const table = await openTable();
  const { ann, discord, restart } = table;
  await saved(ann, 'Bears');
  await saved(ann, 'Zaps', '1 Zap 01');
  const asking = await openMine(ann);
  expect(offered(asking).sort()).toEqual(['Bears', 'Zaps']);
  const zaps = await after(table, ann.choose(/^Zaps/, asking));
  expect(offered(zaps)).toEqual(['Zap 01']);
  expect(offered(await after(table, ann.press('Deck', zaps)))).toContain('Bears');

  expect(textOf(await saved(ann, 'zaps', '1 Zap 02'))).toContain('Press Mine');
  await restart();
  const user = discord.addUser('Ann', { id: ann.actor.user.id });
  const away = new Player(user.in(discord.addChannel({ guild: discord.addGuild() })));
  await discord.settled();
  await away.run('start', { players: 1 });
  expect(offered(await openMine(away))).toEqual(['Zap 02']);

  await ann.choose(/^Bears/, await messageOf(ann.type('deck list')));
  expect(offered(await openMine(ann))).toContain('Warm Broth');
  expect(await privately(ann.type('deck delete', { name: 'bears' }))).toContain('Deleted your deck');
  expect(textOf(await after(table, ann.choose(/^Bears/, asking)))).toContain('You have no deck');
  expect(offered(await openMine(ann))).toEqual(['Zap 02']);
});

test("a player's names and limit are their own, and a name on both sides is asked about", async () => {
  const { ann, bob } = await openBot({ games: { catalogue } });
  const form = await modalOf(ann.type('deck import', { name: 'Night' }));
  await ann.press('Save', await messageOf(ann.actor.submit(form, { list: '9 Zombie' })));
  for (const name of ['Night', 'zombies']) expect(textOf(await saved(ann, name))).toContain('Saved');
  expect(textOf(await saved(bob, 'Night', '1 Zap 01'))).toContain('Saved');

  const which = await messageOf(ann.type('deck show', { name: 'night' }));
  expect(await privately(ann.press('Show mine', which))).toContain('Quiet Exit');
  expect(await privately(ann.press("Show the Horde's", which))).toContain('9× Zombie');
  await ann.press('Delete mine', await messageOf(ann.type('deck delete', { name: 'Night' })));
  expect(await privately(ann.type('deck show', { name: 'Night' }))).toContain('9× Zombie');

  for (let number = 2; number <= 25; number++) await saved(ann, `**${number}|%`.padEnd(50, 'y'), '1 Zap 01');
  expect(await privately(ann.type('deck import', { name: 'More', side: 'players' }))).toContain('25 decks');
  expect(textOf(await saved(ann, 'zombies'))).toContain('Saved');
  expect(offered(await messageOf(ann.type('deck list')))).toHaveLength(25);
  expect(await ann.type('deck import', { name: 'More' })).toMatchObject({ kind: 'modal' });
  expect(await privately(ann.type('start', { deck: '**2|%'.padEnd(50, 'y') }))).toContain('deck cannot be');
});

test('more than 50 cards, and a name too long for a control, can all be cast', async () => {
  const table = await openTable();
  const { ann } = table;
  await saved(ann, 'Many', [WORDY, ...ZAPS].map((name) => `1 ${name}`).join('\n'));
  const first = await openMine(ann);
  const second = await after(table, ann.press(/^More/, first));
  expect([...offered(first), ...offered(second)].slice(1)).toEqual(ZAPS);
  await after(table, ann.choose(/^Zap 60/, second));
  await after(table, ann.choose(/^Wordy/, first));
  expect(numberIn(ann.panel, 'Life')).toBe(52);
});

test('every button of a crowded board can be reached beside a full deck', async () => {
  const table = await openTable();
  const { ann } = table;
  await saved(ann, 'Many', ZAPS.map((name) => `1 ${name}`).join('\n'));
  for (const card of WITCHES) await ann.run('cast', { card });
  const first = await openMine(ann);
  const pages = [first, await after(table, ann.press(/^More/, first))];
  expect(pages.flatMap((page) => [...labelsOf(page), ...offered(page)])).toEqual(expect.arrayContaining(WITCHES));
});

test('a deck holds 250 different cards', async () => {
  const { ann } = await openBot({ games: { catalogue } });
  expect(textOf(await saved(ann, 'Cubs', CUBS.slice(1).join('\n')))).toContain('250 cards');
  expect(textOf(await paste(ann, 'Cubs', CUBS.join('\n')))).toContain('over 250 different cards');
});

test('a file and a link import as a paste does', async () => {
  const card = (name: string, category: string, layout = 'normal') => ({
    quantity: 1,
    categories: [category],
    card: { oracleCard: { name, layout } },
  });
  const deck = {
    categories: ['Maybeboard', 'Tokens'].map((name) => ({ name, includedInDeck: false })),
    cards: [card('Bear Queen', 'Commander'), card('Zap 01', 'Maybeboard'), card('Zombie', 'Tokens', 'token')],
  };
  const site = createServer((_, response) => response.end(JSON.stringify(deck))).listen(0, '127.0.0.1');
  await once(site, 'listening');
  onTestFinished(() => void site.close().closeAllConnections());
  const archidekt = `http://127.0.0.1:${(site.address() as AddressInfo).port}`;
  const { ann } = await openBot({ games: { catalogue, deckSites: { archidekt } } });

  const linked = await messageOf(ann.type('deck import', { name: 'a', side: 'players', url: 'archidekt.com/decks/4' }));
  expect(textOf(linked)).toMatch(/maybeboard: line 2[^]*tokens.*line 3[^]*Line 1: 1× Bear Queen/);
  await ann.press('Save', linked);
  expect(await privately(ann.type('deck show', { name: 'a' }))).toContain('archidekt.com/decks/4\n1 card.');
  const file = { name: 'b.txt', data: Buffer.from(`\ufeff${LIST.replaceAll('\n', '\r\n')}`, 'utf16le') };
  expect(await privately(ann.type('deck import', { name: 'b', side: 'players', file }))).toContain('37 cards');
});

test('with no catalogue, the import and Mine say so', async () => {
  const { ann } = await openBot();
  expect(textOf(await paste(ann, 'Bears', '1 Moss Bear'))).toMatch(/no card catalogue[^]*Line 1/);
  await ann.run('start', { players: 1 });
  expect(textOf(await openMine(ann))).toContain('no card catalogue');
});
