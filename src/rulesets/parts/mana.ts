import type { Slots } from '../../engine/for-parts.js';
import { COLORS } from '../../model/card.js';
import { payableWith } from '../../model/mana.js';
import { definePart, FLAG, oneOf, whole } from '../loading/define-part.js';

const UNLIMITED: Slots['mana'] = {
  makes: () => true,
  pays: () => true,
  affords: () => Infinity,
  kicks: () => true,
  x: () => 0,
};

/** Pays everything, or everything that one colour can. X is `creatureX` on a creature, and otherwise 0. */
export const unlimitedMana = definePart({
  id: 'unlimited-mana',
  params: {
    creatureX: whole(0),
    color: oneOf(COLORS).optional(),
    /** Whether a card that has an X of its own is cast with that. */
    ownX: FLAG.default(true),
  },
  part({ creatureX, color, ownX }) {
    const makes = (mana: string): boolean => color === undefined || payableWith(mana, color);
    return {
      settings: { 'creature-x': creatureX },
      says: { settings: { 'creature-x': (value) => `X is ${value} on its creature spells` } },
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
  },
});

/** Pays what is demanded of it, and nothing optional. */
export const manaForTaxesOnly = definePart({
  id: 'mana-for-taxes-only',
  params: {},
  part: () => ({ slots: { mana: { ...UNLIMITED, kicks: () => false } } }),
});

/** Every cost is 0 and standing taxes count as paid, but a one-off demand for mana cannot be met. */
export const freeSpellsNoMana = definePart({
  id: 'free-spells-no-mana',
  params: {},
  part: () => ({ slots: { mana: { ...UNLIMITED, pays: () => false } } }),
});

/** Its spells are free, and it pays for nothing else: no tax, no demand and no kicker. */
export const paysNothing = definePart({
  id: 'pays-nothing',
  params: {},
  part: () => ({
    slots: { mana: { makes: () => false, pays: () => false, affords: () => 0, kicks: () => false, x: () => 0 } },
  }),
});
