import { and, desc, eq } from 'drizzle-orm';
import type { Database } from './database.js';
import { ruleSets } from './schema.js';

/** A saved rule set, without its file. */
export type RulesRecord = Omit<typeof ruleSets.$inferSelect, 'file'>;

/** Every call names a home, so that one server cannot reach another's rules. */
export interface RuleSetRepository {
  /** The newest first. */
  list(home: string): RulesRecord[];
  file(record: RulesRecord): string;
  /** Replaces the file of any rule set of that key, which keeps its id and its owner. */
  save(record: Omit<RulesRecord, 'id'>, file: string): RulesRecord;
  delete(record: RulesRecord): void;
}

export function ruleSetRepository(db: Database): RuleSetRepository {
  const { id, home, key, guild, name, summary, ownerId, ownerName, savedAt } = ruleSets;
  const facts = { id, home, key, guild, name, summary, ownerId, ownerName, savedAt };
  const is = (record: RulesRecord): ReturnType<typeof and> => and(eq(home, record.home), eq(id, record.id));
  return {
    list: (wanted) => db.select(facts).from(ruleSets).where(eq(home, wanted)).orderBy(desc(id)).all(),
    file: (record) => db.select({ file: ruleSets.file }).from(ruleSets).where(is(record)).get()?.file ?? '',
    save: (record, file) =>
      db
        .insert(ruleSets)
        .values({ ...record, file })
        .onConflictDoUpdate({ target: [home, key], set: { file, summary: record.summary, savedAt: record.savedAt } })
        .returning(facts)
        .get(),
    delete(record) {
      db.delete(ruleSets).where(is(record)).run();
    },
  };
}
