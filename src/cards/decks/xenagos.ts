import { listOf, type BuiltInDeck } from '../dsl/decks.js';
import { XENAGOS_CARDS } from '../library/xenagos.js';

export const xenagos: BuiltInDeck = {
  name: 'xenagos',
  summary: 'Defeat a God: Xenagos, and the Revelers who keep him immortal.',
  list: () =>
    listOf(XENAGOS_CARDS, [
      [1, 'Xenagos Ascended'],
      [16, 'Ecstatic Piper'],
      [6, 'Rollicking Throng'],
      [4, 'Pheres-Band Revelers'],
      [2, 'Maddened Oread'],
      [2, 'Serpent Dancers'],
      [2, 'Wild Maenads'],
      [7, 'Impulsive Charge'],
      [2, 'Impulsive Destruction'],
      [4, 'Impulsive Return'],
      [2, 'Rip to Pieces'],
      [3, "Xenagos's Scorn"],
      [5, "Xenagos's Strike"],
      [2, 'Dance of Flame'],
      [2, 'Dance of Panic'],
    ]),
};
