import type { RuleSet } from '../../engine/for-parts.js';
import { resolveRuleSet, type Known } from './resolve.js';

/** How many rule sets stay loaded, besides the built-in ones. */
const MOST_KEPT = 200;

/** Nothing for data that is cyclic or too deep to write out, which loading then refuses. */
function textOf(data: unknown): string | undefined {
  try {
    return JSON.stringify(data);
  } catch {
    return undefined;
  }
}

/**
 * Every move loads its game's sheet afresh from the store, so equal data gives the very same rule set, with all that
 * has been assembled for it.
 */
export function loader(parts: Known['parts'], builtIn: readonly RuleSet[]): (data: unknown) => RuleSet {
  const lasting = new Map(builtIn.map((set) => [textOf(set.sheet), set]));
  const recent = new Map<string | undefined, RuleSet>();
  const known: Known = { parts, bases: builtIn.map(({ sheet }) => sheet) };
  const loaded = (text: string | undefined): RuleSet | undefined => lasting.get(text) ?? recent.get(text);
  const keep = (text: string | undefined, set: RuleSet): RuleSet => {
    if (text === undefined || lasting.has(text)) return set;
    recent.delete(text);
    recent.set(text, set);
    if (recent.size > MOST_KEPT) recent.delete(recent.keys().next().value);
    return set;
  };
  const resolved = (data: unknown): RuleSet => {
    const set = resolveRuleSet(data, known);
    const flat = textOf(set.sheet);
    return keep(flat, loaded(flat) ?? set);
  };
  return (data) => {
    const text = textOf(data);
    return keep(text, loaded(text) ?? resolved(data));
  };
}
