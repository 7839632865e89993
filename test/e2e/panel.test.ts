import { expect, test } from 'vitest';
import { choicesOf, messageOf } from '../../src/practice/discord/index.js';
import { numberIn, offers, openBot, openGame, publicly, textOf } from '../support/bot.js';

test('targets autocomplete from the live board, and a choice can be sent back', async () => {
  const { ann } = await openGame();
  await ann.add('Zombie', 3);
  await ann.add('Death Baron');
  const complete = (target: string) => choicesOf(ann.actor.autocomplete('horde remove', { target }, 'target'));
  expect(await complete('')).toHaveLength(2);
  const [baron, ...others] = await complete('bar');
  expect([baron?.name, others]).toEqual([expect.stringContaining('Death Baron'), []]);
  await ann.run('remove', { target: baron!.value });
  expect((await complete('')).map(({ name }) => name)).toEqual([expect.stringContaining('Zombie')]);
});

test('with no game, rule sets autocomplete and targets do not', async () => {
  const { ann } = await openBot();
  expect(await choicesOf(ann.actor.autocomplete('horde remove', {}, 'target'))).toEqual([]);
  const rules = await choicesOf(ann.actor.autocomplete('horde start', {}, 'rules'));
  expect(rules.map(({ value }) => value).sort()).toEqual(
    'classic ffa goblins hydra lich minotaurs solo waves wilds xenagos'.split(' '),
  );
});

test('Details is private, gives reasons, turns in place and never shows the library', async () => {
  const { ann, bob } = await openGame();
  await ann.add('Zombie');
  await ann.add('Death Baron');
  await ann.stack('Walking Corpse', 'Grave Titan');
  await ann.tap(/^Ping/);
  const board = await messageOf(bob.press('Details'));
  expect(board.ephemeral).toBe(true);
  expect(textOf(board)).toMatch(/\+1\/\+1.* from Death Baron/);
  const graveyard = await messageOf(bob.press('Graveyard', board));
  expect(graveyard.id).toBe(board.id);
  expect(textOf(graveyard)).toContain('Walking Corpse');
  const cards = await messageOf(bob.press('Cards', graveyard));
  expect([board, graveyard, cards].map(textOf).join()).not.toContain('Grave Titan');
});

test('Counter goes back to the spell, and keeps the blocks that still make sense', async () => {
  const { ann, bob } = await openGame();
  await ann.stack('Zombie', 'Zombie', 'Death Baron');
  expect(textOf(await ann.tap(/^End turn/))).toContain('3 attack · you lose 8');
  await ann.tap('Block A');
  const panel = await publicly(bob.actor.submit(await bob.open('Counter'), { spell: 'Death Baron' }));
  expect([numberIn(panel, 'Library'), numberIn(panel, 'Graveyard')]).toEqual([75, 1]);
  expect(offers(panel, /^Take 2 /)).toBe(true);
});

test("the Horde stops before a spell that harms the players' cards, and one tap counters it", async () => {
  const { ann } = await openGame();
  await ann.stack('Plague Wind');
  expect(offers(await ann.tap(/^End turn/), /^Resolve/)).toBe(true);
  const panel = await ann.tap('Counter');
  expect(numberIn(panel, 'Graveyard')).toBe(1);
  expect(offers(panel, /^End turn/)).toBe(true);
});

test('a new turn posts a new panel, and the old one loses its buttons', async () => {
  const { discord, ann } = await openGame();
  const old = ann.panel;
  expect((await ann.tap(/^End turn/)).id).not.toBe(old.id);
  await discord.waitFor(() => discord.current(old)?.components.length === 0);
});
