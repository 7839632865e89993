import { expect, test } from 'vitest';
import { openBot, openGame, privately, textOf } from '../support/bot.js';

test.each(['status', 'next', 'take', 'undo', 'game end'])('%s with no game says how to start one', async (command) => {
  const { discord, ann } = await openBot();
  expect(await privately(ann.type(command))).toMatch(/no game.*\/horde start/);
  expect(discord.channel.messages).toEqual([]);
});

test.each([
  [{ players: 9 }, /4/],
  [{ rules: 'chess' }, /chess.*classic/],
  [{ rules: 'wilds', house: 'horde-life' }, /horde-life/],
  [{ deck: 'nonesuch' }, /nonesuch.*zombies/],
])('start with %j is refused, and starts nothing', async (options, said) => {
  const { ann } = await openBot();
  expect(await privately(ann.type('start', options))).toMatch(said);
  expect(await privately(ann.type('status'))).toContain('no game');
});

test.each([
  ['damage', { amount: '-3' }, /-3.*whole numbers/],
  ['damage', { amount: 'lots' }, /lots.*whole numbers/],
  ['life', { change: 'some' }, /some.*\+4/],
  ['remove', { target: 'Llanowar Elves' }, /Llanowar Elves.*Walking Corpse/],
  ['remove', { target: 'Walking' }, /Walking Corpse.*Walking Dead|Walking Dead.*Walking Corpse/],
  ['remove', { target: 'Walking Corpse', count: 2 }, /1.*Walking Corpse/],
  ['remove', { target: 'Walking Corpse', count: -1 }, /count.*-1/],
  ['take', {}, /attack.*\/horde next/],
  ['block', { attacker: 'Walking Corpse' }, /attack/],
  ['counter', {}, /no spell/],
])('%s %j is refused privately, and changes nothing', async (command, options, said) => {
  const { ann } = await openGame();
  await ann.add('Walking Corpse');
  const before = await ann.add('Walking Dead');
  expect(await privately(ann.type(command, options))).toMatch(said);
  // Undo is stale after any later step, so its working shows that none was made.
  expect(textOf(await ann.tap('Undo', before))).not.toMatch(/Walking Dead 1\/1/);
});

test('more blocks than attackers are refused, typed or pressed', async () => {
  const { ann, bob } = await openGame();
  await ann.stack('Zombie', 'Zombie', 'Walking Corpse');
  const attack = await ann.tap(/^End turn/);
  expect(await privately(ann.type('block', { attacker: 'Zombie', count: 3 }))).toMatch(/2.*Zombie|Zombie.*2/);
  await ann.tap('Block B');
  expect(await privately(bob.press('Block B', attack))).toMatch(/blocked/);
  await ann.tap('Take 4 ▶');
});

test('a number that is no number is refused in a form too', async () => {
  const { ann } = await openGame();
  await ann.add('Zombie');
  expect(await privately(ann.actor.submit(await ann.open('Remove'), { count: 'two' }))).toMatch(/whole number.*two/);
});

test("a button from the channel's last game does nothing to this one", async () => {
  const { ann } = await openGame();
  const old = ann.panel;
  await ann.run('game end');
  await ann.run('start', { players: 2 });
  expect(await privately(ann.press(/^End turn/, old))).toMatch(/another game.*\/horde status/);
});
