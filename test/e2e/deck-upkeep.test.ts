import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openHorde } from '../../commands/index.js';
import { messageOf, modalOf, type Message } from '../../src/practice/discord/index.js';
import { cataloguePath, openCatalogue, type Progress } from '../../src/scryfall/index.js';
import { screenText } from '../../src/view/index.js';
import { labelsOf, openBot, privately, textOf, type Player } from '../support/bot.js';
import { catalogueOf, invented, inventedToken, newDatabasePath } from '../support/scryfall-catalogue.js';

const CARDS = [
  invented('Moss Bear'),
  invented('Tin Bear'),
  invented('Odd Bear', { oracle_text: 'Trample\nWhen this creature enters, juggle thrice.' }),
  invented('Frail Bear', { oracle_text: 'Sacrifice this creature unless you juggle.' }),
  ...['G', 'R'].map((color) => inventedToken('Beast', { power: '4', toughness: '4', colors: [color] })),
  inventedToken('Beast', { power: '3', toughness: '3' }),
];
const catalogue = await catalogueOf(CARDS);

async function paste(player: Player, name: string, list: string) {
  return messageOf(player.actor.submit(await modalOf(player.type('deck import', { name })), { list }));
}

const chosen = (player: Player, review: Message, line: number) => player.choose(new RegExp(`^Line ${line}:`), review);

test('a card is rewritten in the review, says so in play, and keeps its rewrite when the deck is reopened', async () => {
  const { ann } = await openBot({ games: { catalogue } });
  const page = await messageOf(chosen(ann, await paste(ann, 'Bears', '60 Odd Bear'), 1));
  expect(textOf(page)).toMatch(/enters, ▸\*\*juggle\*\* thrice/);
  const rewrite = async (text: string) => ann.actor.submit(await ann.open(/^Rewrite/, page), { text });
  expect(await privately(rewrite('Flying\nWhen it yodels, draw a card.'))).toMatch(
    /Line 1: The rewrite stops at "(it|yodels)"/,
  );
  const done = await messageOf(rewrite('5/5 Flying\nWhen this creature enters, each opponent loses 2 life.'));
  expect(textOf(done)).toMatch(/rewritten[^]*5\/5[^]*The bot runs all of it/);
  await ann.press('Save', await messageOf(ann.press('◀ Review', done)));

  await ann.run('start', { deck: 'Bears', players: 1, setup_turns: 1, seed: 1 });
  expect(textOf(await ann.tap(/^End turn/))).toMatch(/Odd Bear ✎[^]*Odd Bear 5\/5.*rewritten/);
  expect(await privately(ann.type('card', { name: 'Odd Bear' }))).toContain('rewritten in this deck');
  const reopened = await messageOf(ann.type('deck reopen', { name: 'bears' }));
  expect(textOf(reopened)).toContain('60× Odd Bear = 5/5 Flying');
  expect(labelsOf(reopened)).toContain('Save and replace');
});

test('one press mends every card, and the deck exports as a list', async () => {
  const { ann } = await openBot({ games: { catalogue } });
  const review = await messageOf(
    ann.press('Mend 2 lines', await paste(ann, 'Bears', '2 Odd Bear\n3 Frail Bear\n1 Moss Bear')),
  );
  expect(textOf(review)).toMatch(
    /6 auto, 0 assisted, 0 manual[^]*Dropped from Odd Bear[^]*Swapped Frail Bear for Tin Bear/,
  );
  await ann.press('Save', review);
  const [file] = (await messageOf(ann.type('deck export', { name: 'Bears' }))).attachments;
  expect([file!.name, file!.data.toString()]).toEqual(['Bears.txt', '2 Odd Bear = Trample\n3 Tin Bear\n1 Moss Bear\n']);
});

test('one card loses its unread text, or is swapped', async () => {
  const { ann } = await openBot({ games: { catalogue } });
  const page = await messageOf(chosen(ann, await paste(ann, 'Bears', '2 Odd Bear\n1 Moss Bear'), 1));
  const dropped = await messageOf(ann.press('Drop that text', page));
  expect(textOf(dropped)).toMatch(/Odd Bear, rewritten[^]*rample/);
  expect(textOf(await messageOf(ann.press('Swap the card', dropped)))).toContain('Line 1 · Tin Bear');
});

test('a line that was made a token stays one when its count changes, and the review outlives a restart', async () => {
  const { ann, restart } = await openBot({ games: { catalogue } });
  let review = await paste(ann, 'Bears', '2 Moss Bear');
  review = await messageOf(ann.actor.submit(await modalOf(chosen(ann, review, 1)), { do: 'token' }));
  await ann.actor.submit(await ann.open(/^Change a line/, review), { line: '1', text: '7 Moss Bear' });
  await restart();
  expect(await privately(ann.type('deck list'))).toContain('Not saved yet: Bears');
  expect(await privately(ann.type('deck reopen', { name: 'Bears' }))).toContain('7 cards, 7 of them tokens');
});

test('a deleted deck does not start its sibling', async () => {
  const { ann } = await openBot();
  await ann.press('Save', await paste(ann, 'Night 2', '9 Zombie'));
  for (const deck of ['Night', 'Night 3'])
    expect(await privately(ann.type('start', { deck }))).toContain('There is no deck');
});

test('a described token is looked up, with a choice among those that fit', async () => {
  const { ann } = await openBot({ games: { catalogue } });
  const page = await messageOf(ann.type('card', { name: '4/4 Beast token' }));
  expect(textOf(page)).toMatch(/4\/4[^]*2 different tokens/);
  expect(textOf(await messageOf(ann.choose(/4\/4 red Beast/, page)))).toMatch(/red/i);
});

test('a review with no catalogue fetches it in one press, shows how far it is, and goes on', async () => {
  const databasePath = newDatabasePath();
  let release = () => {};
  async function fetchCatalogue(onProgress: (progress: Progress) => void) {
    onProgress({ bytes: 1, size: 2, cards: 3 });
    await new Promise<void>((resolve) => (release = resolve));
    await catalogueOf(CARDS, databasePath);
  }
  const { ann } = await openBot({ games: { catalogue: openCatalogue(cataloguePath(databasePath)), fetchCatalogue } });
  const review = await paste(ann, 'Bears', '2 Moss Bear\n1 Tin Bear');
  expect(textOf(review)).not.toContain('cards sync');
  const answer = await ann.press('Fetch the cards', review);
  const latest = () => textOf(ann.actor.messages.at(-1)!);
  await expect.poll(latest).toContain('Fetching the cards');
  release();
  await expect.poll(latest).toContain('3 cards, 0 of them tokens');
  expect(answer.kind).toBe('deferred');
});

function openTable(databasePath: string, cards = catalogue) {
  const horde = openHorde({ databasePath, catalogue: cards });
  async function run(id: string, command: string, options: Record<string, string | number | boolean>) {
    const caller = { channel: 'c', guild: 'g', user: { id, name: id }, manageMessages: id === 'Mod' };
    const first = horde.run({ ...caller, interaction: crypto.randomUUID() }, { command, options });
    const reply = first.kind === 'slow' ? await first.finish() : first;
    return 'screen' in reply ? screenText(reply.screen) : JSON.stringify(reply);
  }
  return { horde, run };
}

test("a moderator is told whose deck they replace, and it stays its owner's", async () => {
  const { horde, run } = openTable(':memory:');
  await run('Ann', 'deck paste', { name: 'Bears', list: '2 Moss Bear' });
  await run('Ann', 'deck save', { draft: 1 });
  expect(await run('Bob', 'deck reopen', { name: 'Bears' })).toContain('Only Ann');
  expect(await run('Mod', 'deck paste', { name: 'Bears', list: '3 Tin Bear' })).toContain("Ann's deck");
  await run('Mod', 'deck save', { draft: 2, replace: true });
  expect(await run('Ann', 'deck delete', { name: 'Bears' })).toContain('Deleted');
  horde.close();
});

test('a deck that another compiler saved is read again by the sweep, unless its list no longer reads', async () => {
  const databasePath = newDatabasePath();
  const first = openTable(databasePath);
  for (const [index, list] of ['2 Odd Bear', '1 Odd Bear\n1 Tin Bear'].entries()) {
    await first.run('Ann', 'deck paste', { name: `Deck ${index}`, list });
    await first.run('Ann', 'deck save', { draft: index + 1 });
  }
  first.horde.close();
  const db = new Sqlite(databasePath);
  db.exec("update decks set compiler = ''");
  db.close();

  const { horde, run } = openTable(databasePath, await catalogueOf([invented('Odd Bear', { oracle_text: 'Trample' })]));
  expect(await run('Ann', 'deck show', { name: 'Deck 0' })).toContain('Odd Bear · assisted');
  while (await horde.recompileDeck());
  expect(await run('Ann', 'deck show', { name: 'Deck 0' })).toContain('Odd Bear · auto');
  expect(await run('Ann', 'deck show', { name: 'Deck 1' })).toMatch(/Odd Bear · assisted[^]*Tin Bear/);
  horde.close();
});
