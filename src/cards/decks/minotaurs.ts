import { listOf, type BuiltInDeck } from '../dsl/decks.js';
import { MINOTAUR_CARDS } from '../library/minotaurs.js';

export const minotaurs: BuiltInDeck = {
  name: 'minotaurs',
  summary: 'Battle the Horde: hasty Minotaurs, and artifacts that reward you for breaking them.',
  list: () =>
    listOf(MINOTAUR_CARDS, [
      [15, 'Minotaur Younghorn'],
      [10, 'Minotaur Goreseeker'],
      [10, 'Phoberos Reaver'],
      [4, 'Reckless Minotaur'],
      [4, "Mogis's Chosen"],
      [2, 'Consuming Rage'],
      [2, 'Descend on the Prey'],
      [2, 'Intervention of Keranos'],
      [2, 'Touch of the Horned God'],
      [2, 'Unquenchable Fury'],
      [1, 'Altar of Mogis'],
      [1, 'Massacre Totem'],
      [2, 'Plundered Statue'],
      [2, 'Refreshing Elixir'],
      [1, 'Vitality Salve'],
    ]),
};
