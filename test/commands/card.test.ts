import { describe, expect, test } from 'vitest';
import { BUILT_IN_CARDS } from '../../src/cards/index.js';
import { choicesOf, messageOf } from '../../src/practice/discord/index.js';
import { openBot, privately, textOf } from '../support/bot.js';
import { catalogueOf, invented, inventedToken } from '../support/scryfall-catalogue.js';

const picture = (name: string) => ({ image_uris: { normal: `https://pictures.invalid/${name}.jpg` } });
const CARDS = [
  invented('Moonlit Bear', { oracle_text: 'Hum a *tune* to @everyone.', ...picture('bear') }),
  invented('Moonlit Boar', { oracle_text: '{1}: Hum a tune.' }),
  invented('Éclair Golem'),
  invented('Day Hare // Night Hare', {
    layout: 'transform',
    card_faces: [invented('Day Hare', picture('day')), invented('Night Hare', picture('night'))],
  }),
  invented('Wordy Sage', { oracle_text: `${'*_'.repeat(900)}\n`.repeat(40) }),
  invented('Death Baron', { oracle_text: 'Invented words for the Baron.', ...picture('baron') }),
  invented('Newt', { oracle_text: 'The card.' }),
  inventedToken('Newt', { oracle_text: 'The token.' }),
];

async function lookUp(cards: object[] | undefined) {
  const { ann } = await openBot({ games: { catalogue: cards && (await catalogueOf(cards)) } });
  const card = (name: string) => privately(ann.type('card', { name }));
  const pictureOf = async (name: string) => (await messageOf(ann.type('card', { name }))).embeds[0].image?.url;
  const complete = async (name: string) =>
    (await choicesOf(ann.actor.autocomplete('horde card', { name }, 'name'))).map(({ value }) => value);
  return { ann, card, pictureOf, complete };
}

describe('with no catalogue', () => {
  test('a built-in card is told in our own words, through a typo too', async () => {
    const { card, complete } = await lookUp(undefined);
    expect(await card('deth baron')).toMatch(/^Death Baron[^]*\+1\/\+1[^]*Support in classic: auto[^]*as Death Baron/);
    expect(await complete('deth bar')).toEqual(['Death Baron']);
  });

  test('another card is refused with the way to get it', async () => {
    expect(await (await lookUp(undefined)).card('Moonlit Bear')).toMatch(/No built-in card.*horde cards sync/);
  });

  test('every built-in card can be shown', async () => {
    const { card } = await lookUp(undefined);
    for (const { name } of BUILT_IN_CARDS) expect(await card(name)).toContain('Support in classic');
  });
});

describe('with a catalogue', () => {
  test('a card shows its picture, its text as text, and that the bot cannot run it', async () => {
    const { card, pictureOf } = await lookUp(CARDS);
    expect(await card('moonlit bear')).toMatch(/> Hum a \\\*tune\\\* to @\u200beveryone[^]*classic: manual/);
    expect(await pictureOf('moonlit bear')).toBe('https://pictures.invalid/bear.jpg');
  });

  test('a built-in card keeps its definition and gains its printing', async () => {
    const { card } = await lookUp(CARDS);
    expect(await card('Death Baron')).toMatch(/Invented words[^]*\+1\/\+1[^]*classic: auto/);
  });

  test("support follows the channel's rules", async () => {
    const { ann, card } = await lookUp(CARDS);
    expect(await card('Moonlit Boar')).toMatch(/Never used in classic[^]*classic: auto/);
    await ann.run('start', { rules: 'wilds', players: 2 });
    expect(await card('Moonlit Boar')).toContain('wilds: manual');
  });

  test('and its house rules, in a lobby and in a game', async () => {
    const { ann, card } = await lookUp(CARDS);
    for (const players of [{}, { players: 2 }]) {
      await ann.run('start', { house: 'activates, rising', ...players });
      expect(await card('Moonlit Boar')).toContain('classic with activates: manual');
    }
  });

  test('a back face shows its own picture, and a token needs the word when a card has its name', async () => {
    const { card, pictureOf } = await lookUp(CARDS);
    expect(await pictureOf('night hare')).toBe('https://pictures.invalid/night.jpg');
    expect([await card('newt'), await card('newt token')].join()).toMatch(/> The card[^]*> The token/);
  });

  test("a card can be looked at as a player's, by a button too", async () => {
    const { ann } = await lookUp([
      invented('Moonlit Leech', { oracle_text: 'Whenever another creature dies, each opponent loses 7 life.' }),
      invented('Moonlit Cub'),
    ]);
    const asHordes = await messageOf(ann.type('card', { name: 'Moonlit Leech' }));
    expect(await privately(ann.press('As my card', asHordes))).toMatch(/the Horde loses 7 life[^]*as yours: auto/);
    expect(await privately(ann.type('card', { name: 'Moonlit Cub', side: 'players' }))).toContain('touches neither');
  });

  test('a typo that fits two cards asks which', async () => {
    expect(await (await lookUp(CARDS)).card('Moonlit Baar')).toMatch(/Did you mean: Moonlit Bear; Moonlit Boar\?/);
  });

  test('completion forgives accents and typos', async () => {
    const { complete } = await lookUp(CARDS);
    expect([await complete('eclair'), await complete('monlit b')]).toEqual([
      ['Éclair Golem'],
      ['Moonlit Bear', 'Moonlit Boar'],
    ]);
  });

  test("any length of text fits Discord's limits", async () => {
    const { ann } = await lookUp(CARDS);
    expect(textOf(await messageOf(ann.type('card', { name: 'Wordy Sage' })))).toContain('classic: manual');
  });
});
