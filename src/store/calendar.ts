import { and, eq, gt } from 'drizzle-orm';
import type { Database } from './database.js';
import { calendar, games } from './schema.js';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** More than a change of time zone, or a night's sleep of the host. */
const SMALLEST_JUMP_MS = 2 * DAY_MS;
/** A stopped bot cannot tell a jump from time that passed. A longer gap than this is taken for a jump. */
const LONGEST_STOP_MS = 400 * DAY_MS;
/** Time for the host to set the clock right, and for a table to come back to its game. */
const HOLD_MS = 30 * DAY_MS;

/** Both are milliseconds. `steady` counts from any moment, and never jumps. */
export interface Moment {
  readonly now: number;
  readonly steady: number;
}

export interface Reckoning {
  readonly idleFrom: number;
  /** The clock has not jumped lately, so an age may be acted on for good. */
  readonly trusted: boolean;
}

/** Makes the function that notes the time of a sweep, and says how far the host's clock can be believed. */
export function calendarOf(db: Database): (moment: Moment) => Reckoning {
  let last: Moment | undefined;

  /** What was stamped while the clock ran ahead would otherwise be kept until that day came. */
  function bringBack(now: number): void {
    for (const stamp of ['updatedAt', 'endedAt'] as const)
      db.update(games)
        .set({ [stamp]: now })
        .where(and(eq(games.save, 'kept'), gt(games[stamp], now + SMALLEST_JUMP_MS)))
        .run();
  }

  return (moment) => {
    const { now, steady } = moment;
    const seen = db.select().from(calendar).get() ?? { id: 1, idleFrom: now, sweptAt: now, heldUntil: 0 };
    const gap = now - seen.sweptAt;
    const witnessed = last !== undefined && Math.abs(now - last.now - (steady - last.steady)) > SMALLEST_JUMP_MS;
    const jumped = witnessed || gap < -SMALLEST_JUMP_MS || gap > LONGEST_STOP_MS;
    const heldUntil = jumped ? now + HOLD_MS : seen.heldUntil;
    const trusted = now >= heldUntil;
    const idleFrom = witnessed ? Math.max(now, seen.idleFrom) : seen.idleFrom;
    const row = {
      id: seen.id,
      idleFrom: trusted ? Math.min(now, idleFrom) : idleFrom,
      sweptAt: now,
      heldUntil: trusted ? 0 : heldUntil,
    };
    if (trusted && seen.heldUntil > 0) bringBack(now);
    db.insert(calendar).values(row).onConflictDoUpdate({ target: calendar.id, set: row }).run();
    last = moment;
    return { idleFrom: row.idleFrom, trusted };
  };
}
