import { describe, expect, test } from 'vitest';
import type { CardDef } from '../../src/model/card.js';
import { scenario, type Board } from '../support/scenario.js';
import { brute, charm, rite } from './invented.js';

/** Shows the Horde's life gain in the players' total. */
const DRAIN = charm('Whenever you gain life, each opponent loses that much life.');

const ox = (text = '') => brute(text, { name: 'Ox', type_line: 'Creature — Ox', power: '3', toughness: '5' });
const casting = (card: CardDef, { battlefield = [], ...board }: Board = {}) =>
  scenario('classic', { ...board, battlefield: [DRAIN, ...battlefield], library: [card, '30 Filler'] }).hordeTurn();

describe("a number on the Horde's card that may be about either side's cards", () => {
  test("the size of a creature of the players' is asked for", () => {
    const game = casting(brute('When Brute enters, destroy target Ox. You gain life equal to its toughness.'));
    expect(game.answer('yes').question?.text).toContain('toughness');
    expect(game.answer(7).life).toBe(13);
  });

  test('the size of its own is known', () => {
    const watcher = brute('Whenever another Ox enters, you gain life equal to its power.');
    expect(casting(ox(), { battlefield: [watcher] }).life).toBe(17);
  });

  test('a count is taken for each player', () => {
    const game = casting(brute('When Brute enters, each opponent loses 9 life for each Ox they control.'), {
      players: 2,
    });
    expect(game.answer(1).answer(2).life).toBe(40 - 9 - 18);
  });

  describe('the mana value of what it takes from a graveyard', () => {
    const raising = rite(
      "Put target creature card from a graveyard onto the battlefield under your control. You gain life equal to that card's mana value.",
    );

    test('is known for its own', () => {
      const game = casting(raising, { graveyard: [ox()] }).answer('none');
      expect([game.life, game.battlefield]).toEqual([17, ['Charm', 'Ox 3/5']]);
    });

    test("is asked for, for one of the players'", () => {
      const game = casting(raising).answer('Angel 4/4 flying');
      expect(game.question?.text).toContain('mana value');
      expect([game.answer(5).life, game.battlefield]).toEqual([15, ['Charm', 'Angel 4/4']]);
    });
  });
});

test("damage from another source has that source's lifelink", () => {
  const watcher = brute('Whenever another Ox you control enters, it deals 4 damage to each opponent.');
  const lives = [ox(), ox('Lifelink')].map((card) => casting(card, { battlefield: [watcher] }).life);
  expect(lives).toEqual([16, 12]);
});
