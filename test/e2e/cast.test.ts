import { expect, test } from 'vitest';
import { choicesOf, type OptionValues } from '../../src/practice/discord/index.js';
import { testWithData } from '../rules/table.js';
import { labelsOf, numberIn, offers, openBot, privately, publicly, textOf } from '../support/bot.js';
import { printedCard } from '../support/printed-cards.js';
import { catalogueOf, invented } from '../support/scryfall-catalogue.js';

const spell = (name: string, oracle_text: string) =>
  invented(name, { type_line: 'Instant', power: undefined, toughness: undefined, oracle_text });

const INVENTED = [
  spell('Moonlit Spark', 'Moonlit Spark deals 7 damage to target creature.'),
  spell('Moonlit Song', 'Each opponent hums a tune.'),
  invented('Bell Ringer', { oracle_text: 'Whenever another creature you control dies, each opponent loses 7 life.' }),
];

/** Two players at 40 life, and a library of 75. */
async function gameWith(names: readonly string[], options: OptionValues = {}) {
  const catalogue = await catalogueOf([...INVENTED, ...names.map(printedCard)]);
  const bot = await openBot({ games: { catalogue } });
  await bot.ann.run('start', { players: 2, setup_turns: 1, seed: 1, ...options });
  const totals = () => ['Life', 'Library', 'Graveyard'].map((name) => numberIn(bot.ann.panel, name));
  return { ...bot, totals };
}

testWithData('Toxic Deluge for 3 is one command, and one undo', async () => {
  const { ann, totals } = await gameWith(['Toxic Deluge']);
  await ann.add('Zombie', 3);
  await ann.add('Zombie Giant');
  const panel = await ann.run('cast', { card: 'Toxic Deluge', x: 3 });
  expect(textOf(panel)).toContain('Zombie Giant 2/2');
  expect(textOf(panel)).toContain('(3 died)');
  expect(totals()).toEqual([37, 75, 0]);
  expect(textOf(await ann.tap('Undo'))).toContain('3× Zombie 2/2');
  expect(totals()).toEqual([40, 75, 0]);
});

testWithData('five Horde creatures die beside Blood Artist, after a restart, with no more input', async () => {
  const { ann, bob, restart, totals } = await gameWith(['Blood Artist']);
  await ann.add('Zombie', 5);
  expect(textOf(await ann.run('cast', { card: 'Blood Artist' }))).toMatch(
    /casts Blood Artist\.\n[^]*Yours: Blood Artist/,
  );
  await restart();
  const panel = await bob.run('wipe', { how: 'destroy' });
  expect(textOf(panel)).toContain('Blood Artist: the Horde loses 5 life; you gain 5 life, now 45.');
  expect(totals()).toEqual([45, 70, 5]);
  expect(offers(panel, /^End turn/)).toBe(true);
});

test("an event's button sets off every watcher, for a teammate too, and goes with them", async () => {
  const { ann, bob, restart, totals } = await gameWith([]);
  await ann.run('cast', { card: 'Bell Ringer' });
  await ann.run('cast', { card: 'Bell Ringer' });
  await restart();
  await bob.tap('My creature died');
  expect(totals()).toEqual([40, 61, 14]);
  await ann.run('remove', { target: 'my Bell Ringer', count: 2, how: 'exile' });
  expect(offers(ann.panel, /^My /)).toBe(false);
});

testWithData('a loyalty ability is a button, and its target one more tap', async () => {
  const { ann, restart } = await gameWith(['Chandra, Torch of Defiance']);
  await ann.add('Zombie', 2);
  await ann.run('cast', { card: 'Chandra, Torch of Defiance' });
  await restart();
  await ann.tap('-3');
  const panel = await ann.tap('Zombie · A');
  expect(textOf(panel)).toMatch(/\*\*A\*\* Zombie 2\/2[^]*Yours: Chandra( ⚠)? 1/);
  expect(await privately(ann.press('-3'))).toMatch(/loyalty/);
});

test('a table with no deck casts from a form, and is offered only legal targets', async () => {
  const { ann } = await gameWith([]);
  for (const card of ['Zombie', 'Zombie Giant', 'Troll 3/3 hexproof', 'Bad Moon']) await ann.add(card);
  const offered = await choicesOf(
    ann.actor.autocomplete('horde cast', { card: 'moonlit spark', target: '' }, 'target'),
  );
  expect(offered.map(({ value }) => value)).toEqual(['Zombie', 'Zombie Giant']);

  const opened = await ann.press('Cast');
  if (opened.kind !== 'modal') throw new Error('No form opened.');
  const asking = await publicly(ann.actor.submit(opened.modal, { card: 'moonlit spark' }));
  expect(labelsOf(asking)).toEqual(expect.arrayContaining(['Zombie · A', 'Zombie Giant · B']));
  expect(offers(asking, /Troll|Bad Moon/)).toBe(false);
  expect(textOf(await ann.tap(/^Zombie Giant/))).toContain('Zombie Giant dies');
});

test('a card that the bot cannot read shows its text once, over the report buttons', async () => {
  const { ann, totals } = await gameWith([]);
  const panel = await ann.run('cast', { card: 'Moonlit Song' });
  expect(textOf(panel).match(/hums a tune/g)).toHaveLength(1);
  expect(labelsOf(panel)).toEqual(expect.arrayContaining(['Damage', 'Life']));
  await publicly(ann.actor.submit(await ann.open('Damage'), { amount: '2' }));
  expect(offers(await ann.tap(/^Done/), /^End turn/)).toBe(true);
  expect(totals()).toEqual([40, 73, 2]);
});

test('bad input is refused privately with its cause, and changes nothing', async () => {
  const { ann } = await gameWith([]);
  await ann.add('Bad Moon');
  const before = await ann.add('Troll 3/3 hexproof');
  const refusals: [string, OptionValues, RegExp][] = [
    ['cast', { card: 'Qwertyuiop' }, /No card is named "Qwertyuiop"/],
    ['cast', { card: 'Moonlit S' }, /Moonlit Song; Moonlit Spark|Moonlit Spark; Moonlit Song/],
    ['cast', { card: 'Moonlit Spark', target: 'Troll' }, /hexproof/],
    ['cast', { card: 'Moonlit Spark', target: 'Bad Moon' }, /Bad Moon[^]*creature/],
    ['cast', { card: 'Moonlit Spark', x: -1 }, /whole number/],
    ['cast', { card: 'Moonlit Spark', mode: 'kicked' }, /no modes/],
    ['game use', { card: 'Bell Ringer' }, /Bell Ringer/],
    ['game ours', { event: 'sang' }, /died, /],
  ];
  for (const [command, options, cause] of refusals) expect(await privately(ann.type(command, options))).toMatch(cause);
  expect(ann.panel.id).toBe(before.id);
  expect(textOf(await ann.tap('Undo'))).not.toMatch(/\*\*Troll/);
});

testWithData('Counter takes back what the spell had set off', async () => {
  const { ann, restart, totals } = await gameWith(['Soul Warden']);
  await ann.run('cast', { card: 'Soul Warden' });
  await ann.stack('Zombie', 'Zombie', 'Walking Corpse');
  await ann.tap(/^End turn/);
  expect(totals()[0]).toBe(43);
  await restart();
  await ann.run('counter', { spell: 'Walking Corpse' });
  expect(totals()[0]).toBe(42);
  expect(textOf(ann.panel)).toContain('Yours: Soul Warden');
});

testWithData('a named counterspell goes back to its spell', async () => {
  const { ann } = await gameWith(['Counterspell']);
  await ann.stack('Zombie', 'Death Baron');
  expect(offers(await ann.tap(/^End turn/), /^Take 5/)).toBe(true);
  expect(offers(await ann.run('cast', { card: 'Counterspell', target: 'Death Baron' }), /^Take 2/)).toBe(true);
});

test("four boards of abilities and watchers stay within Discord's limits, and each can be reached", async () => {
  const watching = ['dies', 'enters', 'attacks', 'deals combat damage to a player'].map((deed) =>
    invented(`Watcher who ${deed}`, { oracle_text: `Whenever another creature you control ${deed}, you gain 7 life.` }),
  );
  const pingers = Array.from({ length: 36 }, (_, n) =>
    invented(`Slinger ${n} of a Name That Goes On, and On, and On`, {
      oracle_text: '{T}: This creature deals 7 damage to any target.\n{7}: You gain 7 life.',
    }),
  );
  const cards = [...watching, ...pingers];
  const { ann } = await openBot({ games: { catalogue: await catalogueOf(cards) } });
  await ann.run('start', { rules: 'wilds', players: 4, setup_turns: 1, seed: 1 });
  for (const card of cards) await ann.run('cast', { card: 'name' in card ? String(card.name) : '' });
  await ann.add('Zombie');

  const reached = new Set(labelsOf(ann.panel));
  for (let more = true; more;) {
    const items = ann.panel.selects[0]!.options.map(({ label }) => label);
    for (const label of items) reached.add(label);
    if ((more = items.includes('Next page ▶'))) await ann.pick(/^Next page/);
  }
  expect([...reached].filter((label) => /^Slinger/.test(label))).toHaveLength(72);
  expect([...reached].filter((label) => /^My creature/.test(label))).toHaveLength(4);
  expect(textOf(ann.panel).match(/^Yours: .* and 35 more$/gm)).toHaveLength(1);
  expect(await privately(ann.press('Details'))).toContain('Yours');
  expect((await ann.open('Remove')).fields[0]!.input).toHaveProperty('options');
});
