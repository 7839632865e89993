import { lt, sql } from 'drizzle-orm';
import { explained, openDatabase } from './database.js';
import { gameRepository, type GameRepository } from './games.js';
import { panelRepository, type PanelRepository } from './panels.js';
import { interactions } from './schema.js';

export { UnreadableSave } from './codec.js';
export { IN_MEMORY } from './database.js';
export type { GameRecord, Step } from './games.js';
export type { Choices, Deed, GameSnapshot, LobbySnapshot, Player, Snapshot } from './save.js';

/** SQLite commits when the callback returns, so one that returns a promise would run half outside its transaction. */
type Synchronous<T> = T extends PromiseLike<unknown> ? never : T;

/** Far longer than Discord keeps events to replay. */
const REMEMBER_INPUTS_MS = 60 * 60 * 1000;

export interface Store {
  readonly games: GameRepository;
  readonly panels: PanelRepository;
  /** All or nothing. One inside another rolls back alone. */
  transaction<T>(work: () => Synchronous<T>): T;
  /** Records an input, and says whether this is the first time that it has come. */
  isNewInput(id: string, at: number): boolean;
  close(): void;
}

export function openStore(path: string): Store {
  const db = openDatabase(path);
  const record = db
    .insert(interactions)
    .values({ id: sql.placeholder('id'), at: sql.placeholder('at') })
    .onConflictDoNothing()
    .prepare();
  const forget = db
    .delete(interactions)
    .where(lt(interactions.at, sql.placeholder('before')))
    .prepare();
  return {
    games: gameRepository(db),
    panels: panelRepository(db),
    transaction(work) {
      try {
        return db.$client.transaction(work).immediate();
      } catch (error) {
        // SQLite may already have rolled all of it back, so only the outermost transaction may turn this into words.
        throw db.$client.inTransaction ? error : explained(error);
      }
    },
    isNewInput(id, at) {
      forget.run({ before: at - REMEMBER_INPUTS_MS });
      return record.run({ id, at }).changes > 0;
    },
    close() {
      db.$client.close();
    },
  };
}
