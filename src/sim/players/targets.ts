import { creaturesOfAll } from '../match.js';
import { matches, type Traits } from '../../engine/index.js';
import type { Aim } from '../../model/aim.js';
import type { CardType } from '../../model/card.js';
import type { Filter } from '../../model/selector.js';
import { takeAny, type Dice } from '../dice.js';
import { MODEL } from './model.js';
import { powerOf, toughnessOf, type Creature, type Holding, type Player } from './player.js';

/** One of the players' permanents. */
export type Target = Creature | { readonly owner: Player; readonly holding: Holding };

const BLANK: Traits = {
  name: '',
  types: [],
  subtypes: [],
  colors: [],
  keywords: [],
  abilities: [],
  creature: false,
  everyType: false,
  blank: false,
  legendary: false,
  token: false,
  manaValue: 0,
  power: 0,
  toughness: 0,
};

/** The least missed first. */
const HOLDINGS: readonly (readonly [Holding, CardType])[] = [
  ['gear', 'enchantment'],
  ['ramp', 'artifact'],
  ['lands', 'land'],
];

function fitsType(filter: Filter, type: CardType): boolean {
  return matches(filter, { id: 0, def: 0 }, { ...BLANK, types: [type] });
}

/** The players' creatures have their owner's first colour, and no creature type. */
export function fits(filter: Filter, creature: Creature): boolean {
  const { card, owner, tapped } = creature;
  return matches(
    filter,
    { id: 0, def: 0, tapped },
    {
      ...BLANK,
      types: ['creature'],
      creature: true,
      colors: owner.colors.slice(0, 1),
      keywords: card.flying ? ['flying'] : [],
      legendary: card === MODEL.commander,
      manaValue: card.cost,
      power: powerOf(creature),
      toughness: toughnessOf(creature),
    },
  );
}

export function targetsOf(players: readonly Player[], filter: Filter): Target[] {
  const targets: Target[] = creaturesOfAll(players).filter((each) => fits(filter, each));
  for (const [holding, type] of HOLDINGS) {
    if (!fitsType(filter, type)) continue;
    for (const owner of players) for (let left = owner[holding]; left > 0; left--) targets.push({ owner, holding });
  }
  return targets;
}

function worth(target: Target): number {
  return 'card' in target ? target.power + target.toughness : 1;
}

/** Picks as the rule set says. With the choice, the players give up what they will miss least. */
export function aimed<T extends Target>(targets: readonly T[], count: number, aim: Aim, dice: Dice): T[] {
  if (aim !== 'random') {
    const sign = aim === 'your-choice' ? 1 : -1;
    return targets.toSorted((a, b) => sign * (worth(a) - worth(b))).slice(0, count);
  }
  const pool = [...targets];
  return Array.from({ length: Math.min(count, pool.length) }).flatMap(() => takeAny(pool, dice) ?? []);
}
