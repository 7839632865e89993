import { expect, test } from 'vitest';
import { messageOf, modalOf, type Modal } from '../../src/practice/discord/index.js';
import { labelsOf, numberIn, openBot, openGame, privately, publicly, textOf } from '../support/bot.js';

const optionsOf = ({ fields }: Modal, name: string) => {
  const { input } = fields.find((field) => field.input.custom_id === name)!;
  return 'options' in input ? input.options : [];
};

/** What the form shows before anything is typed in it. */
const shownIn = ({ fields }: Modal) =>
  Object.fromEntries(
    fields.flatMap(({ input }) => {
      const value =
        'options' in input
          ? input.options
              .filter((one) => one.default)
              .map((one) => one.value)
              .join(';')
          : 'value' in input && input.value;
      return value ? [[input.custom_id, value]] : [];
    }),
  );

test.each([
  ['shrink', '-2/-2'],
  ['shrink', '−2/−2'],
  ['shrink', '-2'],
  ['destroy', '-2/-2'],
  ['damage', '2 damage'],
])('Wipe takes %s with %j', async (how, amount) => {
  const { ann } = await openGame();
  for (const card of ['Walking Corpse', 'Ogre 3/3']) await ann.add(card);
  const panel = await publicly(ann.actor.submit(await ann.open('Wipe'), { how, amount }));
  expect([numberIn(panel, 'Graveyard'), textOf(panel)]).toEqual([
    1,
    expect.stringMatching(/Ogre (1\/1|3\/3 \(2 damage)/),
  ]);
});

test('a refused form speaks in its own words, opens again as it was typed, and its refusal then goes', async () => {
  const { ann, discord } = await openGame();
  await ann.add('Walking Corpse');
  const blank = await ann.open('Wipe');
  const typed = { how: 'shrink', amount: 'two', what: 'creatures', except: 'flying' };
  const refusal = await messageOf(ann.actor.submit(blank, typed));
  expect(textOf(refusal)).toMatch(/^"Amount, for damage or -N\/-N" must be a whole number/);

  for (const again of [await ann.open('Try again', refusal), await ann.open('Wipe')]) {
    expect(shownIn(again)).toEqual(typed);
    expect(again.customId).not.toBe(blank.customId);
  }
  expect(numberIn(await publicly(ann.actor.submit(await ann.open('Wipe'), { amount: '2' })), 'Graveyard')).toBe(1);
  await discord.waitFor(() => !ann.actor.messages.some(({ id }) => id === refusal.id));
  await ann.add('Zombie');
  expect(shownIn(await ann.open('Wipe'))).toEqual(shownIn(blank));
});

test("Try again plays on from the refusal, is one user's own, and says so when a restart has lost it", async () => {
  const { ann, bob, restart } = await openGame();
  const refusal = await messageOf(ann.actor.submit(await ann.open('Damage'), { amount: 'lots', lifelink: '2' }));
  expect(shownIn(await bob.open('Damage'))).toEqual({});
  const panel = await publicly(ann.actor.submit(await ann.open('Try again', refusal), { amount: '5' }));
  expect([numberIn(panel, 'Library'), numberIn(panel, 'Life')]).toEqual([70, 42]);
  const second = await messageOf(ann.actor.submit(await ann.open('Damage'), { amount: 'lots' }));
  await restart();
  expect(await privately(ann.press('Try again', second))).toContain('no longer kept');
});

test('a pasted list is kept when its name is refused', async () => {
  const { ann } = await openBot();
  const form = await modalOf(ann.type('deck import', { name: 'Night' }));
  const refusal = await messageOf(ann.actor.submit(form, { name: 'zombies', list: '9 Zombie' }));
  const review = await messageOf(ann.actor.submit(await ann.open('Try again', refusal), { name: 'Dusk' }));
  expect([review.content, textOf(review)]).toEqual(['', expect.stringMatching(/Review · Dusk\n9 cards/)]);
});

test('no refusal of any form names an option', async () => {
  const { ann } = await openGame({ rules: 'ffa', setup_turns: 0 });
  await ann.add('Wurm 6/6 trample haste');
  await ann.stack('Walking Corpse');
  await ann.run('next');
  const forms = [
    /^Take another/,
    /^Counter,/,
    /^Damage/,
    /^Wipe/,
    /^Change a/,
    /^Edict/,
    /^Library/,
    /^Lasting/,
    /^Planeswalker/,
    /^We cast/,
    /^Random/,
    /^Life/,
    /^Player/,
    /^Set a/,
    /^Move a/,
    /^Add a/,
  ];
  const opened = [await ann.open('Block…'), await ann.open('Cast'), await ann.open('Remove')];
  for (const form of forms) opened.push(await modalOf(ann.choose(form, await ann.run('status'))));
  const said: string[] = [];
  for (const form of opened) {
    const examples = form.fields.flatMap(({ input }) =>
      input.required === false ? [] : [[input.custom_id, 'options' in input ? input.options[0]!.value : '1']],
    );
    for (const { input } of form.fields.filter((field) => !('options' in field.input))) {
      const answer = await messageOf(
        ann.actor.submit(form, { ...Object.fromEntries(examples), [input.custom_id]: '?!' }),
      );
      if (answer.ephemeral) said.push(answer.content.replace(/(\/horde|npm run) [^.,]*/g, ''));
    }
  }
  expect(said.length).toBeGreaterThan(30);
  expect(said.filter((text) => /\w:\w|\w_\w|^(For \w+, )?[a-z_]+ (is|must|cannot)/.test(text))).toEqual([]);
});

test('in ffa a form starts on the player who opened it, and that choice can be cleared', async () => {
  const { ann, bob } = await openGame({ rules: 'ffa', setup_turns: 0 });
  await bob.add('Rat 1/1 haste');
  await ann.run('next');
  for (const [player, seat] of [
    [ann, '1'],
    [bob, '2'],
  ] as const)
    expect(shownIn(await modalOf(player.choose(/^Life/, await ann.run('status'))))).toEqual({ player: seat });
  const panel = await publicly(bob.actor.submit(await modalOf(bob.choose(/^Life/)), { change: '+3', player: [] }));
  expect(textOf(panel)).toContain('Life 40 Ann, 43 Bob');
});

test('every way of wiping that is lethal says so', async () => {
  const { ann } = await openGame({ rules: 'solo', players: 1, life: 4 });
  await ann.add('Drone', 2);
  await ann.add('Perilous Myr');
  // Each Drone costs 2 as it leaves, however it does.
  const ways = optionsOf(await ann.open('Wipe'), 'how');
  expect(ways.filter(({ label, description }) => !/lethal/.test(label) || !/lethal/.test(description!))).toEqual([]);
  await ann.run('life', { change: '=20' });
  expect(optionsOf(await ann.open('Wipe'), 'how').filter(({ label }) => /lethal/.test(label))).toEqual([]);
});

test("Undo lists its steps in the log's words, and the start of the turn", async () => {
  const { ann, bob } = await openGame({ setup_turns: 3 });
  await ann.run('next');
  await bob.run('life', { change: '+4' });
  await ann.run('effect', { do: 'attack-tax', value: '2' });
  await ann.run('zone', { do: 'mill', count: 2 });
  const form = await modalOf(ann.choose(/^Undo several/));
  expect(optionsOf(form, 'steps').map(({ label, description }) => `${label} | ${description}`)).toEqual([
    'To the start of this turn | 3 steps',
    expect.stringMatching(/^The Horde mills 2: .* \| 1 step · Ann$/),
    'From now on: Each attacker costs 2. | 2 steps · Ann',
    'You gain 4 life, now 44. | 3 steps · Bob',
    'Your turn 2. | 4 steps · Ann',
  ]);
  const panel = await publicly(ann.actor.submit(form, { steps: 'To the start of this turn' }));
  expect(textOf(panel)).toMatch(
    /Undid the milling of its cards \(Ann\), the lasting effect \(Ann\), \+4 life \(Bob\)[^]*Your turn 2[^]*Life 40 · Library 75/,
  );
});

test('the Tools are picked in the lobby, each with what it does', async () => {
  const { ann } = await openBot();
  expect(textOf(await ann.run('start', { rules: 'wilds' }))).toContain('drawn at random');
  const form = await ann.open('Tools');
  const tools = optionsOf(form, 'cards');
  expect(tools.map(({ description }) => description!.length > 10)).toEqual(Array(10).fill(true));
  const picked = tools.slice(3, 7).map(({ value }) => value);
  expect(await privately(ann.actor.submit(form, { cards: picked.slice(1) }))).toContain('Pick 4 Tools, not 3');
  expect(textOf(await publicly(ann.actor.submit(form, { cards: picked })))).toContain(picked.join(', '));
  expect(textOf(await ann.tap(/^Begin/))).toContain(`Backpack: ${picked.join(', ')}`);
  await ann.run('game end');
  expect(textOf(await ann.run('game rematch'))).toContain(`Backpack: ${picked.join(', ')}`);
  await ann.run('game end');
  await ann.run('start', { rules: 'wilds' });
  expect(labelsOf(await ann.pick(/Lich/))).not.toContain('Tools');
});
