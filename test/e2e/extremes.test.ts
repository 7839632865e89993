import { expect, test } from 'vitest';
import { choicesOf, messageOf, modalOf } from '../../src/practice/discord/index.js';
import { numberIn, offers, openBot, openGame, privately, publicly, textOf } from '../support/bot.js';

const PHONE_SCREEN_LINES = 30;
const KINDS = Array.from({ length: 40 }, (_, index) => `Horror of the Deep Vault ${index + 10}`);

test('300 creatures of 40 kinds fit the panel, and each can be seen and blocked', async () => {
  const { ann } = await openGame({ life: 1000 });
  for (const [index, kind] of KINDS.entries()) await ann.add(`${kind} 2/2 menace`, index < 20 ? 8 : 7);
  await ann.stack('Bad Moon');
  const attack = await ann.tap(/^End turn/);
  expect(textOf(attack)).toContain('300 attack · you lose 600 of 1000');
  expect(textOf(attack).split('\n').length).toBeLessThanOrEqual(PHONE_SCREEN_LINES);

  let page = await messageOf(ann.press('Details'));
  let details = textOf(page);
  while (offers(page, /^Next/)) details += textOf((page = await messageOf(ann.press(/^Next/, page))));
  expect(KINDS.filter((kind) => !details.includes(kind))).toEqual([]);

  expect(await choicesOf(ann.actor.autocomplete('horde block', {}, 'attacker'))).toHaveLength(25);
  // The fortieth short name.
  const form = await ann.choose(/^Block U2…/);
  await publicly(ann.actor.submit(await modalOf(form), { count: '7', killed: '7' }));
  expect(numberIn(await ann.tap(/^Take/), 'Life')).toBe(1000 - 293 * 2);
  expect(textOf(await ann.run('wipe', { how: 'destroy' }))).toContain('293');
});

test('a mill of 100 cards stays readable', async () => {
  const { ann } = await openGame({ players: 4 });
  await ann.add('Zombie');
  const panel = await ann.run('damage', { amount: '100' });
  expect([numberIn(panel, 'Library'), numberIn(panel, 'Graveyard')]).toEqual([0, 100]);
  expect(textOf(panel).split('\n').length).toBeLessThanOrEqual(PHONE_SCREEN_LINES);
});

test.each(['classic', 'lich'])('a million damage wins %s', async (rules) => {
  const { ann } = await openGame({ rules });
  expect(textOf(await ann.run('damage', { amount: '1000000' }))).toContain('You win');
});

test('a thousand tokens attack, and die with a trigger each', async () => {
  const { ann } = await openGame({ life: 10_000 });
  await ann.add('Zombie', 1000);
  await ann.stack('Vengeful Dead');
  expect(textOf(await ann.tap(/^End turn/))).toContain('1001 attack · you lose 2003');
  expect(numberIn(await ann.run('wipe', { how: 'destroy' }), 'Life')).toBe(10_000 - 1001 * 2);
});

const HOSTILE = ['@everyone <@1> <@&2>', '**x** ||y|| `z` [a](http://b)', '# big\n> q %7C|1|', '🧟'.repeat(16)];

test.each(HOSTILE)('a player and a planeswalker named %j stay text', async (name) => {
  const { discord, player } = await openBot();
  const eve = player(name);
  await eve.run('start');
  await eve.tap(/^Begin/);
  await eve.run('game end');
  await eve.run('start', { rules: 'ffa', players: 2, seed: 1, setup_turns: 1 });
  await eve.run('walker', { name: name.repeat(3), loyalty: 3 });
  await eve.add('Rat 1/1 haste', 5);
  for (let steps = 0; steps < 20 && !offers(eve.panel, /^Take/); steps++) await eve.run('next');
  await eve.tap(/^Take/);
  await eve.press('Details');
  await eve.open('Life');
  await privately(eve.type('remove', { target: name }));
  await eve.actor.autocomplete('horde walker', {}, 'name');

  await discord.settled();
  const asRead = textOf(eve.panel).replace(/\\(.)|\u200b/g, '$1');
  expect(asRead).toContain(name.split('\n')[0]!.slice(0, 16));
  for (const message of eve.actor.messages) {
    expect(message.allowedMentions).toEqual({ parse: [] });
    expect(textOf(message)).not.toMatch(/@everyone|<@[&\d]|\*\*x|\|\|y|`z`|\[a\]\(|http:\/\/|^# big|^> q/m);
  }
});
