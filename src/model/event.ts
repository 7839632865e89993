import type { Ability } from './ability.js';
import type { OurEvent } from './move.js';
import type { Aim } from './aim.js';
import type { Alteration, Duration } from './alteration.js';
import type { CombatEvent, CombatNotice } from './combat.js';
import type { Effect } from './effect.js';
import type { LastingEffect } from './emblem.js';
import type { Reason } from './objection.js';
import type { Topic } from './prompt.js';
import type { Referents } from './referents.js';
import type { Place, Result, Seat } from './state.js';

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

/** A moment that the recap tells of, with the definitions of its cards. */
export interface Milestone {
  readonly what: 'boss' | 'boss-falls' | 'last-stand';
  readonly defs: readonly number[];
}

/** `source` is always the definition of the card that did it, and every `text` and `why` is plain text. */
export type GameEvent =
  | CombatEvent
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
      readonly from: Place;
      readonly x?: number;
      readonly kicked?: boolean;
      readonly why?: string;
    }
  /** A player casts their own card, or plays a land. */
  | {
      readonly type: 'played';
      readonly def: number;
      readonly seat?: number;
      readonly x?: number;
      readonly kicked?: boolean;
      readonly overloaded?: boolean;
      readonly modes?: readonly string[];
    }
  /** A player activates or sets off an ability of their permanent. */
  | {
      readonly type: 'used';
      readonly def: number;
      readonly ability: Ability;
      readonly x?: number;
      readonly times: number;
    }
  /** Something happened to unseen cards of the players'. `noticed` is whether anything was set off. */
  | { readonly type: 'ours'; readonly event: OurEvent; readonly count: number; readonly noticed: boolean }
  /** Creatures that the players named, or that a named card made, have entered on their side. */
  | { readonly type: 'arrived'; readonly def: number; readonly count: number; readonly power: number }
  /** A player's permanent stays on the bot's table. `on` is the definition of what it is attached to. */
  | { readonly type: 'stays'; readonly def: number; readonly on?: number }
  | { readonly type: 'unusable'; readonly def: number; readonly why: string }
  /** `ability` is its place on the card, and lies past the end for one that it was granted. */
  | { readonly type: 'activated'; readonly def: number; readonly ability: number; times: number }
  /**
   * `from` is absent for tokens being made and creatures taken from players. From the battlefield to the graveyard is
   * dying, made tokens included. `cards` is empty between hidden zones.
   */
  | {
      readonly type: 'moved';
      readonly from?: Place;
      readonly to: Place;
      readonly position?: 'top' | 'bottom' | 'shuffle';
      readonly cause: Cause;
      readonly cards: readonly Tally[];
      readonly count: number;
      readonly tapped?: boolean;
      readonly source?: number;
      readonly why?: string;
    }
  | { readonly type: 'shuffled' }
  | { readonly type: 'shown'; readonly zone: Place; readonly cards: readonly Tally[] }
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
      readonly means?: Referents;
      times: number;
    }
  /** `source` is given for a card that a player named. */
  | {
      readonly type: 'horde-damaged';
      readonly amount: number;
      readonly sources: number;
      readonly infect: boolean;
      readonly source?: number;
    }
  /** A card that a player named, or else a report of its life, makes the Horde gain or lose life, other than by damage. */
  | { readonly type: 'horde-life'; readonly change: number; readonly source?: number }
  /** `seat` is absent when the total is shared. */
  | {
      readonly type: 'life' | 'poison';
      readonly seat?: number;
      change: number;
      total: number;
      readonly cause: 'combat' | 'effect' | 'report';
      readonly damage?: boolean;
      readonly source?: number;
      /** The cards that dealt this combat damage, each counting what it dealt. */
      readonly dealers?: readonly Tally[];
    }
  /** `aside` is those of them that were sent at a planeswalker, and not at the defender. */
  | {
      readonly type: 'attack';
      readonly count: number;
      readonly damage: number;
      readonly defender?: number;
      readonly aside?: readonly { readonly walker: string; readonly seat?: number; readonly count: number }[];
    }
  | { readonly type: 'blocked'; readonly def: number; readonly count: number; readonly killed: number }
  | { readonly type: 'walker'; readonly name: string; readonly loyalty: number; readonly damage?: number }
  | { readonly type: 'seat'; readonly seat: number; readonly status: Seat['status'] }
  | { readonly type: 'effect'; readonly effect: LastingEffect; readonly ended?: boolean }
  /** One of the rule set's counters, by its name on the panel. */
  | {
      readonly type: 'counter';
      readonly label: string;
      readonly change: number;
      readonly total: number;
      readonly why?: string;
    }
  /** A default broke a tie that the players may break. The same move with `askTies` asks instead. */
  | { readonly type: 'tie'; readonly topic: Topic; readonly source?: number; readonly taken: string }
  /** A counterspell took the game back to this spell. What follows replaces what was shown after it. */
  | { readonly type: 'rewound'; readonly def: number }
  /** `warning` is for what the players must not miss. With `order`, they have to do it to their own cards. */
  | {
      readonly type: 'note';
      readonly text: string;
      readonly warning?: boolean;
      readonly order?: boolean;
      readonly milestone?: Milestone;
    }
  /** Something that the table may have to put right. All but `goad-lasts` are warnings. */
  | { readonly type: 'notice'; readonly notice: Notice }
  | { readonly type: 'over'; readonly result: Result };

/** Whether it has the players change their own cards, which the bot cannot do or take back. */
export function isOrder(event: GameEvent): boolean {
  if (event.type === 'notice') return event.notice.about === 'yours-to-do' || event.notice.about === 'back';
  return event.type === 'instruction' || (event.type === 'note' && event.order === true);
}

export type PermanentChange =
  | { readonly kind: 'damage'; readonly amount: number }
  /** Its amounts are numbers. */
  | { readonly kind: 'modify'; readonly alteration: Alteration; readonly until: Duration }
  | { readonly kind: 'counters'; readonly counter: string; readonly count: number }
  /** `to` is the definition of its host. */
  | { readonly kind: 'attach'; readonly to: number }
  /** `steal` is a change of control to a player, and `return` one to the Horde, which is `seize` for a card of theirs. */
  | { readonly kind: Status | 'steal' | 'seize' | 'return' | 'indestructible' | 'prevented' };

/** `free` ends a lock, a goad and all that was set for good. `shield` is one of regeneration. */
export type Status =
  | 'tap'
  | 'untap'
  | 'freeze'
  | 'skip-untap'
  | 'lock'
  | 'free'
  | 'goad'
  | 'shield'
  | 'regenerated'
  | 'phase-out'
  | 'phase-in';

export type Notice =
  | CombatNotice
  /** A report that was waiting on a question no longer fits the game. */
  | { readonly about: 'dropped'; readonly reason: Reason }
  /** A goaded creature attacks this seat. */
  | { readonly about: 'goaded'; readonly def: number; readonly seat: number }
  | { readonly about: 'goad-lasts' }
  /** The players took an amount of their own, which left these out. */
  | { readonly about: 'own-amount'; readonly skipped: 'walkers' | 'infect' }
  /** A seat has left, and the bot cannot tell whether these were its player's. */
  | { readonly about: 'leftovers'; readonly seat: number; readonly what: 'stolen' | 'taken' | 'effect' | 'walker' }
  /** The planeswalker that this seat has was changed, though another was named. */
  | { readonly about: 'others-walker'; readonly name: string; readonly seat: number }
  /** An extra turn that was meant for this seat may go to another. */
  | { readonly about: 'whose-turn'; readonly seat: number }
  /** A fog has stopped the damage of these attackers too, though it cannot be prevented. */
  | { readonly about: 'past-fog'; readonly names: readonly string[] }
  /** For a while, the abilities of the Horde's emblem hold for the players too. */
  | { readonly about: 'binds'; readonly def: number; readonly until: Duration }
  /** A creature that the Horde had taken is the players' again, with what outlasts that. */
  | {
      readonly about: 'back';
      readonly def: number;
      readonly counters: Readonly<Record<string, number>>;
      readonly alterations: readonly Alteration[];
    }
  /** A reported sweeper may also have hit this card, which the players control. */
  | { readonly about: 'also-yours'; readonly def: number }
  /** A target was named for a card whose unread text seemed to be all the player's own. */
  | { readonly about: 'not-aimed'; readonly def: number }
  /** The card has unread text for when it is cast or used in some other way. */
  | { readonly about: 'other-way'; readonly def: number }
  /** One of the Horde's cards, which a player controls, does this to their own paper cards. */
  | { readonly about: 'yours-to-do'; readonly def: number; readonly effect: Effect; readonly times: number }
  /** So many of this card's triggers were more than the bot can hold, and did not run. */
  | { readonly about: 'too-many-triggers'; readonly def: number; readonly count: number };
