import type { RuleSet } from '../../engine/for-parts.js';
import { capitalised } from '../../model/capitalised.js';
import { findRuleSet } from '../built-in.js';
import { settingsOf } from './describe.js';
import { ASPECTS, wayIn } from './swaps.js';

/** A sentence for each swap and each number in which it differs from the rule set that it started from. */
export function changesIn(set: RuleSet): string[] {
  const base = findRuleSet(set.from ?? '');
  if (!base) return [];
  const swaps = ASPECTS.filter((aspect) => wayIn(set, aspect).label !== wayIn(base, aspect).label);
  const numbers = settingsOf(set).filter(({ value, usual }) => value !== usual);
  return [
    ...swaps.map((aspect) => wayIn(set, aspect).label),
    ...numbers.map(({ name, value, words }) => `${capitalised(words ?? `its ${name} is ${value}`)}.`),
  ];
}
