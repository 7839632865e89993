import type { CardType, Color, Keyword } from './card.js';

/** Relative to the controller of the ability. */
export type Side = 'you' | 'opponents' | 'all';

export type Stat = 'power' | 'toughness' | 'manaValue';

export type Filter =
  | { readonly is: 'type'; readonly type: CardType }
  | { readonly is: 'subtype'; readonly subtype: string }
  | { readonly is: 'color'; readonly color: Color }
  | { readonly is: 'named'; readonly name: string }
  | { readonly is: 'keyword'; readonly keyword: Keyword }
  /** With a counter of any kind, unless one is given. */
  | { readonly is: 'countered'; readonly counter?: string }
  /** Relative to the ability's `it`: that very object, or one that shares a creature type or its name. */
  | { readonly is: 'it' | 'kin' | 'namesake' }
  /** Its power against that of the ability's `it`. */
  | { readonly is: 'weaker' | 'stronger' }
  /** A test that only the players can make, of their own cards. None of the Horde's passes it. */
  | { readonly is: 'told'; readonly text: string }
  | { readonly is: 'basic' }
  | { readonly is: 'stat'; readonly stat: Stat; readonly min?: number; readonly max?: number }
  | { readonly is: 'self' | 'token' | 'legendary' | 'colorless' | 'multicolored' | 'attacking' | 'tapped' }
  | { readonly is: 'not'; readonly filter: Filter }
  /** `all` of nothing matches anything. */
  | { readonly is: 'all' | 'any'; readonly filters: readonly Filter[] };

/** "Zombies you control", "creature cards in all graveyards". */
export interface Group {
  readonly side: Side;
  readonly filter: Filter;
  /** The battlefield unless given. */
  readonly zone?: 'graveyard';
}

/** What an effect acts on. `it` is the object that triggered the ability, or whatever the last effect acted on. */
export type Subject =
  /** It is followed to the graveyard, unless it must be `inPlay`. */
  | { readonly pick: 'self' | 'it'; readonly inPlay?: boolean }
  | { readonly pick: 'each'; readonly group: Group }
  /** `one` is chosen without targeting. A spell cannot be cast without its `target`, unless that is `optional`. */
  | {
      readonly pick: 'target' | 'one';
      readonly group: Group;
      readonly count?: number;
      readonly optional?: boolean;
      readonly random?: boolean;
    };

/**
 * `defender` is the player being attacked, and `active` the one whose turn it is. `that-player` is one whom only the
 * table knows, such as the controller of a creature that was destroyed.
 */
export type Who = 'you' | 'each-opponent' | 'target-opponent' | 'each-player' | 'defender' | 'active' | 'that-player';

export type Amount =
  | number
  /** `event` is the trigger's "that much"; `result` is how much the last effect did; `kicks` is times kicked. */
  | { readonly of: 'x' | 'event' | 'result' | 'kicks' | 'opponents' | 'life' | 'hand' }
  /** `spells` is the Horde's spells this turn; `card-types` is how many there are among the cards in its graveyard. */
  | { readonly of: 'spells' | 'card-types' }
  /** The teammates of the player being attacked. */
  | { readonly of: 'other-defenders' }
  | { readonly of: 'count'; readonly group: Group }
  | { readonly of: 'stat'; readonly stat: Stat; readonly subject: 'self' | 'it' }
  | { readonly of: 'greatest' | 'total'; readonly stat: Stat; readonly group: Group }
  | { readonly of: 'counters'; readonly counter: string; readonly subject: 'self' | 'it' }
  | { readonly of: 'devotion'; readonly color: Color }
  | { readonly of: 'sum'; readonly amounts: readonly Amount[] }
  | { readonly of: 'times'; readonly amount: Amount; readonly factor: number }
  | { readonly of: 'half'; readonly amount: Amount; readonly round: 'up' | 'down' };

export type Condition =
  /** `cast` is "if you cast it". `attacked` and `bloodied` (an opponent was dealt damage) are about this turn. */
  | { readonly if: 'kicked' | 'your-turn' | 'cast' | 'attacked' | 'bloodied' }
  /** A creature of the Horde's died this turn. */
  | { readonly if: 'died' }
  /** It came under the Horde's control since its last upkeep began. */
  | { readonly if: 'new' }
  /** The Horde pays this mana, as far as its rule set lets it. */
  | { readonly if: 'pays'; readonly mana: string; readonly times?: Amount }
  | { readonly if: 'more'; readonly amount: Amount; readonly than: Amount }
  | { readonly if: 'all' | 'any'; readonly conditions: readonly Condition[] }
  | { readonly if: 'at-least'; readonly amount: Amount; readonly least: number }
  | { readonly if: 'matches'; readonly subject: 'self' | 'it'; readonly filter: Filter }
  | { readonly if: 'not'; readonly condition: Condition };

/** Whether the amount counts any of the opponents' cards, which the bot cannot see. */
export function countsUnseen(amount: Amount): boolean {
  if (typeof amount === 'number') return false;
  if ('group' in amount) return amount.group.side !== 'you';
  if ('amounts' in amount) return amount.amounts.some(countsUnseen);
  return 'amount' in amount && countsUnseen(amount.amount);
}

/** Whether nothing but the ability's own source can match. */
export function onlySelf(filter: Filter): boolean {
  return filter.is === 'self' || (filter.is === 'all' && filter.filters.some(onlySelf));
}
