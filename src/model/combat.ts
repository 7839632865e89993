import type { CardDef } from './card.js';
import type { Keyword } from './keyword.js';

export interface Size {
  readonly power: number;
  readonly toughness: number;
}

/** A creature of the players' in a block, an attack or a fight, as they gave it. */
export interface Combatant {
  /** A card or a described creature. It means a tracked permanent of that name, where there is one. */
  readonly card: CardDef;
  /** The stack that was meant, where the name does not say. */
  readonly ref?: string;
  /** What was typed after a card's name. */
  readonly size?: Size;
  readonly grant?: readonly Keyword[];
}

/** The same once it has been looked up: the permanent with that `since`, or else a paper card of that seat's. */
export interface Entrant extends Pick<Combatant, 'size' | 'grant'> {
  readonly def: number;
  readonly seat: number;
  readonly since?: number;
}

/** A blocker that a seat has used. A `tracked` one is offered only while it is in play. */
export interface UsedBlocker {
  readonly seat: number;
  readonly def: number;
  readonly tracked?: boolean;
}

/** A creature as it goes into combat. `by` names the static abilities that changed its size. */
export interface Sized extends Size {
  readonly def: number;
  readonly by?: readonly string[];
}

export const COMBAT_LIMITS = {
  /** The players' creatures in one combat. */
  creatures: 200,
  /** Blockers remembered for each seat. */
  remembered: 6,
} as const;

/** Work of a combat that the bot does for both sides. `struck` is the ids of those that dealt first-strike damage. */
export type CombatWork = { readonly do: 'combat' } & (
  | { readonly step: 'horde-blocks' | 'end' | 'leave' }
  | { readonly step: 'damage'; readonly struck?: readonly number[] }
  /** These paper cards, which fought, go back to their players. */
  | { readonly step: 'release'; readonly ids: readonly number[] }
);

export type CombatReason = { readonly why: 'combat' } & (
  | { readonly problem: 'needs-size' | 'no-creature' | 'taken'; readonly name: string }
  | ({ readonly problem: 'no-toughness'; readonly name: string } & Pick<Sized, 'by'>)
  | { readonly problem: 'crowd' | 'size-and-result' | 'attack-and-more' | 'not-your-turn' }
);

/** What the bot's sums may have wrong. `name` is the card that it is about, and `other` the one that this meets. */
export type CombatNotice = { readonly about: 'combat'; readonly name: string } & (
  | { readonly doubt: 'illegal'; readonly other: string; readonly keyword: string }
  | { readonly doubt: 'evasion'; readonly keyword: string }
  | { readonly doubt: 'cannot-block' | 'unread' | 'told' | 'visiting' | 'instructed' | 'as-given' | 'undescribed' }
);

export type CombatTopic = { readonly ask: 'combat' } &
  /** Which blocker this attacker kills next, and which attacker this blocker takes on. */
  (
    | { readonly choice: 'kill' | 'block'; readonly name: string }
    /** The player's creature that fights or bites this one. */
    | { readonly choice: 'fighter'; readonly name: string; readonly bite: boolean }
  );

export type CombatEvent =
  /** Each of `count` attackers is blocked by all of `blockers`. */
  | {
      readonly type: 'combat';
      readonly deed: 'block';
      readonly def: number;
      readonly count: number;
      readonly blockers: readonly Sized[];
    }
  | { readonly type: 'combat'; readonly deed: 'attack'; readonly attackers: readonly Sized[] }
  | { readonly type: 'combat'; readonly deed: 'horde-block'; readonly def: number; readonly attacker: number };
