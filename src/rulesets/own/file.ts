import type { RuleSet } from '../../engine/for-parts.js';
import { Refusal } from '../../model/refusal.js';
import { findRuleSet, RULE_SETS } from '../built-in.js';
import { readDraft, type Draft } from '../loading/draft.js';

/* A rule set of a server's own is kept, exported and imported as one thing: a draft, whose id is its name. */

/** A built-in summary speaks of parts and a deck that may have changed, so it is not passed on. */
function summarised(draft: Draft): Draft {
  const base = findRuleSet(draft.extends ?? draft.from ?? '');
  const borrowed = draft.summary === undefined || RULE_SETS.some(({ summary }) => summary === draft.summary);
  return borrowed ? { ...draft, summary: base ? `Based on ${base.name}.` : 'Rules of your own.' } : draft;
}

export function renamed(draft: Draft, name: string): Draft {
  const from = draft.extends === undefined ? (draft.from ?? findRuleSet(draft.id)?.id) : undefined;
  return summarised({ ...draft, id: name, name, from, primer: undefined });
}

export function startedFrom(base: RuleSet, name: string): Draft {
  return renamed(readDraft({ id: base.id, extends: base.id }), name);
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const why = error instanceof Error ? ` (${error.message.slice(0, 120)})` : '';
    throw new Refusal(`That is not a rule set, since it is not JSON${why}. /horde deck rules do:export makes one.`);
  }
}

/** Checks its shape, but not yet its parts. It is called `name` if it gives itself none. */
export function readRulesFile(text: string, name: string): Draft {
  const data = jsonIn(text);
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return readDraft(data);
  const id = 'id' in data ? data.id : 'name' in data ? data.name : name;
  const draft = readDraft({ id, name: id, ...data });
  return findRuleSet(draft.id) ? draft : summarised(draft);
}

/** Leaves out whatever goes without saying. */
export function writeRulesFile(draft: Draft): string {
  const { id, name, summary, ...rest } = readDraft(draft);
  const said = Object.entries(rest).filter(
    ([field, value]) =>
      ['house', 'levels'].includes(field) || typeof value !== 'object' || Object.keys(value).length > 0,
  );
  return `${JSON.stringify({ ...(id !== name && { id }), name, summary, ...Object.fromEntries(said) }, null, 2)}\n`;
}
