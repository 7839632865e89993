import { findBuiltInDeck } from '../../src/cards/index.js';
import { scenario, type Board, type Listed } from '../support/scenario.js';

/** The deck and the boards for a challenge deck's tests. Each board is the `usual` one but for what it gives. */
export function challenge(rules: string, usual: Board = {}) {
  const entries = findBuiltInDeck(rules)!.list(1);
  const table = (board: Board = {}) => scenario(rules, { ...usual, ...board });
  return {
    entries,
    deck: entries.map(({ count, card }): Listed => [count, card]),
    table,
    /** Its first turn, with these cards on top of some that do nothing. */
    casting: (cards: Listed[], board: Board = {}) => table({ ...board, library: [...cards, '20 Filler'] }).hordeTurn(),
  };
}
