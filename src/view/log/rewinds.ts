import type { GameEvent } from '../../model/event.js';
import type { LogEntry } from '../inputs.js';

export interface StandingEntry extends LogEntry {
  readonly events: readonly GameEvent[];
  /** What this entry's counterspell took back. */
  readonly undone: readonly GameEvent[];
}

interface Placed {
  readonly entry: number;
  readonly event: GameEvent;
}

/** Where the latest spell of this card that still stands was cast, or -1 if that was before this panel. */
function castAt(events: readonly Placed[], def: number): number {
  let countered = 0;
  return events.findLastIndex(({ event }) => {
    if (event.type === 'moved' && event.cause === 'counter' && event.cards[0]?.def === def) countered++;
    return event.type === 'cast' && event.def === def && countered-- === 0;
  });
}

/** The log without what a counterspell went back on. */
export function standingLog(log: readonly LogEntry[]): StandingEntry[] {
  const standing: Placed[] = [];
  const entries = log.map(({ by, text, events = [] }, entry) => {
    let undone: GameEvent[] = [];
    for (const event of events) {
      if (event.type === 'rewound') undone = standing.splice(castAt(standing, event.def) + 1).map((each) => each.event);
      standing.push({ entry, event });
    }
    const kept: GameEvent[] = [];
    return { by, text, events: kept, undone };
  });
  for (const { entry, event } of standing) entries[entry]?.events.push(event);
  return entries;
}
