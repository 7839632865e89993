import type { PlainKeyword } from '../../model/keyword.js';

/**
 * The one thing that a card does, besides being a creature. `destroy`, `exile` and `burn` take a creature, `shatter` an
 * artifact or an enchantment, and `vindicate` anything. `wipe` destroys every creature, `banish` exiles them, and `sweep`
 * damages them. `ping` is a `drain` that gains no life, and `recur` returns a dead creature to the hand.
 */
export type Deed =
  | Removal
  | Wipe
  | 'edict'
  | 'counter'
  | 'fog'
  | 'gain'
  | 'drain'
  | 'ping'
  | 'tokens'
  | 'overrun'
  | 'anthem'
  | 'gear'
  | 'ramp'
  | 'draw'
  | 'recur';

export const REMOVALS = ['destroy', 'exile', 'burn', 'shatter', 'vindicate'] as const;
export type Removal = (typeof REMOVALS)[number];

export const WIPES = ['wipe', 'banish', 'sweep'] as const;
export type Wipe = (typeof WIPES)[number];

export const BODY_KEYWORDS = ['flying', 'reach', 'lifelink', 'deathtouch'] as const satisfies PlainKeyword[];

/** A card of the scripted players'. One that is no land or creature, and `does` nothing, is never cast. */
export interface PlayerCard {
  readonly type: 'land' | 'creature' | 'instant' | 'sorcery' | 'artifact' | 'enchantment' | 'planeswalker';
  readonly cost: number;
  /** A creature's power and toughness. */
  readonly size?: readonly [number, number];
  readonly has?: readonly (typeof BODY_KEYWORDS)[number][];
  readonly does?: Deed;
  /** How much of it: life, damage, mana, cards, tokens or power. It is 1 unless given. */
  readonly by?: number;
  /** The power and toughness of its tokens. */
  readonly token?: number;
  /** It does that in each later turn, for this much mana, instead of once as it is cast. */
  readonly each?: number;
}

export function isRemoval(deed: Deed | undefined): deed is Removal {
  return REMOVALS.some((each) => each === deed);
}

export function isWipe(deed: Deed | undefined): deed is Wipe {
  return WIPES.some((each) => each === deed);
}
