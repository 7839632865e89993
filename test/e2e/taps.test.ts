import { expect, test } from 'vitest';
import { numberIn, offers, openGame, publicly, textOf } from '../support/bot.js';

/** Every press and every submitted form is one tap, and is counted by the answers that Discord saw. */
async function facing(zombies: number, toMill = 0) {
  const game = await openGame({ life: 100 });
  await game.ann.add('Zombie', zombies);
  await game.ann.stack(...Array(toMill).fill('Zombie'), 'Endless Ranks of the Dead');
  const answers = () => game.discord.requests.filter(({ path }) => path.endsWith('/callback')).length;
  const before = answers();
  async function taps() {
    await game.discord.settled();
    expect(offers(game.ann.panel, /^End turn/)).toBe(true);
    return answers() - before;
  }
  return { ...game, taps };
}

test('a quiet round takes 2 taps', async () => {
  const { ann, taps } = await facing(3);
  await ann.tap(/^End turn/);
  expect(numberIn(await ann.tap(/^Take/), 'Life')).toBe(94);
  expect(await taps()).toBe(2);
});

test('dealing 7, blocking and killing three Zombies and taking the rest takes at most 8', async () => {
  const { ann, bob, taps } = await facing(5, 7);
  await publicly(ann.actor.submit(await ann.open('Damage'), { amount: '7' }));
  await ann.tap(/^End turn/);
  for (const player of [ann, bob, ann]) await player.tap('Kill A');
  const panel = await bob.tap(/^Take/);
  expect([numberIn(panel, 'Life'), numberIn(panel, 'Graveyard')]).toEqual([96, 7]);
  expect(textOf(panel)).toContain('2× Zombie 2/2');
  expect(await taps()).toBeLessThanOrEqual(8);
});

test('40 Zombies, of which 12 are blocked and 7 die, take at most 5', async () => {
  const { ann, taps } = await facing(40);
  await ann.tap(/^End turn/);
  await publicly(ann.actor.submit(await ann.open('Block…'), { count: '12', killed: '7' }));
  const panel = await ann.tap(/^Take/);
  expect(numberIn(panel, 'Life')).toBe(100 - 28 * 2);
  expect(textOf(panel)).toContain('33× Zombie 2/2');
  expect(await taps()).toBeLessThanOrEqual(5);
});
