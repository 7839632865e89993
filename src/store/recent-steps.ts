import { LRUCache } from 'lru-cache';
import type { Frozen } from './codec.js';
import type { Database } from './database.js';
import type { Deed, User, StoredSnapshot } from './save.js';
import type { Watcher } from './transactions.js';

/** Where a step stands in its game, and who made it when. */
export interface Mark {
  readonly step: number;
  readonly by: User;
  readonly at: number;
  readonly position: number;
  readonly parent: number | null;
}

export interface Kept {
  readonly mark: Mark;
  readonly deed: Frozen<Deed>;
}

export interface Recent {
  /** With no gap, and ending at the game's newest. */
  readonly steps: readonly Kept[];
  /** The newest step's. */
  readonly snapshot: Frozen<StoredSnapshot>;
}

/** In letters: about 1,500 games in full play. */
const ROOM = 16_000_000;
/** As many as a panel's log reads. */
const STEPS = 21;
const MARK_SIZE = 200;

/**
 * The steps that this process has just written, so that a game's next input need not inflate and check them again. It
 * is only ever a copy of what is in the database.
 */
export class RecentSteps implements Watcher {
  private readonly games = new LRUCache<number, Recent>({
    maxSize: ROOM,
    sizeCalculation: ({ steps, snapshot }) =>
      steps.reduce((size, { deed }) => size + MARK_SIZE + deed.json.length, snapshot.json.length),
  });
  private readonly unsaved = new Set<number>();
  private readonly readVersion: () => unknown;
  private version: unknown;

  constructor(private readonly db: Database) {
    const pragma = db.$client.prepare('pragma data_version').pluck();
    this.readVersion = () => pragma.get();
  }

  began(): void {
    this.unsaved.clear();
    this.forgetIfChanged();
  }

  rolledBack(): void {
    for (const game of this.unsaved) this.games.delete(game);
  }

  get(game: number): Recent | undefined {
    if (!this.db.$client.inTransaction) this.forgetIfChanged();
    return this.games.get(game);
  }

  add(game: number, step: Kept, snapshot: Frozen<StoredSnapshot>): void {
    const earlier = this.get(game)?.steps ?? [];
    const follows = earlier.at(-1)?.mark.step === step.mark.step - 1;
    this.unsaved.add(game);
    this.games.set(game, { steps: follows ? [...earlier.slice(1 - STEPS), step] : [step], snapshot });
  }

  forget(game: number): void {
    this.games.delete(game);
  }

  /** The version moves when any other connection commits. */
  private forgetIfChanged(): void {
    const version = this.readVersion();
    if (version !== this.version) this.games.clear();
    this.version = version;
  }
}
