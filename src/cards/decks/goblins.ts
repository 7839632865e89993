import { listOf, type BuiltInDeck } from '../dsl/decks.js';
import { zombie } from '../library/tokens.js';
import { ZOMBIE_CARDS } from '../library/zombies.js';

export const goblins: BuiltInDeck = {
  name: 'goblins',
  summary: '',
  list: () => listOf(ZOMBIE_CARDS, [[60, zombie], ...ZOMBIE_CARDS.map((card) => [2, card] as const)]),
};
