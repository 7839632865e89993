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
  readonly id: string;
  readonly name: string;
  /** One line for players. */
  readonly summary: string;
  /** A few short lines for help: its rules at their usual settings, and the rulings that tables trip on. */
  readonly primer?: readonly string[];
  /** The name of its built-in deck. */
  readonly deck: string;
  /** `usual` is the size of table that it is meant for, where that is not three. */
  readonly players: { readonly min: number; readonly max: number; readonly usual?: number };
  readonly parts: readonly PartUse[];
  readonly house: readonly HouseRule[];
  /** `normal` has none, since it changes nothing. */
  readonly levels?: Readonly<Partial<Record<NamedLevel, Level>>>;
  /** The ladder's numbers at notch 0, where the usual ones make a game too short to have an arc. */
  readonly ladder?: {
    readonly library?: { readonly base: number; readonly perPlayer: number };
    readonly setupTurns?: number;
  };
}
