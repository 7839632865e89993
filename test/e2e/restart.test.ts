import { expect, test } from 'vitest';
import { numberIn, offers, openGame, privately, publicly, textOf } from '../support/bot.js';

test('in mid-combat, the blocks are kept and the old buttons and an open form still work', async () => {
  const { ann, bob, restart } = await openGame();
  await ann.stack('Zombie', 'Zombie', 'Zombie', 'Zombie', 'Walking Corpse');
  await ann.tap(/^End turn/);
  const before = await ann.tap('Kill A');
  const form = await bob.open(before.buttons.find(({ label }) => label === 'Block…')!.custom_id!);

  await restart();
  expect(await ann.press('Block B', before)).toMatchObject({ kind: 'update' });
  await publicly(bob.actor.submit(form, { count: '2' }));
  const after = await ann.tap('Take 2 ▶');
  expect([numberIn(after, 'Life'), numberIn(after, 'Graveyard')]).toEqual([38, 1]);
});

test('during a question, the old answer buttons work once', async () => {
  const { ann, bob, restart } = await openGame();
  await ann.stack('Syphon Flesh');
  await ann.tap(/^End turn/);
  const asking = await ann.tap(/^Resolve/);
  expect(textOf(asking)).toMatch(/how many/i);

  await restart();
  const answered = await bob.tap('2', asking);
  expect(textOf(answered)).toContain('2× Zombie 2/2');
  expect(offers(answered, /^Take 4/)).toBe(true);
  expect(await privately(ann.press('1', asking))).toContain('Bob');
});

test('undo reaches back past a restart, and the same cards come again', async () => {
  const { ann, restart } = await openGame();
  const first = await ann.tap(/^End turn/);
  await restart();
  expect(numberIn(await ann.tap('Undo'), 'Library')).toBe(75);
  expect(textOf(await ann.tap(/^End turn/))).toBe(textOf(first));
});
