import type { GameEvent } from '../model/event.js';
import type { Deed, GameRecord, Step, Store } from '../store/index.js';

export interface Entry {
  readonly by: string;
  readonly text?: string;
  readonly events?: readonly GameEvent[];
  /** For a counterspell that went back: what earlier panels had told of the turn. */
  readonly earlier?: readonly GameEvent[];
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

/** None, for a step with nothing to tell. */
export function entryOf({ by, deed }: Step): Entry[] {
  const entry = told(deed);
  return entry ? [{ by: by.name, ...entry }] : [];
}

/** The events that led to a step, back to the move that cast the spells which it could counter. */
function leadingTo({ games }: Store, game: number, { parent }: Step): GameEvent[] {
  const events: GameEvent[] = [];
  for (let at = parent; at !== null;) {
    const [step] = games.steps(game, at, at);
    if (!step) break;
    const { deed } = step;
    const made = told(deed)?.events ?? [];
    events.unshift(...made);
    const countered = deed.kind === 'move' && deed.move.type === 'counter';
    at = !countered && made.some(({ type }) => type === 'cast') ? null : step.parent;
  }
  return events;
}

/** What has happened since the live panel was posted, less what was undone. The step that opened it always stays. */
export function panelLog(store: Store, { id, head, logFrom }: GameRecord): Entry[] {
  const { games } = store;
  const steps = [games.step(id, logFrom), ...games.steps(id, Math.max(logFrom, head - LATEST) + 1, head)];
  const undone = new Set(steps.flatMap(({ deed }) => (deed.kind === 'undo' ? deed.undone : [])));
  return steps
    .filter(({ step }) => !undone.has(step))
    .flatMap((step) =>
      entryOf(step).map((entry) =>
        entry.events?.some(({ type }) => type === 'rewound')
          ? { ...entry, earlier: leadingTo(store, id, step) }
          : entry,
      ),
    );
}
