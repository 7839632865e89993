import { eq, sql } from 'drizzle-orm';
import type { Database } from './database.js';
import { boards } from './schema.js';

type Board = typeof boards.$inferSelect;

export interface BoardRepository {
  find(channel: string): Board | undefined;
  keep(board: Board): void;
  drop(channel: string): void;
}

export function boardRepository(db: Database): BoardRepository {
  const ofChannel = db
    .select()
    .from(boards)
    .where(eq(boards.channel, sql.placeholder('channel')))
    .prepare();
  return {
    find: (channel) => ofChannel.get({ channel }),
    keep: (board) =>
      void db.insert(boards).values(board).onConflictDoUpdate({ target: boards.channel, set: board }).run(),
    drop: (channel) => void db.delete(boards).where(eq(boards.channel, channel)).run(),
  };
}
