import type { RuleSet } from '../../engine/for-parts.js';
import type { HouseRule, PartUse } from '../../model/rule-sheet.js';
import { findRuleSet, RULE_SETS } from '../built-in.js';
import type { Built } from '../loading/define-part.js';
import { displaces, isSame, laidOver, sideBySide } from '../loading/layering.js';
import { PARTS } from '../parts/registry.js';

/** Leaves out any that does not build, which none of a loaded rule set's does. */
export function builtFrom(uses: readonly PartUse[]): Built[] {
  return uses.flatMap(({ part, params = {} }) => {
    const built = PARTS.find(({ id }) => id === part)?.build(params);
    return built && !('issues' in built) ? [built] : [];
  });
}

/** Its parts, under its own house rules and these. */
export function partsInPlay(set: RuleSet, house: readonly string[] = []): Built[] {
  const rules = set.house.filter(({ id }) => house.includes(id) || set.on?.includes(id));
  return laidOver(sideBySide(rules.map(({ parts }) => builtFrom(parts))), builtFrom(set.parts));
}

/** Whether the house rule would take the place of a part that the rule set has swapped in for its base's. */
export function undoesSwap(set: RuleSet, rule: HouseRule): boolean {
  const base = findRuleSet(set.from ?? '');
  if (!base || set.on?.includes(rule.id)) return false;
  const [usual, brought] = [builtFrom(base.parts), builtFrom(rule.parts)];
  const swaps = builtFrom(set.parts).filter((built) => built.part.slots && !usual.some((each) => isSame(each, built)));
  return swaps.some((built) => brought.some((each) => displaces(each, built)));
}

/** Every part as a built-in rule set or house rule has it, then any other that needs no parameter. */
export function stockParts(): Built[] {
  return builtFrom([
    ...RULE_SETS.flatMap(({ parts }) => parts),
    ...RULE_SETS.flatMap(({ house }) => house.flatMap(({ parts }) => parts)),
    ...PARTS.map(({ id }) => ({ part: id })),
  ]);
}
