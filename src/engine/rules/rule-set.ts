import type { Difficulty } from '../../model/difficulty.js';
import type { RuleSheet } from '../../model/rule-sheet.js';
import type { Part, Slots } from './part.js';

/** The hooks that run most often. */
export type BusyHook = 'on' | 'replace' | 'redirect' | 'moved' | 'abilities' | 'step' | 'ignores';

/** A rule set's parts, with its house rules and its level laid over them. */
export interface Rules extends Slots {
  readonly set: RuleSet;
  readonly parts: readonly Part[];
  readonly having: Readonly<Record<BusyHook, readonly Part[]>>;
}

/** A sheet whose parts have been found and fit together. */
export interface RuleSet extends RuleSheet {
  /** The JSON alone, for a game to pin. */
  readonly sheet: RuleSheet;
  /** Parts hold no state, so every game with the same choices shares one. */
  rulesFor(house: readonly string[], difficulty?: Difficulty): Rules;
  /** One line for players on what a level changes, at its own settings unless others are given. None for `normal`. */
  levelSummary(difficulty: Difficulty, setting?: (name: string) => number): string | undefined;
}
