import { traitsOf } from '../../engine/layers.js';
import type { Part, Slots } from '../../engine/rules.js';

export function allHaveHaste(): Part {
  return { haste: true };
}

/** A creature that enters with this toughness or less can attack that turn. */
export function smallOnesHaveHaste({ toughness }: { readonly toughness: number }): Part {
  return {
    settings: { 'haste-toughness': toughness },
    moved(game, { to }, card) {
      if (to !== 'battlefield') return;
      const traits = traitsOf(game, card);
      if (traits.creature && traits.toughness <= game.setting('haste-toughness')) card.hasty = true;
    },
  };
}

export function creaturesMayBeAttacked(): Part {
  return { exposesCreatures: true };
}

export function blocks(blocking: Slots['blocking']): Part {
  return { slots: { blocking } };
}
