import type { Aim } from './aim.js';
import type { Keyword } from './card.js';
import type { Effect } from './effect.js';
import type { Result, Seat, TableEffect, Zone } from './state.js';

/** Cards of one definition. Events name no hidden card: where cards are hidden, they give only a count. */
export interface Tally {
  readonly def: number;
  count: number;
}

export type Cause =
  | 'reveal'
  | 'cast'
  | 'resolve'
  | 'counter'
  | 'unusable'
  | 'create'
  | 'destroy'
  | 'damage'
  | 'toughness'
  | 'legend'
  | 'sacrifice'
  | 'exile'
  | 'bounce'
  | 'tuck'
  | 'mill'
  | 'draw'
  | 'discard'
  | 'reanimate'
  | 'take'
  | 'rule'
  | 'fix';

/** `source` is always the definition of the card that did it, and every `text` and `why` is plain text. */
export type GameEvent =
  | {
      readonly type: 'turn';
      readonly side: 'players' | 'horde';
      readonly number: number;
      readonly seat?: number;
      readonly extra?: boolean;
    }
  /** A land is played instead. `why` gives the reason for X or a kicker. */
  | {
      readonly type: 'cast';
      readonly def: number;
      readonly from: Zone;
      readonly x?: number;
      readonly kicked?: boolean;
      readonly why?: string;
    }
  | { readonly type: 'unusable'; readonly def: number; readonly why: string }
  /** `ability` is its place on the card, and lies past the end for one that it was granted. */
  | { readonly type: 'activated'; readonly def: number; readonly ability: number; times: number }
  /**
   * `from` is absent for tokens being made and creatures taken from players. From the battlefield to the graveyard is
   * dying, made tokens included. `cards` is empty between hidden zones.
   */
  | {
      readonly type: 'moved';
      readonly from?: Zone;
      readonly to: Zone;
      readonly position?: 'top' | 'bottom' | 'shuffle';
      readonly cause: Cause;
      readonly cards: readonly Tally[];
      readonly count: number;
      readonly tapped?: boolean;
      readonly source?: number;
      readonly why?: string;
    }
  | { readonly type: 'shuffled' }
  | { readonly type: 'shown'; readonly zone: Zone; readonly cards: readonly Tally[] }
  /** Something happened to permanents that stay where they are. */
  | {
      readonly type: 'changed';
      readonly cards: readonly Tally[];
      readonly change: PermanentChange;
      readonly source?: number;
    }
  /** The players do `effect` to their own cards, `times` over. Its amounts are numbers. */
  | {
      readonly type: 'instruction';
      readonly source: number;
      readonly effect: Effect;
      readonly aim: Aim;
      /** The player it falls on, where it is one and life is not shared. */
      readonly seat?: number;
      times: number;
    }
  | { readonly type: 'horde-damaged'; readonly amount: number; readonly sources: number; readonly infect: boolean }
  /** `seat` is absent when the total is shared. */
  | {
      readonly type: 'life' | 'poison';
      readonly seat?: number;
      change: number;
      total: number;
      readonly cause: 'combat' | 'effect' | 'report';
      readonly damage?: boolean;
      readonly source?: number;
    }
  | { readonly type: 'attack'; readonly count: number; readonly damage: number; readonly defender?: number }
  | { readonly type: 'blocked'; readonly def: number; readonly count: number; readonly killed: number }
  | { readonly type: 'walker'; readonly name: string; readonly loyalty: number; readonly damage?: number }
  | { readonly type: 'seat'; readonly seat: number; readonly status: Seat['status'] }
  | { readonly type: 'effect'; readonly effect: TableEffect; readonly ended?: boolean }
  /** One of the rule set's counters, by its name on the panel. */
  | {
      readonly type: 'counter';
      readonly label: string;
      readonly change: number;
      readonly total: number;
      readonly why?: string;
    }
  /** A default broke a tie that the players may break. The same move with `askTies` asks instead. */
  | { readonly type: 'tie'; readonly text: string }
  /** A counterspell took the game back to this spell. What follows replaces what was shown after it. */
  | { readonly type: 'rewound'; readonly def: number }
  /** `warning` is for what the players must not miss. */
  | { readonly type: 'note'; readonly text: string; readonly warning?: boolean }
  | { readonly type: 'over'; readonly result: Result };

export type PermanentChange =
  | { readonly kind: 'damage'; readonly amount: number }
  | { readonly kind: 'pump'; readonly power: number; readonly toughness: number; readonly grant: readonly Keyword[] }
  | { readonly kind: 'counters'; readonly counter: string; readonly count: number }
  | { readonly kind: 'set'; readonly power: number; readonly toughness: number }
  | {
      readonly kind:
        | 'tap'
        | 'untap'
        | 'freeze'
        | 'blank'
        | 'lock'
        | 'free'
        | 'goad'
        | 'steal'
        | 'return'
        | 'shield'
        | 'regenerated'
        | 'indestructible';
    };
