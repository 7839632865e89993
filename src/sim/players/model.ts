/**
 * Every number of the scripted players. They describe a casual Commander deck, were chosen before any win rate was
 * seen, and are the same against every deck. docs/difficulty.md explains them: change both together.
 */

/** `cost` is mana. A `reach` of `any` removes noncreature permanents too. */
export type PlayerCard =
  | { readonly kind: 'land' }
  | { readonly kind: 'ramp' | 'draw' | 'gear'; readonly cost: number; readonly gives: number }
  | { readonly kind: 'wipe'; readonly cost: number; readonly how: 'destroy' | 'exile' }
  | {
      readonly kind: 'removal';
      readonly cost: number;
      readonly how: 'destroy' | 'exile';
      readonly reach: 'creatures' | 'any';
    }
  | CreatureCard;

export interface CreatureCard {
  readonly kind: 'creature';
  readonly cost: number;
  readonly power: number;
  readonly toughness: number;
  readonly flying: boolean;
}

function creature(cost: number, power: number, toughness: number, flying = false): CreatureCard {
  return { kind: 'creature', cost, power, toughness, flying };
}

/** The usual template: 37 lands, 10 ramp, 8 draw, 8 removal, 3 wipes, 28 creatures and 5 cards that improve them. */
const LIST: readonly (readonly [number, PlayerCard])[] = [
  [37, { kind: 'land' }],
  [10, { kind: 'ramp', cost: 2, gives: 1 }],
  [8, { kind: 'draw', cost: 3, gives: 2 }],
  [5, { kind: 'gear', cost: 3, gives: 2 }],
  [3, { kind: 'removal', cost: 2, how: 'destroy', reach: 'creatures' }],
  [2, { kind: 'removal', cost: 2, how: 'exile', reach: 'creatures' }],
  [3, { kind: 'removal', cost: 3, how: 'destroy', reach: 'any' }],
  [2, { kind: 'wipe', cost: 5, how: 'destroy' }],
  [1, { kind: 'wipe', cost: 6, how: 'exile' }],
  [2, creature(1, 1, 1)],
  [6, creature(2, 2, 2)],
  [5, creature(3, 3, 3)],
  [2, creature(3, 2, 2, true)],
  [4, creature(4, 4, 4)],
  [1, creature(4, 3, 3, true)],
  [2, creature(5, 5, 5)],
  [2, creature(5, 4, 4, true)],
  [2, creature(6, 6, 6)],
  [1, creature(6, 5, 5, true)],
  [1, creature(7, 7, 7)],
];

export const MODEL = {
  deck: LIST.flatMap(([count, card]) => new Array<PlayerCard>(count).fill(card)),
  commander: creature(4, 4, 4),
  commanderTax: 2,
  colors: 2,
  hand: 7,
  /** An opening hand with fewer or more lands is drawn again, once. */
  keepsLands: { least: 2, most: 5 },
  /** A Tool from a Backpack, cast with spare mana. */
  tool: { kind: 'gear', cost: 2, gives: 1 },
  /** New attackers that a team expects each Horde turn, and keeps blockers home for. */
  expectedWave: 2,
  /** Removal waits for a card this dangerous, unless the players are in danger or the library is empty. */
  worthRemoving: 5,
  /** A wipe waits until the Horde has this much more power than the players, for each player. */
  wipeDeficit: 4,
  /** Below this share of their starting life they trade creatures off, and spend removal on anything. */
  lowLife: 0.5,
  /** They throw creatures in the way to stay above this life. */
  lastLife: 5,
  /** With this many lands out, more are spare, and are discarded where that lowers the Threat Level. */
  enoughLands: 5,
  /** A game is unfinished once each player has had this many turns. */
  turnCap: 50,
} as const;
