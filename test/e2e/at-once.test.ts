import { expect, test } from 'vitest';
import { messageOf } from '../../src/practice/discord/index.js';
import { numberIn, offers, openBot, openGame, privately, publicly, textOf } from '../support/bot.js';

test('End turn pressed by two gives the Horde one turn, and the second is told who was first', async () => {
  const { ann, bob } = await openGame();
  await ann.stack('Bad Moon', 'Walking Corpse');
  const [, second] = await Promise.all([ann.tap(/^End turn/), privately(bob.press(/^End turn/))]);
  expect(second).toContain('Ann');
  expect(numberIn(await ann.run('status'), 'Library')).toBe(76);
});

test('two blocks pressed together both count, and Take pressed by two hits once', async () => {
  const { ann, bob } = await openGame();
  await ann.stack('Zombie', 'Zombie', 'Zombie', 'Walking Corpse');
  await ann.tap(/^End turn/);
  await Promise.all([ann.tap('Block A'), bob.tap('Kill A')]);
  expect(textOf(ann.panel)).toMatch(/Ann[^]*Bob/);
  await Promise.all([bob.tap('Take 4 ▶'), privately(ann.press('Take 4 ▶'))]);
  expect([numberIn(ann.panel, 'Life'), numberIn(ann.panel, 'Graveyard')]).toEqual([36, 1]);
});

test('Hold pressed by two is switched on, in the lobby and in the game', async () => {
  const { ann, bob } = await openBot();
  await ann.run('start', { setup_turns: 1 });
  await bob.tap('Join');
  await Promise.all([ann.tap('Hold'), bob.tap('Hold')]);
  await ann.tap(/^Begin/);
  await Promise.all([ann.tap('Hold: on'), bob.tap('Hold: on')]);
  await Promise.all([ann.tap('Hold'), bob.tap('Hold')]);
  expect(offers(ann.panel, /^Hold: on$/)).toBe(true);
});

test('a flurry of pings all count, and the panel ends on the last', async () => {
  const { ann, bob } = await openGame();
  await Promise.all([ann, bob, ann, bob, ann, bob].map((player) => player.tap(/^Ping/)));
  expect(numberIn(ann.panel, 'Library')).toBe(69);
});

test('the same damage from a second person is asked about, and counts once confirmed', async () => {
  const { ann, bob } = await openGame();
  await ann.run('damage', { amount: '7' });
  const asked = await messageOf(bob.type('damage', { amount: '7' }));
  expect(asked.ephemeral).toBe(true);
  expect(textOf(asked)).toContain('another 7?');
  expect(numberIn(await ann.run('status'), 'Library')).toBe(68);
  expect(numberIn(await bob.tap(/another 7/, asked), 'Library')).toBe(61);
  await privately(bob.press(/another 7/, asked));
});

test('the same damage after ten seconds is simply more damage', async () => {
  const { clock, ann, bob } = await openGame();
  await ann.run('damage', { amount: '7' });
  clock.advance(10_001);
  expect(numberIn(await bob.run('damage', { amount: '7' }), 'Library')).toBe(61);
});

test('a form whose target has left never falls on another', async () => {
  const { ann, bob } = await openGame();
  await ann.add('Death Baron');
  await ann.add('Walking Corpse');
  const [first, second] = await Promise.all([ann.open('Remove'), bob.open('Remove')]);
  await publicly(ann.actor.submit(first, { target: 'Death Baron 2/2 · A' }));
  expect(await privately(bob.actor.submit(second, { target: 'Death Baron 2/2 · A' }))).toMatch(/no longer|left/);
  expect(numberIn(await ann.run('status'), 'Graveyard')).toBe(1);
});

test("a block from the last combat does not fall on this one's attackers", async () => {
  const { ann, bob } = await openGame();
  await ann.stack('Walking Corpse', 'Walking Corpse');
  const old = await ann.tap(/^End turn/);
  await ann.tap(/^Take/);
  await ann.tap(/^End turn/);
  await privately(bob.press('Block A', old));
  expect(offers(await ann.run('status'), /^Take 4/)).toBe(true);
});
