import type { Ability } from './ability.js';
import type { CardType, Color } from './card.js';
import type { Controller } from './controller.js';
import type { Keyword, PlainKeyword } from './keyword.js';
import type { Amount } from './selector.js';

/** What a continuous effect does to a permanent, in the order of the layers that apply it (CR 613). */
export interface Alteration {
  /** Layer 2: the effect's controller controls it. */
  readonly control?: boolean;
  /** Layer 4. `types` and `subtypes` replace those that it had. */
  readonly types?: readonly CardType[];
  readonly subtypes?: readonly string[];
  readonly addTypes?: readonly CardType[];
  readonly addSubtypes?: readonly string[];
  readonly loseTypes?: readonly CardType[];
  /** Layer 5. They replace those that it had. */
  readonly colors?: readonly Color[];
  /** Layer 6. `blank` takes away all that it had before this effect. */
  readonly blank?: boolean;
  readonly lose?: readonly Keyword[];
  /** What it loses, no later effect gives back. */
  readonly barred?: boolean;
  readonly grant?: readonly Keyword[];
  /** Triggered and activated ones. */
  readonly abilities?: readonly Ability[];
  /** Layer 7b. */
  readonly base?: { readonly power: number; readonly toughness: number };
  /** Layer 7c. */
  readonly power?: Amount;
  readonly toughness?: Amount;
  /** Layer 7d. */
  readonly switched?: boolean;
  /** A designation, such as renowned, which is neither an ability nor a counter. */
  readonly mark?: string;
}

/** How a copy differs from what it copies. */
export interface Exceptions extends Alteration {
  readonly notLegendary?: boolean;
}

/**
 * `horde-turn` ends with the Horde's current or next turn, `next-turn` as the effect's controller begins their next,
 * `next-turn-end` with that turn, and `source` when the card that made it leaves the battlefield.
 */
export type Duration = 'turn' | 'horde-turn' | 'next-turn' | 'next-turn-end' | 'source' | 'forever';

/** What a spell or ability has left on one permanent. */
export interface Modification extends Alteration {
  readonly power?: number;
  readonly toughness?: number;
  /** It is phased out, and phases in as this ends. */
  readonly phased?: boolean;
  /** It is only the timestamp of the permanent's counters of this keyword. */
  readonly dates?: PlainKeyword;
  /** The game's clock when it began. It is later than any permanent with the same `since`. */
  readonly since: number;
  readonly until: Duration;
  /** Its controller, where it changes control or lasts until their next turn. */
  readonly by?: Controller;
  /** The `since` of the permanent that it lasts as long as. */
  readonly source?: number;
}
