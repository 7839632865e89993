import type { RuleSet } from '../engine/index.js';
import { classic } from './classic.js';
import { ffa } from './ffa.js';
import { goblins } from './goblins.js';
import { lich } from './lich.js';
import { loader } from './loading/loader.js';
import { PARTS } from './parts/registry.js';
import { solo } from './solo.js';
import { wilds } from './wilds.js';

export { footingOf, ladderKey, measuredLadder } from './ladder/measured.js';
export { rungChanges } from './ladder/rung.js';
export type { StartOptions } from './options.js';
export { picksOf, startGame } from './start.js';

/** The first is the default. */
export const RULE_SETS: readonly RuleSet[] = [classic, solo, goblins, ffa, lich, wilds];

export function findRuleSet(id: string): RuleSet | undefined {
  return RULE_SETS.find((set) => set.id === id);
}

/**
 * The rule set that plain data describes: a game's pinned sheet, or one that extends a built-in rule set. It refuses by
 * name whatever does not fit.
 */
export const loadRuleSet: (data: unknown) => RuleSet = loader(PARTS, RULE_SETS);

/** The size of table that its deck and levels are tuned for. */
export function usualPlayers({ players }: RuleSet): number {
  return players.usual ?? 3;
}
