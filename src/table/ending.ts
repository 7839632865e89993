import { Refusal } from '../model/refusal.js';
import { UnreadableSave } from '../store/index.js';
import { isRunning } from './running.js';
import { ownSeat, sitters } from './seats.js';
import { commit, NO_GAME, positionOf, requireSitting, type Sitting, type Visit } from './sitting.js';

function requireRight({ everySeat, manageMessages }: Visit, hasSeat: boolean): void {
  if (!everySeat && !manageMessages && !hasSeat)
    throw new Refusal('Ending a game takes a seat in it or the Manage Messages permission. Ask one of its players.');
}

/** Returns nothing for a game that cannot be read: the channel is freed, and its save is left as it is. */
export function endGame(visit: Visit): Sitting | undefined {
  const { store, now } = visit;
  const record = store.games.current(visit.channel);
  if (!record) throw new Refusal(NO_GAME);
  if (!isRunning(record)) throw new Refusal('The game here is over already. Use /horde start for another.');
  try {
    const sitting = requireSitting(visit);
    requireRight(visit, ownSeat(visit, sitting) !== undefined || sitters(sitting).length === 0);
    return commit(visit, sitting, { kind: 'end' }, { parent: positionOf(store, record), newPanel: true });
  } catch (error) {
    if (!(error instanceof UnreadableSave)) throw error;
    requireRight(visit, store.games.hasActed(record.id, visit.user.id));
    store.games.update({ ...record, status: 'ended', updatedAt: now, endedAt: now });
    return undefined;
  }
}
