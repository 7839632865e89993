import { Refusal } from '../model/refusal.js';
import { UnreadableSave, type GameRecord, type Step } from '../store/index.js';
import { endGame } from './ending.js';
import { isRunning, refuseIfTooMany } from './running.js';
import { isHost, ownSeat, sitters } from './seats.js';
import { commit, positionOf, requireSitting, sittingAt, type Sitting, type Table, type Visit } from './sitting.js';

/** A game that is started this soon after another was stopped has taken its place. */
const TAKEOVER_MS = 60 * 60 * 1000;

function tableAt({ store }: Visit, record: GameRecord, step: number): Table {
  const sitting = sittingAt(store, record, step);
  if (sitting.phase !== 'game') throw new Error('A game that began is a lobby.');
  return sitting;
}

function mayResume(visit: Visit, record: GameRecord): boolean {
  const { store, user, everySeat, manageMessages } = visit;
  if (everySeat || manageMessages) return true;
  try {
    return ownSeat(visit, tableAt(visit, record, record.head)) !== undefined || isHost(store, record, user.id);
  } catch (error) {
    if (error instanceof UnreadableSave) return store.games.lastStepBy(record.id, user.id) !== undefined;
    throw error;
  }
}

/** The channel's games that the user may bring back, the last to end first. Others' games never hide theirs. */
export function resumable(visit: Visit): GameRecord[] {
  return visit.store.games.over(visit.channel, visit.user.id).filter((record) => mayResume(visit, record));
}

/** The step that stopped it, if that was somebody's choice and not the game's own end. */
function stopOf({ store }: Visit, record: GameRecord): Step | undefined {
  const step = store.games.step(record.id, positionOf(store, record));
  const { deed } = step;
  return deed.kind === 'end' || (deed.kind === 'move' && deed.move.type === 'concede') ? step : undefined;
}

/** Somebody who joined the user's own game has stopped, lost or won it, and sits alone in what they started in its place. */
function isTakeover(visit: Visit, record: GameRecord, running: Sitting): boolean {
  const { store, user } = visit;
  const { by, at, deed } = store.games.step(record.id, positionOf(store, record));
  if (running.record.createdAt < at || running.record.createdAt - at > TAKEOVER_MS) return false;
  const isStopper = ({ id }: { readonly id: string }): boolean => id === by.id;
  // A moderator may end a game with no seat in it. A move is always a player's, even one that gives up the seat.
  const played = deed.kind === 'move' || sitters(tableAt(visit, record, record.head)).some(isStopper);
  return played && sitters(running).every(isStopper) && isHost(store, record, user.id);
}

export interface Resumption {
  readonly record: GameRecord;
  /** The lobby or game that has to be ended for it. */
  readonly displaced?: Sitting;
  /** That one has been played, or is somebody else's too, so ending it should be meant. */
  readonly costly: boolean;
}

/** What `game resume` would do, or a refusal. It changes nothing. */
export function planResume(visit: Visit, id: number | undefined): Resumption {
  const { store, everySeat, manageMessages, user } = visit;
  const record = resumable(visit).find((each) => id === undefined || each.id === id);
  const current = store.games.current(visit.channel);
  if (!record) {
    throw new Refusal(
      id !== undefined && id === current?.id && isRunning(current)
        ? 'That game is running already. Use /horde status to see it.'
        : `This channel keeps no ${id === undefined ? '' : 'such '}ended game that you played in. Its players or a moderator can bring one back.`,
    );
  }
  if (record.id === current?.id && record.status !== 'ended' && !stopOf(visit, record))
    throw new Refusal(
      'The last game here was played to its end. Use /horde undo to take that back, or give an earlier one as game.',
    );
  if (!isRunning(current)) return { record, costly: false };

  const displaced = requireSitting(visit);
  const seated = ownSeat(visit, displaced) !== undefined;
  const others = sitters(displaced).filter((each) => each.id !== user.id);
  if (!everySeat && !manageMessages && !seated && others.length > 0 && !isTakeover(visit, record, displaced))
    throw new Refusal(
      `Others have a ${displaced.phase} open here. Yours is kept: bring it back once they or a moderator have ended theirs.`,
    );
  const untouched =
    displaced.phase === 'lobby'
      ? others.length === 0
      : store.games.step(displaced.record.id, displaced.record.head).deed.kind === 'start';
  return { record, displaced, costly: !everySeat && !(seated && untouched) };
}

/** One that was played to its end comes back finished, with its log, its export and Undo. */
export function resume(visit: Visit, { record, displaced }: Resumption): Table {
  const { store } = visit;
  const stop = stopOf(visit, record);
  const position = stop?.parent ?? positionOf(store, record);
  const { game, told } = tableAt(visit, record, position);
  // The right to end it has been settled, and is wider here than for `game end`.
  if (displaced) endGame({ ...visit, manageMessages: true });
  else if (!game.state.result) refuseIfTooMany(visit);
  store.games.bringForward(record);
  const aside =
    displaced?.phase === 'game' ? ' The one that was running is kept, and /horde game resume swaps back.' : '';
  const deed = { kind: 'undo', undone: stop ? [stop.step] : [], text: `Brought this game back.${aside}` } as const;
  return commit(visit, { ...tableAt(visit, record, record.head), game, told }, deed, { position, newPanel: true });
}
