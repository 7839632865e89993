import { ButtonStyle } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { modalOf, type Message } from '../../src/practice/discord/index.js';
import { numberIn, offers, openBot, privately, publicly, textOf, type Player } from '../support/bot.js';

const MOST_TAPS = 400;

const outcomeOf = (panel: Message) => /^You (win|lose)/m.exec(textOf(panel))?.[1];

/** Presses whatever carries on: End turn, Resolve, Take, or the default answer to a question. */
function carryOn(player: Player) {
  const { panel } = player;
  const answers = panel.selects.find(({ placeholder }) => placeholder?.startsWith('Choose an answer'));
  if (answers) return publicly(player.actor.select(panel, answers.custom_id, answers.options[0]!.value));
  return player.tap(
    panel.buttons.find(({ style }) => style === ButtonStyle.Primary || style === ButtonStyle.Danger)!.custom_id!,
  );
}

async function playOut(player: Player, onOurTurn = async () => {}) {
  for (let taps = 0; taps < MOST_TAPS && !outcomeOf(player.panel); taps++) {
    if (offers(player.panel, /^End turn/)) await onOurTurn();
    if (!outcomeOf(player.panel)) await carryOn(player);
  }
  return outcomeOf(player.panel);
}

async function fill(player: Player, button: string, values: Record<string, string>) {
  await publicly(player.actor.submit(await modalOf(player.press(button)), values));
}

async function sweepAndHit(player: Player) {
  if (offers(player.panel, /^Wipe$/)) await fill(player, 'Wipe', { how: 'exile' });
  if (offers(player.panel, /^End turn/)) await fill(player, 'Damage', { amount: '6 6' });
}

test('a classic game is won by buttons alone', async () => {
  const { ann, bob } = await openBot();
  await ann.run('start', { seed: 1, life: 200 });
  await bob.tap('Join');
  await ann.tap(/^Begin/);
  expect(await playOut(ann, () => sweepAndHit(bob))).toBe('win');
  expect(numberIn(ann.panel, 'Library')).toBe(0);
  expect(numberIn(ann.panel, 'Life')).toBeGreaterThan(0);
});

test('a classic game is lost by buttons alone, and its last step can be undone', async () => {
  const { ann } = await openBot();
  await ann.run('start', { seed: 2 });
  await ann.tap(/^Begin/);
  expect(await playOut(ann)).toBe('lose');
  expect(numberIn(ann.panel, 'Life')).toBeLessThanOrEqual(0);
  expect(numberIn(await ann.tap('Undo'), 'Life')).toBeGreaterThan(0);
});

test.each([
  ['classic', 4],
  ['solo', 1],
  ['goblins', 3],
  ['ffa', 3],
  ['lich', 2],
  ['wilds', 2],
  ['minotaurs', 2],
  ['xenagos', 2],
])('%s is played to the end, and beats %i who never fight back', async (rules, players) => {
  const { ann } = await openBot();
  await ann.run('start', { rules, players, seed: 3 });
  expect(await playOut(ann)).toBe('lose');
});

test.each(['solo', 'goblins', 'ffa', 'lich', 'wilds', 'minotaurs'])(
  '%s is won by sweeping and hitting',
  async (rules) => {
    const { ann } = await openBot();
    await ann.run('start', { rules, players: 2, life: 500, seed: 4 });
    expect(await playOut(ann, () => sweepAndHit(ann))).toBe('win');
  },
);

test('xenagos is won by attacks of two taps each, on the Revelers and then the God', async () => {
  const { ann } = await openBot();
  await ann.run('start', { rules: 'xenagos', players: 1, life: 200, seed: 4 });
  expect(numberIn(ann.panel, 'Revelers')).toBe(2);
  const attack = async (name: RegExp) => {
    const letter = name.exec(textOf(ann.panel))![1];
    await ann.tap(`Attack ${letter}`);
    await ann.tap(/(\d+) is lethal/.exec(textOf(ann.panel))![1]!);
  };
  const god = /\b([A-Z])\W+Xenagos Ascended 6\/5/;
  const throng = /\b([A-Z])\W+(?:2× )?Rollicking Throng 1\/3/;
  await attack(throng);
  await attack(god);
  expect([numberIn(ann.panel, 'Revelers'), outcomeOf(ann.panel)]).toEqual([1, undefined]);
  expect(textOf(ann.panel)).toContain('has lethal damage');
  await attack(throng);
  expect(outcomeOf(ann.panel)).toBe('win');
});

test('two channels play at once, and a button works only in its own', async () => {
  const { discord, ann, player } = await openBot();
  const eve = player('Eve', discord.addChannel({ guild: discord.addGuild() }));
  await Promise.all([ann.run('start', { players: 1, seed: 1 }), eve.run('start', { players: 3, seed: 1 })]);
  await Promise.all([ann.run('damage', { amount: '5' }), eve.run('damage', { amount: '9' })]);
  const panels = await Promise.all([ann.tap(/^Ping/), eve.tap(/^Ping/)]);
  expect(panels.map((panel) => numberIn(panel, 'Library'))).toEqual([44, 90]);

  const borrowed = { ...eve.panel, buttons: ann.panel.buttons };
  expect(await privately(eve.press(/^Ping/, borrowed))).toContain('another game');
  expect(await Promise.all([playOut(ann), playOut(eve)])).toEqual(['lose', 'lose']);
});
