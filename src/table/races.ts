import { isDeepStrictEqual } from 'node:util';
import { isAdding } from '../engine/index.js';
import type { Move, MoveOf } from '../model/move.js';
import { Refusal } from '../model/refusal.js';
import type { Deed, GameRecord, Step } from '../store/index.js';
import { deedInWords } from './deeds.js';
import { sittingAt, type Table, type Visit } from './sitting.js';

/** Two inputs this close together were made without seeing each other. */
export const AT_ONCE_MS = 10_000;

/** How far the steps since a press was drawn are read. One from further back is simply old. */
const MOST_SINCE = 40;

/** How far back a report is looked for that a new one may repeat. */
const MOST_AT_ONCE = 10;

/**
 * When a control that was drawn at an earlier step still counts.
 * - `step`: never. Undo must not take back what its presser has not seen.
 * - `prompt`: while the game waits for the same thing, and has only been added to.
 * - `turn`: until the turn ends, since a block must not fall on the next combat.
 * - `moment`: also just after the turn ends, when it was pressed together with End turn.
 * - `once`: until its presser has made a move.
 * - `always`: a form, which is checked again like a typed command.
 */
export type Lasts = 'step' | 'prompt' | 'turn' | 'moment' | 'once' | 'always';

function adds(deed: Deed): boolean {
  return deed.kind === 'seat' || deed.kind === 'lobby' || (deed.kind === 'move' && isAdding(deed.move));
}

function beginsTurn({ deed }: Step): boolean {
  return deed.kind === 'start' || (deed.kind === 'move' && deed.events.some(({ type }) => type === 'turn'));
}

/** The step that got there first, if one did. */
function winner({ store, user, now }: Visit, record: GameRecord, drawnAt: number, lasts: Lasts): Step | undefined {
  const since = store.games.steps(record.id, drawnAt + 1, drawnAt + MOST_SINCE);
  const advanced = since.find(({ deed }) => !adds(deed));
  if (lasts === 'step') return since.find(({ deed }) => deed.kind !== 'seat');
  if (lasts === 'once') return since.find(({ by }) => by.id === user.id);
  if (lasts === 'prompt' && advanced) return advanced;

  const [then, current] = [sittingAt(store, record, drawnAt), sittingAt(store, record, record.head)];
  if (then.phase === 'lobby' || current.phase === 'lobby') return undefined;
  const [before, after] = [then.game.state, current.game.state];
  const sameTurn = before.turn.number === after.turn.number;
  if (lasts === 'prompt') {
    const unchanged = sameTurn && isDeepStrictEqual(before.prompt, after.prompt);
    return unchanged && record.head <= drawnAt + MOST_SINCE ? undefined : since.at(-1);
  }
  const turned = since.find(beginsTurn) ?? advanced ?? since.at(-1);
  const together = lasts === 'moment' && turned !== undefined && Math.abs(now - turned.at) <= AT_ONCE_MS;
  return sameTurn || together ? undefined : turned;
}

/** The first press wins, and a later one is told who made it. */
export function refuseIfStale(visit: Visit, record: GameRecord, drawnAt: number, lasts: Lasts): void {
  if (drawnAt === record.head || lasts === 'always') return;
  if (drawnAt > record.head || drawnAt < 1)
    throw new Refusal('That panel does not match the saved game. Use /horde status for a new one.');
  const first = winner(visit, record, drawnAt, lasts);
  if (!first) return;
  const who = first.by.id === visit.user.id ? 'You' : first.by.name;
  throw new Refusal(
    `${who} already moved the game on, with ${deedInWords(first.deed)}, so this press did nothing. Use the newest panel, or /horde status.`,
  );
}

const ADVANCES: readonly Move['type'][] = ['next', 'take', 'skip-setup', 'fix-skip', 'counter', 'end-effect'];

function advances({ deed }: Step): boolean {
  if (deed.kind !== 'move') return deed.kind !== 'seat' && deed.kind !== 'lobby';
  return ADVANCES.includes(deed.move.type) || deed.changed === true || deed.events.some(({ type }) => type === 'over');
}

/** A second tap, by the same finger or by another player's, lands on the new panel before anyone can have read it. */
export function refuseIfTooSoon({ store, user, now }: Visit, record: GameRecord, guardMs: number): void {
  for (let at = record.head; at > Math.max(0, record.head - MOST_SINCE); at--) {
    const since = now - store.games.mark(record.id, at).at;
    if (since < 0 || since >= guardMs) return;
    const step = store.games.step(record.id, at);
    if (!advances(step)) continue;
    const who = step.by.id === user.id ? 'You' : step.by.name;
    throw new Refusal(
      `${who} had only just moved the game on, with ${deedInWords(step.deed)}, so this press did nothing. If you meant it, press again.`,
    );
  }
}

/** Somebody else who has just reported the same damage: probably the same hit, told twice. */
export function justReported(
  { store, user, now }: Visit,
  { record }: Table,
  move: MoveOf<'damage'>,
): string | undefined {
  let first = record.head + 1;
  const earliest = Math.max(1, record.head - MOST_AT_ONCE);
  for (let step = record.head; step >= earliest; step--) {
    const { by, at } = store.games.mark(record.id, step);
    if (Math.abs(now - at) > AT_ONCE_MS) break;
    if (by.id !== user.id) first = step;
  }
  const recent = store.games.steps(record.id, first, record.head);
  const undone = recent.flatMap(({ deed }) => (deed.kind === 'undo' ? deed.undone : []));
  const same = (other: Move): boolean =>
    other.type === 'damage' &&
    other.amount === move.amount &&
    (other.kind ?? 'damage') === (move.kind ?? 'damage') &&
    other.target?.toLowerCase() === move.target?.toLowerCase();
  return recent.findLast(
    ({ step, by, deed }) => by.id !== user.id && !undone.includes(step) && deed.kind === 'move' && same(deed.move),
  )?.by.name;
}
