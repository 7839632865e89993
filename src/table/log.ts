import type { GameEvent } from '../model/event.js';
import type { Deed, GameRecord, Step, Store } from '../store/index.js';

export interface Entry {
  readonly by: string;
  readonly text?: string;
  readonly events?: readonly GameEvent[];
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

/** What has happened since the live panel was posted, less what was undone. The step that opened it always stays. */
export function panelLog({ games }: Store, { id, head, logFrom }: GameRecord): Entry[] {
  const steps = [games.step(id, logFrom), ...games.steps(id, Math.max(logFrom, head - LATEST) + 1, head)];
  const undone = new Set(steps.flatMap(({ deed }) => (deed.kind === 'undo' ? deed.undone : [])));
  return steps.filter(({ step }) => !undone.has(step)).flatMap(entryOf);
}
