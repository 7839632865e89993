import { describe, expect, test } from 'vitest';
import { CHALLENGE_CARDS, findBuiltInCard, findBuiltInDeck } from '../../src/cards/index.js';
import { Shelf } from '../../src/decks/shelf.js';
import { withPrinted } from '../../src/scryfall/index.js';
import { sourceOf } from '../../src/table/decks/source.js';
import { table } from '../rules/table.js';
import { catalogueOf, invented } from '../support/scryfall-catalogue.js';

const FURY = 'Unquenchable Fury';
const AURA = invented(FURY, {
  type_line: 'Enchantment — Aura',
  oracle_text: 'Enchant creature\nEnchanted creature gets -1/-0.',
  power: undefined,
  toughness: undefined,
});
const SHIFTER = invented('Shifter', {
  type_line: 'Creature — Shapeshifter',
  oracle_text: 'Changeling\nWhenever another creature dies, you gain 1 life.',
});

const playing = async (rules: string, cards: readonly object[] = [AURA]) => ({
  start: `rules:${rules}`,
  shuffled: findBuiltInDeck(rules)!.list(1),
  catalogue: await catalogueOf(cards),
});

function shown(game: ReturnType<typeof table>, line: string) {
  game.play(line);
  return game.panel;
}

test('no challenge card holds printed text, or is found as an ordinary card', () => {
  expect(CHALLENGE_CARDS.length).toBeGreaterThan(0);
  expect(CHALLENGE_CARDS.filter(({ name, printed }) => printed ?? findBuiltInCard(name))).toEqual([]);
});

describe('a name that an ordinary card has too', () => {
  test("means that card in a user's list, and nothing without the catalogue", async () => {
    expect(new Shelf(sourceOf(await catalogueOf([AURA]))).card(FURY)?.card.subtypes).toEqual(['Aura']);
    expect(new Shelf().card(FURY)).toBeUndefined();
  });

  test("never gives the challenge card that card's text or picture", async () => {
    const fury = CHALLENGE_CARDS.find(({ name }) => name === FURY)!;
    expect(withPrinted(await catalogueOf([AURA]), fury)).toBe(fury);
  });

  test('means that card when a player casts it, even against the challenge deck', async () => {
    const game = table(await playing('minotaurs'));
    game.play('fix do:add card:Minotaur Goreseeker');
    game.play(`cast card:${FURY} target:Minotaur Goreseeker`);
    expect(game.sizes('Minotaur Goreseeker')).toEqual(['2/2']);
  });

  test("is looked up as the game's own card, or as the ordinary one for a player or another deck", async () => {
    const game = table(await playing('minotaurs'));
    expect(shown(game, `card name:${FURY}`)).toMatch(/Sorcery[^]*menace/);
    expect(shown(game, `card name:${FURY}`)).not.toContain('Enchant');
    expect(shown(game, `card name:${FURY} side:players`)).toContain('Enchanted creature');
    expect(shown(table({ catalogue: await catalogueOf([AURA]) }), `card name:${FURY}`)).toContain('Aura');
  });
});

test('a challenge card can be looked up in any game', () => {
  expect(shown(table(), 'card name:massacre totem')).toContain('mills 7');
});

describe("the players' own Revelers", () => {
  test('count as none, with a reminder, until the table sets a number', async () => {
    const game = table(await playing('xenagos'));
    game.play('wipe how:destroy');
    expect(game.panel).toMatch(/Xenagos Ascended: counts your cards too/);
    game.play('fix do:set card:Xenagos Ascended value:1');
    expect(shown(game, 'remove target:Xenagos Ascended')).toContain('cannot leave');
    game.play('fix do:set card:Xenagos Ascended value:0');
    expect(shown(game, 'remove target:Xenagos Ascended')).toContain('You win');
  });

  test('shield the God where the bot tracks them', async () => {
    const game = table(await playing('xenagos', [SHIFTER]));
    game.play('wipe how:destroy');
    game.play('cast card:Shifter');
    expect(shown(game, 'remove target:Xenagos Ascended')).toContain('cannot leave');
  });
});
