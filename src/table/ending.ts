import { Refusal } from '../model/refusal.js';
import { UnreadableSave } from '../store/index.js';
import { isRunning } from './running.js';
import { ownSeat, sitters } from './seats.js';
import { commit, NO_GAME, positionOf, requireSitting, type Lobby, type Sitting, type Visit } from './sitting.js';

/** A lobby whose first player has done nothing for this long is anyone's who sits in it. */
const OPENER_GONE_MS = 60 * 60 * 1000;

function requireRight({ everySeat, manageMessages }: Visit, hasSeat: boolean): void {
  if (!everySeat && !manageMessages && !hasSeat)
    throw new Refusal('Ending a game takes a seat in it or the Manage Messages permission. Ask one of its players.');
}

/** Anyone can sit down in a lobby, and a closed one cannot be brought back. */
function refuseUnlessOpener({ store, user, now, everySeat, manageMessages }: Visit, { record, seats }: Lobby): void {
  const [opener] = seats;
  if (everySeat || manageMessages || !opener || opener.id === user.id) return;
  const last = store.games.lastStepBy(record.id, opener.id);
  if (last !== undefined && now - store.games.mark(record.id, last).at < OPENER_GONE_MS)
    throw new Refusal(
      `This is ${opener.name}'s lobby to close, until they have been away for an hour. Press Leave to give up your seat.`,
    );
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
    if (sitting.phase === 'lobby') refuseUnlessOpener(visit, sitting);
    return commit(visit, sitting, { kind: 'end' }, { parent: positionOf(store, record), newPanel: true });
  } catch (error) {
    if (!(error instanceof UnreadableSave)) throw error;
    requireRight(visit, store.games.lastStepBy(record.id, visit.user.id) !== undefined);
    store.games.update({ ...record, status: 'ended', updatedAt: now, endedAt: now });
    return undefined;
  }
}
