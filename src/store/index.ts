import type { Score } from '../model/score.js';
import { boardRepository, type BoardRepository } from './boards.js';
import { openDatabase } from './database.js';
import { deckRepository, type DeckRepository } from './decks.js';
import { forgetting, type Forgetting } from './forgetting/index.js';
import { gameRepository, type GameRepository } from './games.js';
import { inputLog } from './inputs.js';
import { ladderRepository, type LadderRepository } from './ladders.js';
import { panelRepository, type PanelRepository } from './panels.js';
import { playerDeckRepository, type PlayerDeckRepository } from './player-decks.js';
import { RecentSteps } from './recent-steps.js';
import { scoresOf } from './records.js';
import { retention, type Retention } from './retention.js';
import { ruleSetRepository, type RuleSetRepository } from './rule-sets.js';
import { stepRepository, type StepRepository } from './steps.js';
import { readingOnly, transactionsOn } from './transactions.js';

export { UnreadableSave } from './codec.js';
export { IN_MEMORY } from './database.js';
export { DAMAGED_FILE, readGameFile, writeGameFile, type FileMove, type GameFile } from './game-file.js';
export type { GameRecord } from './games.js';
export type { Batches, IsMember } from './retention.js';
export type { Choices, Deed, GameSnapshot, LobbySnapshot, Opening, Snapshot, User as Player } from './save.js';
export type { Step } from './steps.js';
export { NotSaved } from './transactions.js';

/** SQLite commits when the callback returns, so one that returns a promise would run half outside its transaction. */
type Synchronous<T> = T extends PromiseLike<unknown> ? never : T;

export interface Store {
  readonly games: GameRepository & StepRepository;
  readonly decks: DeckRepository;
  readonly ruleSets: RuleSetRepository;
  readonly playerDecks: PlayerDeckRepository;
  readonly panels: PanelRepository;
  readonly boards: BoardRepository;
  readonly ladders: LadderRepository;
  readonly retention: Retention;
  readonly forgetting: Forgetting;
  scores(place: { readonly guild?: string; readonly channel: string }): Score[];
  /** All or nothing. One inside another rolls back alone. */
  transaction<T>(work: () => Synchronous<T>): T;
  /** Works even when nothing can be saved. Gives nothing if the work tries to write, or if a transaction is open. */
  reading<T>(work: () => Synchronous<T>): T | undefined;
  /** Records an input, and says whether this is the first time that it has come. */
  isNewInput(id: string, at: number): boolean;
  close(): void;
}

export function openStore(path: string): Store {
  const db = openDatabase(path);
  const recent = new RecentSteps(db);
  const transaction = transactionsOn(db, recent);
  const games = gameRepository(db);
  return {
    games: { ...games, ...stepRepository(db, recent, games) },
    decks: deckRepository(db),
    ruleSets: ruleSetRepository(db),
    playerDecks: playerDeckRepository(db),
    panels: panelRepository(db),
    boards: boardRepository(db),
    ladders: ladderRepository(db),
    scores: (place) => scoresOf(db, place),
    retention: retention(db, transaction, recent),
    forgetting: forgetting(db, transaction, (game) => {
      recent.forget(game);
      games.rereadSetup(game);
    }),
    transaction,
    reading: (work) => (db.$client.inTransaction ? undefined : readingOnly(db, recent, work)),
    isNewInput: inputLog(db),
    close() {
      db.$client.close();
    },
  };
}
