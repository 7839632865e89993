import { and, eq, inArray, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import type { Score } from '../model/score.js';
import type { Database } from './database.js';
import { games } from './schema.js';

/** A server's finished games, or outside any server one channel's. It reads no step, so old ones may be deleted. */
export function scoresOf(
  db: Database,
  { guild, channel }: { readonly guild?: string; readonly channel: string },
): Score[] {
  const { rules, deck, difficulty, status } = games;
  const counting = (wanted: typeof games.$inferSelect.status): SQL<number> => sql`sum(${eq(status, wanted)})`;
  const place = guild === undefined ? and(isNull(games.guild), eq(games.channel, channel)) : eq(games.guild, guild);
  return db
    .select({ rules, deck, difficulty, won: counting('won'), lost: counting('lost'), ended: counting('ended') })
    .from(games)
    .where(and(place, isNotNull(games.startedAt), inArray(status, ['won', 'lost', 'ended'])))
    .groupBy(rules, deck, difficulty)
    .orderBy(rules, deck, difficulty)
    .all();
}
