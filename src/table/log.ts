import { isOrder, type GameEvent } from '../model/event.js';
import type { Deed, GameRecord, Step, Store } from '../store/index.js';

export interface Entry {
  readonly by: string;
  readonly text?: string;
  readonly events?: readonly GameEvent[];
  /** For a counterspell that went back: what earlier panels had told of the turn. */
  readonly earlier?: readonly GameEvent[];
  readonly offPanel?: boolean;
}

/** More than a panel shows. It keeps the cost of a move from growing with a long turn. */
const LATEST = 20;

function told(deed: Deed): Omit<Entry, 'by'> | undefined {
  switch (deed.kind) {
    case 'start':
    case 'move':
      return { events: deed.events };
    case 'seat':
      return { text: `Took seat ${deed.seat + 1}.` };
    case 'undo':
      return { text: deed.text };
    case 'end':
      return { text: 'Ended the game.' };
    case 'lobby':
      return undefined;
  }
}

export const eventsOf = ({ deed }: Step): readonly GameEvent[] => ('events' in deed ? deed.events : []);

/** None, for a step with nothing to tell. */
export function entryOf({ by, deed }: Step): Entry[] {
  const entry = told(deed);
  return entry ? [{ by: by.name, ...entry }] : [];
}

const MOST_TOLD = 30;

/** A spell's cast is among them, since one that the bot cannot read is an instruction. */
function mayInstruct(event: GameEvent): boolean {
  return isOrder(event) || event.type === 'cast' || event.type === 'rewound';
}

/** A snapshot's `told`, once this step is made. It goes back with an undo, as the rest of the snapshot does. */
export function toldAfter(
  before: readonly number[] | undefined,
  deed: Deed,
  step: number,
): readonly number[] | undefined {
  if (!('events' in deed)) return before;
  const kept = deed.events.some(({ type }) => type === 'turn') ? undefined : before;
  return deed.events.some(mayInstruct) ? [...(kept ?? []).slice(1 - MOST_TOLD), step] : kept;
}

/** The steps that led to this one, back to the move that cast the spells which it could counter. */
function leadingTo({ games }: Store, game: number, { parent }: Step): Step[] {
  const steps: Step[] = [];
  for (let at = parent; at !== null;) {
    const [step] = games.steps(game, at, at);
    if (!step) break;
    steps.unshift(step);
    const countered = step.deed.kind === 'move' && step.deed.move.type === 'counter';
    at = !countered && eventsOf(step).some(({ type }) => type === 'cast') ? null : step.parent;
  }
  return steps;
}

/**
 * What has happened since the live panel was posted, less what was undone. The step that opened it always stays. Before
 * those come the turn's other steps that gave instructions, marked as off the panel.
 */
export function panelLog(
  store: Store,
  { id, head, logFrom }: GameRecord,
  instructing: readonly number[] = [],
): Entry[] {
  const { games } = store;
  const steps = [games.step(id, logFrom), ...games.steps(id, Math.max(logFrom, head - LATEST) + 1, head)];
  const undone = new Set(steps.flatMap(({ deed }) => (deed.kind === 'undo' ? deed.undone : [])));
  const shown = steps.filter(({ step }) => !undone.has(step));
  const others = instructing
    .filter((step) => !shown.some((each) => each.step === step))
    .flatMap((step) => games.steps(id, step, step));
  const { position } = games.mark(id, head);
  const restated = new Set<number>();
  const entries: Entry[] = [];
  for (const step of [...others, ...shown].sort((a, b) => b.step - a.step)) {
    const offPanel = others.includes(step);
    const [entry] = offPanel && restated.has(step.step) ? [] : entryOf(step);
    if (!entry) continue;
    const all = eventsOf(step);
    const before = all.some(({ type }) => type === 'rewound') ? leadingTo(store, id, step) : undefined;
    for (const each of before ?? []) restated.add(each.step);
    // What the turn before this one asked for is over, unless an undo has come back to that very moment.
    const from = offPanel && step.step !== position ? all.findLastIndex(({ type }) => type === 'turn') : -1;
    const earlier = from < 0 ? before?.flatMap(eventsOf) : undefined;
    entries.unshift({
      ...entry,
      ...(from > 0 && { events: all.slice(from) }),
      ...(earlier && { earlier }),
      ...(offPanel && { offPanel }),
    });
  }
  return entries;
}
