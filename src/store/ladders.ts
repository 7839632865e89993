import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { RUNGS } from '../model/difficulty.js';
import type { Ladder } from '../model/ladder.js';
import type { Database } from './database.js';
import { ladders } from './schema.js';

export interface LadderRepository {
  find(key: string): Ladder | undefined;
  keep(key: string, ladder: Ladder, now: number): void;
}

const LADDER = z.object({
  notches: z.array(z.int()).length(RUNGS.length),
  bossFrom: z.int(),
  wins: z.array(z.number()).length(RUNGS.length),
  normal: z.number(),
});

export function ladderRepository(db: Database): LadderRepository {
  return {
    // One that does not read is simply found again.
    find: (key) => LADDER.safeParse(db.select().from(ladders).where(eq(ladders.key, key)).get()?.ladder).data,
    keep(key, ladder, now) {
      const row = { key, ladder, foundAt: now };
      db.insert(ladders).values(row).onConflictDoUpdate({ target: ladders.key, set: row }).run();
    },
  };
}
