import type { Difficulty } from '../model/difficulty.js';
import type { Part } from './rules.js';

/** A part that a table may lay over a rule set. */
export interface HouseRule {
  readonly id: string;
  /** One line for players. */
  readonly summary: string;
  readonly part: Part;
}

/** A difficulty: parts laid over a rule set, and other defaults for its settings. */
export interface Level {
  readonly parts: readonly Part[];
  readonly settings: Readonly<Record<string, number>>;
  /** One line for players, on what it changes. */
  readonly summary: (setting: (name: string) => number) => string;
}

/** `normal` has none, since it changes nothing. */
export type Levels = Readonly<Partial<Record<Difficulty, Level>>>;

export interface RuleSet {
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
  readonly parts: readonly Part[];
  readonly house: readonly HouseRule[];
  readonly levels?: Levels;
}
