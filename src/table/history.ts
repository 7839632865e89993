import { Refusal } from '../model/refusal.js';
import type { GameRecord, Opening, Step, Store } from '../store/index.js';
import { entryOf, type Entry } from './log.js';

export interface History {
  /** Every step that is kept, oldest first. */
  readonly all: readonly Step[];
  /** The start, and the steps that lead from it to where the game is: none that was undone or changed. */
  readonly standing: readonly Step[];
  readonly start: { readonly step: number; readonly deed: Opening };
}

/** Nothing, once the game's early steps have been deleted. */
export function findHistory({ games }: Store, { id, head }: GameRecord): History | undefined {
  const all = games.steps(id, 1, head);
  const standing: Step[] = [];
  let wanted: number | null | undefined = all.at(-1)?.position;
  for (const step of all.toReversed()) {
    if (step.step !== wanted) continue;
    standing.push(step);
    wanted = step.parent;
  }
  const [first] = standing.reverse();
  return first?.deed.kind === 'start' ? { all, standing, start: { step: first.step, deed: first.deed } } : undefined;
}

export function requireHistory(store: Store, record: GameRecord): History {
  const history = findHistory(store, record);
  if (!history) throw new Refusal("This game's moves are no longer kept. Use /horde start for a new game.");
  return history;
}

/** The whole game. An undo is told, and what it took back is not. */
export function gameLog(store: Store, record: GameRecord): Entry[] {
  const { all, standing } = requireHistory(store, record);
  const stands = new Set(standing);
  return all
    .filter((step) => stands.has(step) || step.deed.kind === 'undo' || step.deed.kind === 'seat')
    .flatMap(entryOf);
}
