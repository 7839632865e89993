import { usualSizes, type RuleSet } from '../../engine/index.js';
import type { Rung } from '../../model/difficulty.js';
import { LARGEST_SETTING } from '../loading/define-part.js';
import { houseOf, type StartOptions } from '../options.js';
import { leversAt } from './levers.js';
import { footingOf } from './measured.js';
import { leversWords } from './summary.js';

export type Pulled = StartOptions & { readonly changes?: string };

/** A rung as the options that a table could have typed. What the table did type comes out on top. */
export function pulled(set: RuleSet, options: StartOptions, rung: Rung): Pulled {
  const { players, deck, stacked, house: typed = [] } = options;
  const footing = options.footing ?? footingOf({ rules: set.sheet, deck, players }, rung);
  const plain = houseOf(set, {});
  const sizes = usualSizes(set, { ...options, ...plain, difficulty: 'normal' });
  const usual = { ...sizes, players, setupTurns: plain.settings['setup-turns'] ?? 0 };
  const levers = leversAt(set, usual, rung, footing);
  const house = [...levers.house, ...typed];
  const asked = houseOf(set, { house });
  const theirs = (change: Record<string, number>): typeof sizes =>
    usualSizes(set, { ...options, ...asked, settings: { ...asked.settings, ...change }, difficulty: 'normal' });
  // A size is the table's own if it depends on a setting that they typed.
  const names = typed.flatMap((word) => /^(.*)=/.exec(word.trim().toLowerCase())?.[1] ?? []);
  const [same, other] = [theirs({}), theirs(Object.fromEntries(names.map((name) => [name, LARGEST_SETTING + 1])))];
  const given = {
    life: options.life ?? (same.life === other.life ? levers.life : same.life),
    library: options.library ?? (same.library === other.library && !stacked ? levers.library : same.library),
    setupTurns:
      options.setupTurns ?? (names.includes('setup-turns') ? (asked.settings['setup-turns'] ?? 0) : levers.setupTurns),
    house,
  };
  const changes = leversWords(usual, given);
  return { ...options, ...given, ...(stacked && { library: options.library }), footing, changes };
}

/** What a rung changes from the rules as written, in words. */
export function rungChanges(set: RuleSet, options: StartOptions, rung: Rung): string | undefined {
  return pulled(set, options, rung).changes;
}
