import { expect, test } from 'vitest';
import { inTurnOf, withReader } from '../../commands/reader/thread.js';
import { messageOf, modalOf } from '../../src/practice/discord/index.js';
import { numberIn, openBot, openGame, privately, textOf, type Player } from '../support/bot.js';
import { catalogueOf, invented } from '../support/scryfall-catalogue.js';

const NAMES = Array.from({ length: 20 }, (_, index) => `Bear ${index}`);
const LIST = NAMES.map((name) => `1 ${name}`).join('\n');
const catalogue = await catalogueOf([
  ...NAMES.map((name) => invented(name)),
  invented('Odd Bear', { oracle_text: 'Juggle thrice.' }),
]);

const attach = (player: Player, name: string, data: string, more = {}) =>
  player.type('deck import', { name, file: { name: 'list.txt', data }, ...more });

/** Keeps the reading thread from everyone else, until the result is called. */
function holdReader() {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  void withReader(undefined, () => held);
  return release;
}

test("no card of an import, its mending, its export or a player's deck is looked up in the games' thread", async () => {
  const looked: string[] = [];
  const watched = {
    ...catalogue,
    card: (name: string) => (looked.push(name), catalogue.card(name)),
    eachCard: () => (looked.push('every card'), catalogue.eachCard()),
  };
  const { ann } = await openBot({ games: { catalogue: watched } });
  const review = await messageOf(attach(ann, 'Bears', '1 Bear 1\n2 Odd Bear'));
  expect(await privately(ann.press('Save', await messageOf(ann.press(/^Mend/, review))))).toContain('Cards: 3');
  expect((await messageOf(ann.type('deck export', { name: 'Bears' }))).attachments).toHaveLength(1);
  await privately(ann.press('Save', await messageOf(attach(ann, 'Own', LIST, { side: 'players' }))));
  expect(await privately(ann.type('deck show', { name: 'Own' }))).toContain('Bear 12');
  expect(looked).toEqual([]);
});

test('games go on while eight imports wait, and each then gets its own review', async () => {
  const { ann, player, discord } = await openGame({}, { games: { catalogue } });
  const release = holdReader();
  const importers = Array.from({ length: 8 }, (_, index) => player(`Importer ${index}`, discord.addChannel()));
  const answers = await Promise.all(importers.map((each, index) => attach(each, 'Bears', `${index + 2} Bear 1`)));
  expect(numberIn(await ann.tap(/^Ping/), 'Library')).toBe(74);
  release();
  for (const [index, answer] of answers.entries()) expect(await privately(answer)).toContain(`${index + 2} cards`);
});

test("a review's press that has to wait is still made, and one that opens a form says to try again", async () => {
  const { ann } = await openBot({ games: { catalogue } });
  const review = await messageOf(attach(ann, 'Bears', '2 Bear 1\n1 Nonesuch'));
  const release = holdReader();
  const [drop, form] = await Promise.all([ann.press(/^Drop 1/, review), ann.choose(/^Line 1:/, review)]);
  release();
  expect(await privately(form)).toContain('Try again');
  const dropped = await messageOf(drop);
  expect(textOf(dropped)).not.toContain('to fix or drop');
  await modalOf(ann.choose(/^Line 1:/, dropped));
});

test("one user's queue is short, and lets another's work by", async () => {
  const order: string[] = [];
  const read = (user: string) => inTurnOf(user, () => withReader(undefined, async () => order.push(user)));
  const results = await Promise.allSettled([...Array.from({ length: 11 }, () => read('a')), read('b')]);
  expect(order.join('')).toBe(`ab${'a'.repeat(9)}`);
  expect(results[10]).toMatchObject({ reason: { message: expect.stringContaining('nothing was done') } });
});
