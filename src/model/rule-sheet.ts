import type { NamedLevel } from './difficulty.js';

export type Param = string | number | boolean | readonly Param[] | { readonly [name: string]: Param };

/** One of the registry's parts, with its parameters. */
export interface PartUse {
  readonly part: string;
  readonly params?: Readonly<Record<string, Param>>;
}

/** Parts that a table may lay over a rule set. One that fills a slot takes the place of that slot's part. */
export interface HouseRule {
  readonly id: string;
  /** One line for players. */
  readonly summary: string;
  readonly parts: readonly PartUse[];
}

/** A difficulty: parts laid over a rule set, and other defaults for its settings. */
export interface Level {
  readonly parts: readonly PartUse[];
  readonly settings: Readonly<Record<string, number>>;
}

/** A whole rule set as plain JSON, with nothing left to inherit. A game pins its own. */
export interface RuleSheet {
  /** That of a server's own is its name. */
  readonly id: string;
  readonly name: string;
  /** The built-in rule set that it started from. */
  readonly from?: string;
  /** One line for players. */
  readonly summary: string;
  /** A few short lines for help: its rules at their usual settings, and the rulings that tables trip on. */
  readonly primer?: readonly string[];
  /** The name of its deck: a built-in one, or one that its server has imported. */
  readonly deck: string;
  /** `usual` is the size of table that it is meant for, where that is not three. */
  readonly players: { readonly min: number; readonly max: number; readonly usual?: number };
  readonly parts: readonly PartUse[];
  readonly house: readonly HouseRule[];
  /** Ids of the house rules that are on in every game. */
  readonly on?: readonly string[];
  /** Other defaults for its parts' settings. */
  readonly settings?: Readonly<Record<string, number>>;
  /** `normal` has none, since it changes nothing. */
  readonly levels?: Readonly<Partial<Record<NamedLevel, Level>>>;
  /** The ladder's numbers at notch 0, where the usual ones make a game too short to have an arc. */
  readonly ladder?: {
    readonly library?: { readonly base: number; readonly perPlayer: number };
    readonly setupTurns?: number;
    /** All but the lowest rungs have a last stand, so that a game does not end in mopping up. Below the top it casts only creatures. */
    readonly finale?: boolean;
  };
}
