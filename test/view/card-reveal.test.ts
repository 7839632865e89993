import { expect, test } from 'vitest';
import { openBot, textOf } from '../support/bot.js';
import { readList } from '../support/deck-reading.js';
import { catalogueOf, invented, inventedToken } from '../support/scryfall-catalogue.js';

const address = (name: string) => `https://pictures.invalid/${name}.jpg`;
const printed = (name: string, oracle_text = `Words of ${name}.`) => ({
  oracle_text,
  image_uris: { normal: address(name) },
});
const CARDS = [
  invented('Death Baron', printed('baron')),
  invented('Plague Wind', printed('wind')),
  invented('Bad Moon', printed('moon', `${'*_'.repeat(900)}\n`.repeat(40))),
  inventedToken('Zombie', { colors: ['W'], ...printed('white-zombie', '') }),
  inventedToken('Zombie', { colors: ['B'], ...printed('zombie', '') }),
];

async function game(list: string, cards: object[] = CARDS) {
  const deck = { name: 'test', entries: readList(list).entries };
  const { ann } = await openBot({ games: { deck, stacked: true, catalogue: await catalogueOf(cards) } });
  await ann.run('start', { players: 1, setup_turns: 1 });
  const pictures = () => ann.panel.embeds.flatMap(({ image, thumbnail }) => (image ?? thumbnail)?.url ?? []);
  return { ann, pictures };
}

test("a wave quotes its nontoken card, and nothing of the library's", async () => {
  const { ann } = await game('2 Zombie\n1 Death Baron\n5 Plague Wind');
  const panel = await ann.run('next');
  expect(panel.embeds[0].description).toContain('> Words of baron.');
  expect(JSON.stringify(panel.embeds)).not.toMatch(/wind/i);
});

test("a waiting spell has its picture and text in the story, and the bot's words in the live part", async () => {
  const { ann, pictures } = await game('1 Zombie\n1 Plague Wind\n5 Death Baron');
  const [story, live] = (await ann.run('next')).embeds;
  expect(live?.description).toMatch(/Plague Wind: resolve or counter[^]*destroy/i);
  expect(story?.description).toContain('> Words of wind.');
  expect(pictures()).toEqual([address('wind')]);
});

test('a card that was added by hand has its printing too, but not while it is in the library', async () => {
  const { ann } = await game('9 Zombie');
  await ann.stack('Death Baron');
  expect(textOf(ann.panel)).not.toContain('Words of');
  expect(textOf(await ann.run('next'))).toContain('Words of baron');
});

test("a long text is cut within Discord's limits", async () => {
  const { ann } = await game('1 Bad Moon\n5 Zombie');
  const [story] = (await ann.run('next')).embeds;
  expect(story.description).toContain('see /horde card');
  expect(story.description?.split('\n').filter((line) => line.startsWith('>')).length).toBeLessThanOrEqual(6);
});

test('a card that the catalogue lacks is revealed as before', async () => {
  const { ann, pictures } = await game('1 Death Baron\n5 Zombie', [invented('Bear')]);
  expect(textOf(await ann.run('next'))).toContain('Death Baron');
  expect(pictures()).toEqual([]);
});
