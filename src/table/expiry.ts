import { Refusal } from '../model/refusal.js';
import type { GameRecord, Store } from '../store/index.js';
import { endGame } from './ending.js';

/** Whom the log credits. */
const TIME = { id: '', name: 'Nobody played for a long time' };

/** Ends it as a player would have, so that it can be brought back in the same way. */
export function endAbandoned(store: Store, record: GameRecord, now: number): void {
  const { id, channel } = record;
  let ended = record;
  try {
    if (store.games.current(channel)?.id === id)
      ended =
        store.transaction(() => endGame({ store, channel, user: TIME, manageMessages: true, now }))?.record ?? record;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  // This is no sign that its server still plays.
  store.games.update({ ...ended, status: 'ended', updatedAt: record.updatedAt, endedAt: now });
}
