import { describe, expect, test } from 'vitest';
import type { CardDef } from '../../src/model/card.js';
import { compileCard } from '../../src/oracle/index.js';
import { describeCard } from '../../src/view/words/cards.js';
import { scenario, type Board } from '../support/scenario.js';
import { brute, charm, rite, support } from './invented.js';

const casting = (card: CardDef, board: Board = {}) =>
  scenario('classic', { ...board, library: [card, '30 Filler'] }).hordeTurn();

describe("the Horde's own turn is never asked about", () => {
  test('it knows that it played no card from exile', () => {
    const watch = charm(
      "At the beginning of your end step, if you didn't play a card from exile this turn, each opponent loses 3 life.",
    );
    const game = scenario('classic', { battlefield: [watch], players: 1 });
    const life = game.life;
    expect(game.hordeTurn().life).toBe(Number(life) - 3);
  });

  test('"another" leaves out the card itself', () => {
    const card = brute(
      'When Brute enters, if another Beast entered the battlefield under your control this turn, put a +1/+1 counter on Brute.',
    );
    expect(casting(card).battlefield).toEqual(['Brute 2/2']);
    const game = scenario('classic', { library: ['Beast 3/3', card, '30 Filler'] }).hordeTurn();
    expect(game.battlefield).toContain('Brute 3/3');
  });

  test('a creature fills one place in a party', () => {
    const both = brute('', { name: 'Both', type_line: 'Creature — Cleric Rogue' });
    const cleric = brute('', { name: 'Cleric', type_line: 'Creature — Cleric' });
    const card = brute('Brute enters with a +1/+1 counter on it for each creature in your party.');
    expect(casting(card, { battlefield: [both] }).battlefield).toContain('Brute 3/3');
    expect(casting(card, { battlefield: [both, cleric, cleric] }).battlefield).toContain('Brute 4/4');
  });

  test('what it does not keep is flagged', () => {
    expect(support(brute('When Brute enters, if you whistled this turn, draw a card.'))).toBe('assisted');
  });
});

test('an Aura that takes control goes to the graveyard when no creature is described', () => {
  const leash = compileCard({
    name: 'Leash',
    mana_cost: '{U}',
    type_line: 'Enchantment — Aura',
    oracle_text: 'Enchant Ox\nYou control enchanted creature.',
  });
  const game = casting(leash).answer('yes');
  expect(game.question?.ask).toBe('steal');
  game.next();
  expect([game.battlefield, game.graveyard]).toEqual([[], ['Leash']]);
});

describe('a planeswalker', () => {
  const walker = compileCard({
    name: 'Walker',
    mana_cost: '{4}',
    type_line: 'Planeswalker',
    loyalty: '5',
    oracle_text: '+1: Create a 1/1 green Ox creature token.\n-2: Destroy all creatures with toughness 5 or greater.',
  });

  test("does not sweep away the Horde's own creature", () => {
    expect(casting(walker, { battlefield: ['Wurm 6/6'] }).battlefield).toEqual(
      expect.arrayContaining(['Wurm 6/6', 'Ox 1/1']),
    );
  });

  test('sweeps when it has nothing to lose', () => {
    const game = casting(walker, { battlefield: ['Zombie'] });
    expect([game.instructions.length, game.battlefield.includes('Ox 1/1')]).toEqual([1, false]);
  });
});

test('a search that finds nothing says so', () => {
  const game = casting(rite('Search your library for an Ox card, put it into your hand, then shuffle.'));
  expect(game.notes).toContain('Rite finds nothing');
});

test.each([
  [
    'Roll a d20.\n1—9 | Draw a card.\n10—19 | Draw two cards.\n20 | Draw seven cards.',
    /Roll a d20; on 1 to 9, .*; on 10 to 19, .*; on 20, /,
  ],
  [
    'Exile the top seven cards of your library. You may play them this turn.',
    /The Horde exiles its top 7 cards, and casts them this turn if it can\./,
  ],
])('%s is described plainly', (text, words) => {
  expect(describeCard(rite(text)).join(' ')).toMatch(words);
});
