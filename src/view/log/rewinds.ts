import type { GameEvent } from '../../model/event.js';
import { withoutRewound } from '../../model/rewound.js';
import type { LogEntry } from '../inputs.js';
import { instructionLines } from './instructions.js';
import type { Narrator } from './narrator.js';

export interface StandingEntry extends LogEntry {
  readonly events: readonly GameEvent[];
}

/** The log without what a counterspell went back on. */
export function standingLog(log: readonly LogEntry[]): StandingEntry[] {
  const entries = log.map(({ by, text, offPanel }) => ({ by, text, offPanel, events: new Array<GameEvent>() }));
  const placed = log.flatMap(({ events = [] }, entry) => events.map((event) => ({ entry, event })));
  for (const { entry, event } of withoutRewound(placed)) entries[entry]?.events.push(event);
  return entries;
}

function instructionsIn(entries: readonly LogEntry[]): GameEvent[] {
  return standingLog(entries).flatMap(({ events }) => events.filter(({ type }) => type === 'instruction'));
}

/**
 * Gives a counterspell's entry the whole turn's instructions, set against those given before it. Players may or may
 * not have carried those out yet, so each is restated in full and never as a difference.
 */
export function withInstructionsRestated(narrator: Narrator, { earlier, ...entry }: LogEntry): LogEntry {
  if (!earlier) return entry;
  const before = instructionsIn([{ events: earlier }]);
  const after = instructionsIn([{ events: earlier }, entry]);
  const sources = new Set(
    [...before, ...after].flatMap((event) => (event.type === 'instruction' ? [event.source] : [])),
  );
  const restated = [...sources].flatMap((source): GameEvent[] => {
    const its = (event: GameEvent): boolean => event.type === 'instruction' && event.source === source;
    const [old, now] = [instructionLines(narrator, before.filter(its)), instructionLines(narrator, after.filter(its))];
    const same = old.join() === now.join();
    const lead = same ? 'Still holds, so do not do it twice' : 'No longer holds';
    return [
      ...(same ? [] : after.filter(its)),
      ...old.map((line): GameEvent => ({ type: 'note', text: `${lead}: ${line}`, warning: true })),
    ];
  });
  return { ...entry, events: [...(entry.events ?? []).filter(({ type }) => type !== 'instruction'), ...restated] };
}
