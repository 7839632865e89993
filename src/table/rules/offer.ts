import type { RuleSet } from '../../engine/index.js';
import { isRung } from '../../model/difficulty.js';
import { Refusal } from '../../model/refusal.js';
import { findRuleSet, loadRuleSet, RULE_SETS } from '../../rulesets/index.js';
import { readRulesFile, type RulesDraft } from '../../rulesets/own/index.js';
import type { Choices } from '../../store/index.js';
import type { RulesRecord } from '../../store/rule-sets.js';
import { deckKey } from '../decks/names.js';
import { homeOf } from '../decks/saved.js';
import type { Visit } from '../sitting.js';

/* The rule sets that a channel can play, and which of them an id means. */

export type OfferedRules = Pick<RuleSet, 'id' | 'name' | 'summary'>;

export function savedRules(visit: Visit): RulesRecord[] {
  return visit.store.ruleSets.list(homeOf(visit));
}

export function findSavedRules(visit: Visit, name: string): RulesRecord | undefined {
  return savedRules(visit).find(({ key }) => key === deckKey(name));
}

export function draftOf({ store }: Visit, record: RulesRecord): RulesDraft {
  return readRulesFile(store.ruleSets.file(record), record.name);
}

/** The first is the default. */
export function rulesOnOffer(visit: Visit): OfferedRules[] {
  const saved = savedRules(visit).map(({ name, summary, ownerName }) => ({
    id: name,
    name,
    summary: `${summary} By ${ownerName}`,
  }));
  return [...(visit.rules ? [visit.rules] : []), ...RULE_SETS.filter(({ id }) => id !== visit.rules?.id), ...saved];
}

export function rulesCalled(visit: Visit, id: string): RuleSet {
  const set = visit.rules?.id === id ? visit.rules : findRuleSet(id);
  if (set) return set;
  const record = findSavedRules(visit, id);
  if (!record) throw new Refusal(`There is no rule set "${id}" here any more. Pick other rules.`);
  return loadRuleSet(draftOf(visit, record));
}

/** Nothing if it has been deleted, or this release cannot load it. */
export function findRules(visit: Visit, id: string): RuleSet | undefined {
  try {
    return rulesCalled(visit, id);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The choices without what these rules do not take, as after a change of rules or an edit of them. */
export function fittedTo(set: RuleSet, choices: Choices): Choices {
  const { house, difficulty } = choices;
  const ids = house.filter((id) => set.house.some((rule) => rule.id === id));
  const lacksLevel = !isRung(difficulty) && difficulty !== 'normal' && !set.levels?.[difficulty];
  const level = lacksLevel ? 'normal' : difficulty;
  const settings = set.rulesFor(ids, level).parts.flatMap((part) => Object.keys(part.settings ?? {}));
  // A rung brings house rules of its own, whose numbers may be typed.
  const isSetting = (word: string): boolean =>
    word.includes('=') && (isRung(level) || settings.includes(word.replace(/=.*/s, '')));
  return { ...choices, difficulty: level, house: house.filter((word) => ids.includes(word) || isSetting(word)) };
}
