import type { Modification } from '../../model/alteration.js';
import type { Controller, Player } from '../../model/controller.js';
import type { Cause, Status, Tally } from '../../model/event.js';
import type { Permanent } from '../../model/permanent.js';
import type { Zone } from '../../model/state.js';
import type { Traits } from '../statics/traits.js';

/** Whose effect it is. `rule` is the rule set's own doing, such as milling for damage. */
export type Actor = Controller | 'rule';

/** One card's zone change. Parts may edit it before it happens. */
export interface ZoneMove {
  readonly card: Permanent;
  /** Absent for a token being made, or a card that comes from the players. */
  readonly from?: Zone;
  to: Zone;
  /** On the battlefield, the stack or in the command zone. The Horde unless given. */
  controller?: Player;
  cause: Cause;
  readonly by: Actor;
  /** In the library. The top unless given. */
  position?: 'top' | 'bottom' | 'shuffle';
  tapped?: boolean;
  attacking?: boolean;
  counters?: Readonly<Record<string, number>>;
  /** The `since` of the permanent that it enters attached to. */
  attachedTo?: number;
  /** The definition that it enters the battlefield as, in place of its own. */
  face?: number;
  cancelled?: boolean;
  /** A rule has said where it goes, and no card's replacement changes that. */
  final?: boolean;
  readonly source?: number;
  why?: string;
}

/** A zone change that is the same for several cards. */
export type Passage = Omit<ZoneMove, 'card' | 'cancelled' | 'final'>;

/** A source of damage, as it is or was last known. `source` is its definition, where the log names it. */
export interface Dealer {
  readonly you: Controller;
  readonly card: Permanent;
  readonly traits: Traits;
  readonly source?: number;
}

/** One source's damage to one player, or to each of some permanents. */
export interface Blow {
  readonly from: Dealer;
  readonly to: Controller | readonly Permanent[];
  readonly amount: number;
  /** How many of the players who share a total it is dealt to. */
  readonly players?: number;
  /** How many paper cards of the players' it is dealt to as well, which counts for lifelink. */
  readonly unseen?: number;
  /** In combat the players say what it kills, so it is not marked. */
  readonly unmarked?: boolean;
}

/** It happens this many times over, each apart. Once unless given. */
interface Repeated {
  readonly times?: number;
  readonly source?: number;
}

export type Change =
  /** All at once. */
  | { readonly kind: 'move'; readonly moves: readonly ZoneMove[] }
  /** Tokens of these definitions, all at once. */
  | ({
      readonly kind: 'create';
      readonly tokens: readonly { readonly def: number; readonly count: number }[];
      readonly passage: Passage;
    } & Repeated)
  /** The Horde's cards. */
  | { readonly kind: 'mill' | 'draw' | 'discard'; readonly count: number; readonly by: Actor; readonly source?: number }
  | { readonly kind: 'shuffle' }
  /** All at once. `sources` is how many the players said there were, where it is their report of damage to the Horde. */
  | ({
      readonly kind: 'damage';
      readonly blows: readonly Blow[];
      readonly combat?: boolean;
      readonly sources?: number;
      /** It is one part of a larger dealing, whose lifelink is gained at the end. */
      readonly partial?: boolean;
    } & Repeated)
  /** `damage` marks the result of some. */
  | ({
      readonly kind: 'life' | 'poison';
      readonly who: Controller;
      readonly change: number;
      readonly cause: 'combat' | 'effect' | 'report';
      readonly damage?: boolean;
      readonly dealers?: readonly Tally[];
      /** Among how many players who share the total its `times` are spread. */
      readonly players?: number;
    } & Repeated)
  | ({
      readonly kind: 'counters';
      readonly cards: readonly Permanent[];
      readonly counter: string;
      readonly count: number;
    } & Repeated)
  | ({
      readonly kind: 'modify';
      readonly cards: readonly Permanent[];
      readonly effect: Omit<Modification, 'since'>;
    } & Repeated)
  | ({ readonly kind: 'status'; readonly cards: readonly Permanent[]; readonly status: Status } & Repeated)
  /** For good. One that ends is a `modify`. */
  | ({ readonly kind: 'control'; readonly cards: readonly Permanent[]; readonly to: Controller } & Repeated)
  | ({ readonly kind: 'attach'; readonly card: Permanent; readonly to: Permanent } & Repeated);

export type ChangeOf<K extends Change['kind']> = Change & { readonly kind: K };

/** What came of a change: the cards that moved, as they arrived, or were damaged, and how much was dealt, gained or lost. */
export interface Outcome {
  readonly cards: Permanent[];
  readonly amount: number;
}

/** Spelt out, not spread, for the reason that `newCard` gives. */
export function moveOf(card: Permanent, passage: Passage): ZoneMove {
  const { from, to, controller, cause, by, position, tapped, attacking, counters, attachedTo, face, source, why } =
    passage;
  return {
    card,
    from,
    to,
    controller,
    cause,
    by,
    position,
    tapped,
    attacking,
    counters,
    attachedTo,
    face,
    source,
    why,
    cancelled: false,
  };
}
