import { listOf, type BuiltInDeck } from '../dsl/decks.js';
import { HYDRA_CARDS } from '../library/hydra.js';

export const hydra: BuiltInDeck = {
  name: 'hydra',
  summary: "Wizards' Face the Hydra: 18 Heads and 42 sorceries, made for the hydra rules.",
  list: () =>
    listOf(HYDRA_CARDS, [
      [11, 'Hydra Head'],
      [4, 'Ravenous Brute Head'],
      [1, 'Savage Vigor Head'],
      [1, 'Shrieking Titan Head'],
      [1, 'Snapping Fang Head'],
      [5, 'Disorienting Glower'],
      [5, 'Distract the Hydra'],
      [4, 'Grown from the Stump'],
      [4, "Hydra's Impenetrable Hide"],
      [3, 'Neck Tangle'],
      [4, 'Noxious Hydra Breath'],
      [2, 'Strike the Weak Spot'],
      [5, 'Swallow the Hero Whole'],
      [4, 'Torn Between Heads'],
      [6, 'Unified Lunge'],
    ]),
};
