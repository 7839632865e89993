import type { Tally } from '../model/event.js';
import type { Card } from '../model/state.js';

export function tally(cards: readonly Card[]): Tally[] {
  const tallies = new Map<number, Tally>();
  for (const { def } of cards) {
    const known = tallies.get(def);
    if (known) known.count++;
    else tallies.set(def, { def, count: 1 });
  }
  return [...tallies.values()];
}
