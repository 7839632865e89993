import type { Tally } from '../../model/event.js';
import type { Card } from '../../model/permanent.js';

export function tally(cards: readonly Card[]): Tally[] {
  const [only] = cards;
  if (only && cards.length === 1) return [{ def: only.def, count: 1 }];
  const tallies = new Map<number, Tally>();
  for (const { def } of cards) {
    const known = tallies.get(def);
    if (known) known.count++;
    else tallies.set(def, { def, count: 1 });
  }
  return [...tallies.values()];
}

const NO_GROUPS: ReadonlyMap<never, never> = new Map<never, never>();

/** The items by their key, in the order in which each key first appears. */
export function groupedBy<T, K>(items: readonly T[], keyOf: (item: T) => K): ReadonlyMap<K, [T, ...T[]]> {
  if (items.length === 0) return NO_GROUPS;
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
