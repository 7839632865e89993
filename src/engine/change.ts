import type { Cause } from '../model/event.js';
import type { Permanent, Zone } from '../model/state.js';

/** Whose effect it is. `rule` is the rule set's own doing, such as milling for damage. */
export type Actor = 'horde' | 'players' | 'rule';

/** One card's zone change. Parts may edit it before it happens. */
export interface ZoneMove {
  readonly card: Permanent;
  /** Absent for a token being made or a creature taken from a player. */
  readonly from?: Zone;
  to: Zone;
  cause: Cause;
  readonly by: Actor;
  /** In the library. The top unless given. */
  position?: 'top' | 'bottom' | 'shuffle';
  tapped?: boolean;
  attacking?: boolean;
  counters?: Readonly<Record<string, number>>;
  cancelled?: boolean;
  readonly source?: number;
  why?: string;
}

export type Change =
  /** All at once. */
  | { readonly kind: 'move'; readonly moves: readonly ZoneMove[] }
  | { readonly kind: 'mill' | 'draw' | 'discard'; readonly count: number; readonly by: Actor; readonly source?: number }
  | { readonly kind: 'shuffle' }
  | { readonly kind: 'damage-horde'; readonly amount: number; readonly sources: number; readonly infect: boolean }
  | { readonly kind: 'horde-life'; readonly change: number }
  /** `seat` is absent when the total is shared. */
  | {
      readonly kind: 'life' | 'poison';
      readonly seat?: number;
      readonly change: number;
      readonly cause: 'combat' | 'effect' | 'report';
      readonly damage?: boolean;
      readonly source?: number;
    };

/** A zone change that is the same for several cards. */
export type Passage = Omit<ZoneMove, 'card' | 'cancelled'>;

/** Spelt out, not spread, for the reason that `newCard` gives. */
export function moveOf(card: Permanent, passage: Passage): ZoneMove {
  const { from, to, cause, by, position, tapped, attacking, counters, source, why } = passage;
  return { card, from, to, cause, by, position, tapped, attacking, counters, source, why, cancelled: false };
}
