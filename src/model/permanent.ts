import type { Duration, Modification } from './alteration.js';
import type { CardType, Color } from './card.js';
import type { Entrant } from './combat.js';
import type { Controller, Player } from './controller.js';
import type { Keyword } from './keyword.js';

/** The definition of whatever card of theirs the players report without naming it. */
export const UNNAMED = -1;

export interface Card {
  /** Kept across zones. */
  readonly id: number;
  /** From 0 up, an index into `Setup.cards` followed by `extraCards`. From -2 down, an index into `yourCards`. */
  readonly def: number;
  /** A token or an emblem, which an effect made. */
  readonly made?: boolean;
  /** The Horde unless given. */
  readonly owner?: Player;
  /** The turn in which it was last cast, or for another reason is not to be cast again. */
  castTurn?: number;
  /** Its own definition, while it is on the battlefield as another face, as a copy, or with a choice made. */
  home?: number;
}

/** A made token or a player's card, neither of which stays in the Horde's library, hand, graveyard or exile. */
export function isVisitor({ made, owner }: Card): boolean {
  return made === true || owner !== undefined;
}

export interface Block {
  readonly killed?: boolean;
  /** The blockers strike first. */
  readonly firstStrike?: boolean;
  /** The blockers' total toughness and their number, against trample. */
  readonly toughness?: number;
  readonly blockers?: number;
  /** The blockers themselves, where they were given. The bot then works out all of the above. */
  readonly by?: readonly Entrant[];
}

/** A card in any zone. Everything but its identity is dropped when it changes zone. What it holds is never edited. */
export interface Permanent extends Card {
  /** Its timestamp for layers. It also tells this stay on the battlefield from any other. */
  since?: number;
  /** The Horde unless given. */
  controller?: Player;
  /** Who has it when no effect says otherwise, and from when. It is kept only while one does. */
  claim?: { readonly by: Controller; readonly since: number };
  tapped?: boolean;
  /** Came under the Horde's control since its last turn began. */
  sick?: boolean;
  /** A rule lets it attack this turn anyway. */
  hasty?: boolean;
  damage?: number;
  /** A source with deathtouch has damaged it since state-based actions were checked. */
  deathtouched?: boolean;
  counters?: Readonly<Record<string, number>>;
  /** Oldest first. */
  effects?: readonly Modification[];
  shields?: number;
  /** The `since` of the permanent that it is attached to. */
  attachedTo?: number;
  /** Its timestamp for layers in place of `since`, once it has been attached anew. */
  attachedAt?: number;
  /** What its linked abilities have exiled. Those held `until` it leaves come back when it does. */
  exiled?: readonly (Card & { readonly until?: 'source' })[];
  /** How long an emblem lasts. For good unless given. */
  until?: Duration;
  /** It is treated as though it did not exist. */
  phased?: boolean;
  /** It bears the Ring. */
  bearer?: boolean;
  /** The Horde's turns begun when it came under its control. */
  arrived?: number;
  locked?: boolean;
  frozen?: boolean;
  goaded?: boolean;
  /** Its size is in text that the bot cannot read, so it lives until the table has been asked. */
  unsized?: boolean;
  /** A planeswalker whose loyalty may have changed unseen. */
  stale?: boolean;
  x?: number;
  /** Where the Horde cast it from, unless that was its library or hand. */
  castFrom?: 'graveyard' | 'exile';
  /** It was cast without paying its mana cost. */
  free?: boolean;
  kicks?: number;
  /** The labels of a spell's modes, where the Horde chose them as it cast it. */
  modes?: readonly string[];
  attacking?: boolean;
  /** The name of the planeswalker that it was sent at. */
  walker?: string;
  block?: Block;
  /** The `since` of the attacker that it blocks, once blocks are final. */
  blocking?: number;
  /** A paper card, which the bot holds only while it works out a combat or a fight. */
  lent?: boolean;
  /** It came to the graveyard by being milled. Kept only under a rule that cares. */
  milled?: boolean;
}

/** What the layers had made of a permanent as it left the battlefield. */
export interface LastKnown {
  readonly power: number;
  readonly toughness: number;
  readonly types?: readonly CardType[];
  readonly subtypes?: readonly string[];
  readonly colors?: readonly Color[];
  readonly keywords?: readonly Keyword[];
}

/** A card as a spell or ability last saw it. */
export interface Seen extends Permanent {
  readonly last?: LastKnown;
}
