import type { GameEvent } from './event.js';

interface Placed {
  readonly event: GameEvent;
}

/** Where the latest spell of this card that still stands was cast, or -1 if that was before these events. */
function castAt(events: readonly Placed[], def: number): number {
  let countered = 0;
  return events.findLastIndex(({ event }) => {
    if (event.type === 'moved' && event.cause === 'counter' && event.cards[0]?.def === def) countered++;
    return event.type === 'cast' && event.def === def && countered-- === 0;
  });
}

/** The events without what a counterspell went back on. */
export function withoutRewound<T extends Placed>(events: readonly T[]): T[] {
  const standing: T[] = [];
  for (const placed of events) {
    if (placed.event.type === 'rewound') standing.splice(castAt(standing, placed.event.def) + 1);
    standing.push(placed);
  }
  return standing;
}
