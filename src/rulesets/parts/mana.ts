import { activations } from '../../engine/activation.js';
import { playersOrder } from '../../engine/choose.js';
import type { Game } from '../../engine/game.js';
import type { Part, Slots } from '../../engine/rules.js';
import type { Color } from '../../model/card.js';
import type { Frame } from '../../model/frame.js';
import { payableWith } from '../../model/mana.js';
import { task } from './casting.js';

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

function inPlayersOrder(game: Game, uses: readonly Frame[]): Frame[] {
  const { battlefield, graveyard } = game.state.zones;
  const names = new Map([...battlefield, ...graveyard].map((card) => [card.id, game.defOf(card).name]));
  const nameOf = (use: Frame): string | undefined => (use.do === 'activate' ? names.get(use.id) : undefined);
  return playersOrder(game, uses, nameOf, 'Whose ability is used next?', 'board order');
}

/** When casting ends, each ability then on the battlefield or in the graveyard is used once. */
export function activatesEachOnce(): Part {
  return {
    activates: true,
    step(game, step) {
      if (step === 'main-end') game.schedule([task('activate-each')]);
    },
    tasks: {
      'activate-each'(game) {
        const uses = [...activations(game, 'battlefield', () => 1), ...activations(game, 'graveyard', () => 1)];
        game.schedule(inPlayersOrder(game, uses));
      },
    },
  };
}

/** Regenerates whatever it can, for mana of this colour, and activates nothing else. */
export function regenerates(color: Color): Part {
  return { regeneratesWith: ({ mana, costs }) => costs.length === 0 && payableWith(mana, color) };
}
