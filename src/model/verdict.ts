import type { Filter } from './selector.js';
import { isCreatureType } from './subtypes.js';

/* Whether a card passes a filter, when only a description of it is known. `undefined` is "it may". */

/** Tests that a card is known to pass, none of which holds others. */
export type Facts = readonly Filter[];

/** The ways in which a card could fit the description. */
export function casesOf(filter: Filter): Facts[] {
  if (filter.is === 'any')
    return filter.filters.flatMap(casesOf).filter((facts) => !facts.some(({ is }) => is === 'self'));
  if (filter.is !== 'all') return [[filter]];
  return filter.filters.reduce<Facts[]>(
    (cases, each) => cases.flatMap((facts) => casesOf(each).map((more) => [...facts, ...more])),
    [[]],
  );
}

export function isSameTest(one: Filter, other: Filter): boolean {
  if (one.is === 'not' && other.is === 'not') return isSameTest(one.filter, other.filter);
  if ('filters' in one && 'filters' in other) {
    const sameAt = (each: Filter, index: number): boolean =>
      other.filters.slice(index, index + 1).some((twin) => isSameTest(each, twin));
    return one.is === other.is && one.filters.length === other.filters.length && one.filters.every(sameAt);
  }
  const fields = new Map(Object.entries(other));
  return (
    Object.keys(one).length === fields.size && Object.entries(one).every(([name, value]) => fields.get(name) === value)
  );
}

/** A described card is never one that the bot tracks. */
const TRACKED: readonly Filter['is'][] = ['self', 'attached', 'card', 'it'];

/** A description that gives a type, a creature type or a colour gives all that the card has, unless it is `partial`. */
function verdictOnTest(test: Filter, facts: Facts, partial: boolean): boolean | undefined {
  if (TRACKED.includes(test.is)) return partial ? undefined : false;
  if (facts.some((fact) => isSameTest(fact, test))) return true;
  if (facts.some((fact) => fact.is === 'not' && isSameTest(fact.filter, test))) return false;
  const kin = facts.some((fact) => fact.is === 'subtype' && isCreatureType(fact.subtype));
  const types = [...facts.flatMap((fact) => (fact.is === 'type' ? [fact.type] : [])), ...(kin ? ['creature'] : [])];
  if (test.is === 'type' && types.includes(test.type)) return true;
  if (test.is === 'type' && types.length > 0) {
    const both = types.join() === 'creature' && (test.type === 'artifact' || test.type === 'enchantment');
    return both && !partial ? undefined : false;
  }
  if (test.is === 'subtype' && isCreatureType(test.subtype) && types.length > 0 && !types.includes('creature'))
    return false;
  if (test.is === 'color' && facts.some(({ is }) => is === 'colorless')) return false;
  return (test.is === 'subtype' || test.is === 'color') && facts.some(({ is }) => is === test.is) ? false : undefined;
}

function verdictIn(filter: Filter, facts: Facts, partial: boolean): boolean | undefined {
  if (filter.is === 'not') {
    const inner = verdictIn(filter.filter, facts, partial);
    return inner === undefined ? inner : !inner;
  }
  if (!('filters' in filter)) return verdictOnTest(filter, facts, partial);
  const verdicts = filter.filters.map((each) => verdictIn(each, facts, partial));
  const decisive = filter.is === 'any';
  if (verdicts.includes(decisive)) return decisive;
  return verdicts.includes(undefined) ? undefined : !decisive;
}

/** With `partial`, the card is any one of its kind, tracked or not, and no more than its type is said. */
export function verdictOn(filter: Filter, cases: readonly Facts[], partial = false): boolean | undefined {
  const [first, ...others] = cases.map((facts) => verdictIn(filter, facts, partial));
  return others.every((other) => other === first) ? first : undefined;
}
