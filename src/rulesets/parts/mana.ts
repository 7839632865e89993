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

interface Unlimited {
  readonly creatureX: number;
  readonly color?: Color;
  /** Whether a card that has an X of its own is cast with that. */
  readonly ownX?: boolean;
}

/** Pays everything, or everything that one colour can. X is `creatureX` on a creature, and otherwise 0. */
export function unlimitedMana({ creatureX, color, ownX = true }: Unlimited): Part {
  const makes = (mana: string): boolean => color === undefined || payableWith(mana, color);
  return {
    settings: { 'creature-x': creatureX },
    slots: {
      mana: {
        ...UNLIMITED,
        makes,
        kicks: (_, mana) => makes(mana),
        x: (game, card) =>
          (ownX ? card.x : undefined) ?? (card.types.includes('creature') ? game.setting('creature-x') : 0),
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
