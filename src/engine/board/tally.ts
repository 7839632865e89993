import type { Tally } from '../model/event.js';
import type { Card } from '../model/state.js';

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
