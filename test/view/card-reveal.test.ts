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

test("a wave shows its nontoken card large with its text, and nothing of the library's", async () => {
  const { ann, pictures } = await game('2 Zombie\n1 Death Baron\n5 Plague Wind');
  expect(pictures()).toEqual([]);
  const panel = await ann.run('next');
  expect(panel.embeds[0].image?.url).toBe(address('baron'));
  expect(textOf(panel)).toContain('> Words of baron.');
  expect(JSON.stringify(panel.embeds)).not.toMatch(/wind/i);
});

test('a wave of tokens alone shows the token of that colour', async () => {
  const { ann, pictures } = await game('3 Zombie');
  await ann.run('next');
  expect(pictures()).toEqual([address('zombie')]);
});

test("a waiting spell shows its picture and text beside the bot's words", async () => {
  const { ann, pictures } = await game('1 Zombie\n1 Plague Wind\n5 Death Baron');
  const box = (await ann.run('next')).embeds.at(-1);
  expect(box?.title).toMatch(/Plague Wind.*resolve or counter/);
  expect(box?.description).toMatch(/destroy[^]*> Words of wind\./i);
  expect(pictures()).toEqual([address('wind')]);
});

test('a card that was added by hand has its printing too, but not while it is in the library', async () => {
  const { ann, pictures } = await game('9 Zombie');
  await ann.stack('Death Baron');
  expect(pictures()).toEqual([]);
  await ann.run('next');
  expect(pictures()).toEqual([address('baron')]);
});

test("a long panel shrinks the picture and cuts the text within Discord's limits", async () => {
  const { ann } = await game('1 Bad Moon\n5 Zombie');
  for (let size = 1; size <= 14; size++) await ann.add(`${size}/${size} Beast`);
  const [main] = (await ann.run('next')).embeds;
  expect([main.image, main.thumbnail?.url]).toEqual([undefined, address('moon')]);
  expect(main.description?.split('\n').filter((line) => line.startsWith('>')).length).toBeLessThanOrEqual(6);
});

test('a card that the catalogue lacks is revealed as before', async () => {
  const { ann, pictures } = await game('1 Death Baron\n5 Zombie', [invented('Bear')]);
  expect(textOf(await ann.run('next'))).toContain('Death Baron');
  expect(pictures()).toEqual([]);
});
