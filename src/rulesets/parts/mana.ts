import { activations } from '../../engine/activation.js';
import type { Part, Slots } from '../../engine/rules.js';
import type { Color } from '../../model/card.js';
import { payableWith } from '../../model/mana.js';

const UNLIMITED: Slots['mana'] = {
  makes: () => true,
  pays: () => true,
  affords: () => Infinity,
  kicks: () => true,
  x: () => 0,
};

/** Pays everything, or everything that one colour can. X is the deck's, else `creatureX` on a creature, else 0. */
export function unlimitedMana({ creatureX, color }: { readonly creatureX: number; readonly color?: Color }): Part {
  const makes = (mana: string): boolean => color === undefined || payableWith(mana, color);
  return {
    settings: { 'creature-x': creatureX },
    slots: {
      mana: {
        ...UNLIMITED,
        makes,
        kicks: (_, mana) => makes(mana),
        x: (game, card) => card.x ?? (card.types.includes('creature') ? game.setting('creature-x') : 0),
      },
    },
  };
}

/** Pays what is demanded of it, and nothing optional. */
export function manaForTaxesOnly(): Part {
  return { slots: { mana: { ...UNLIMITED, kicks: () => false } } };
}

/** Every cost is 0 and standing taxes count as paid, but a one-off demand for mana cannot be met. */
export function freeSpellsNoMana(): Part {
  return { slots: { mana: { ...UNLIMITED, pays: () => false } } };
}

export function activatesEachOnce(): Part {
  return {
    step(game, step) {
      if (step === 'main-end')
        game.schedule([...activations(game, 'battlefield', () => 1), ...activations(game, 'graveyard', () => 1)]);
    },
  };
}

/** Regenerates whatever it can, for mana of this colour, and activates nothing else. */
export function regenerates(color: Color): Part {
  return { regeneratesWith: ({ mana, costs }) => costs.length === 0 && payableWith(mana, color) };
}
