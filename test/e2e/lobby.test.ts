import { expect, test } from 'vitest';
import { numberIn, openBot, openGame, privately, textOf } from '../support/bot.js';

test('a lobby seats those who join, and begins a classic game for them', async () => {
  const { ann, bob, player } = await openBot();
  const lobby = await ann.run('start');
  expect(await privately(bob.press(/^Begin/))).toContain('Join');
  await bob.tap('Join');
  expect(await privately(bob.press('Join'))).toContain('seat 2');
  const joined = await player('Cat').tap('Join');
  expect(joined.id).toBe(lobby.id);
  expect(textOf(joined)).toContain('Ann, Bob, Cat');

  const panel = await bob.tap(/^Begin/);
  expect(['Life', 'Library', 'Graveyard'].map((name) => numberIn(panel, name))).toEqual([60, 100, 0]);
  expect(await privately(ann.press(/^Begin/, joined))).toContain('Bob');
});

test("the lobby's selects and its Hold switch set up the game", async () => {
  const { ann } = await openBot();
  await ann.run('start');
  await ann.pick(/Ravaging Wilds/);
  await ann.pick(/^shielded-setup/);
  await ann.pick(/^Hold/);
  const panel = await ann.tap(/^Begin/);
  expect(numberIn(panel, 'Life')).toBe(30);
  expect(textOf(panel)).toContain('Threat 1');
  expect(panel.selects[0]!.options.map(({ label }) => label)).toContain('Hold: on');
  expect(await privately(ann.type('damage', { amount: '5', sources: 1 }))).toMatch(/setup/);
});

test('the first to act take the free seats, and the next may only look or ask to join', async () => {
  const { discord, bob, player } = await openGame();
  const cat = player('Cat');
  await bob.tap(/^Ping/);
  expect(await privately(cat.press(/^Ping/))).toContain('do:join');
  expect(await privately(cat.press('Details'))).toContain('board');
  await cat.run('player', { do: 'join' });
  await bob.tap('Let them join');
  await discord.settled();
  expect(numberIn(await cat.tap(/^Ping/), 'Graveyard')).toBe(2);
});

test('a running game is not overwritten, and ending it takes a seat or Manage Messages', async () => {
  const { discord, ann, player } = await openGame({ players: 1 });
  expect(await privately(ann.type('start', { players: 3 }))).toContain('/horde game end');
  expect(await privately(player('Cat').type('game end'))).toContain('Manage Messages');
  await player('Mod', discord.channel, { manageMessages: true }).run('game end');
  expect(numberIn(await ann.run('start', { players: 3 }), 'Life')).toBe(60);
});
