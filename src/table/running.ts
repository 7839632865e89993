import { Refusal } from '../model/refusal.js';
import { UnreadableSave, type GameRecord } from '../store/index.js';
import { ownSeat, sitters } from './seats.js';
import { sittingAt, type Visit } from './sitting.js';

const MOST_OF_A_USER = 50;
const MOST_IN_A_SERVER = 2000;

export function isRunning(record: GameRecord | undefined): boolean {
  return record?.status === 'lobby' || record?.status === 'playing';
}

/** One that they opened and then left to others is no longer theirs to end. */
function isStillTheirs(visit: Visit, record: GameRecord): boolean {
  try {
    const sitting = sittingAt(visit.store, record, record.head);
    return ownSeat(visit, sitting) !== undefined || sitters(sitting).length === 0;
  } catch (error) {
    if (error instanceof UnreadableSave) return true;
    throw error;
  }
}

/** Comes before whatever makes one more lobby or game run, be it new or brought back. */
export function refuseIfTooMany(visit: Visit): void {
  const { store, guild, user } = visit;
  const opened = store.games.openedBy(user.id);
  if (opened.length >= MOST_OF_A_USER && opened.filter((each) => isStillTheirs(visit, each)).length >= MOST_OF_A_USER)
    throw new Refusal(
      `You have ${MOST_OF_A_USER} games and lobbies open, which is the most. Use /horde game end in the channel of one, or let another player start this one.`,
    );
  if (guild !== undefined && store.games.runningIn(guild) >= MOST_IN_A_SERVER)
    throw new Refusal(
      `This server has ${MOST_IN_A_SERVER.toLocaleString('en')} games and lobbies open, which is the most. A player or a moderator can close one with /horde game end in its channel.`,
    );
}
