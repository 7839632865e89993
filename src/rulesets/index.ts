import type { RuleSet } from '../engine/index.js';
import { RULE_SETS } from './built-in.js';
import { loader } from './loading/loader.js';
import { PARTS } from './parts/registry.js';

export { findRuleSet, RULE_SETS } from './built-in.js';
export { footingOf, ladderKey, measuredLadder } from './ladder/measured.js';
export { rungChanges } from './ladder/rung.js';
export type { StartOptions } from './options.js';
export { picksOf, startGame } from './start.js';

/**
 * The rule set that plain data describes: a game's pinned sheet, or one that extends a built-in rule set. It refuses by
 * name whatever does not fit.
 */
export const loadRuleSet: (data: unknown) => RuleSet = loader(PARTS, RULE_SETS);

/** The size of table that its deck and levels are tuned for. */
export function usualPlayers({ players }: RuleSet): number {
  return players.usual ?? Math.min(Math.max(3, players.min), players.max);
}
