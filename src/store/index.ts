import { lt, sql } from 'drizzle-orm';
import { openDatabase, transactionsOn } from './database.js';
import { deckRepository, type DeckRepository } from './decks.js';
import { gameRepository, type GameRepository } from './games.js';
import { panelRepository, type PanelRepository } from './panels.js';
import { scoresOf, type Score } from './records.js';
import { retention, type Retention } from './retention.js';
import { interactions } from './schema.js';

export { UnreadableSave } from './codec.js';
export { IN_MEMORY } from './database.js';
export { DAMAGED_FILE, readGameFile, writeGameFile, type FileMove, type GameFile } from './game-file.js';
export type { GameRecord, Step } from './games.js';
export type { Batches, IsMember } from './retention.js';
export type { Choices, Deed, GameSnapshot, LobbySnapshot, Opening, Player, Snapshot } from './save.js';

/** SQLite commits when the callback returns, so one that returns a promise would run half outside its transaction. */
type Synchronous<T> = T extends PromiseLike<unknown> ? never : T;

/** Far longer than Discord keeps events to replay. */
const REMEMBER_INPUTS_MS = 60 * 60 * 1000;

export interface Store {
  readonly games: GameRepository;
  readonly decks: DeckRepository;
  readonly panels: PanelRepository;
  readonly retention: Retention;
  scores(place: { readonly guild?: string; readonly channel: string }): Score[];
  /** All or nothing. One inside another rolls back alone. */
  transaction<T>(work: () => Synchronous<T>): T;
  /** Records an input, and says whether this is the first time that it has come. */
  isNewInput(id: string, at: number): boolean;
  close(): void;
}

export function openStore(path: string): Store {
  const db = openDatabase(path);
  const transaction = transactionsOn(db);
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
    decks: deckRepository(db),
    panels: panelRepository(db),
    scores: (place) => scoresOf(db, place),
    retention: retention(db, transaction),
    transaction,
    isNewInput(id, at) {
      forget.run({ before: at - REMEMBER_INPUTS_MS });
      return record.run({ id, at }).changes > 0;
    },
    close() {
      db.$client.close();
    },
  };
}
