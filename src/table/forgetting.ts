import { setTimeout as pause } from 'node:timers/promises';
import { findBuiltInCard } from '../cards/index.js';
import { capitalised } from '../model/capitalised.js';
import { subtypeNamed } from '../oracle/index.js';
import type { Catalogue } from '../scryfall/index.js';
import type { Batches, Store } from '../store/index.js';
import { builtInMeant, homeOf } from './decks/saved.js';

/** Long enough for whatever came during a batch to be answered before the next. */
const BETWEEN_BATCHES_MS = 10;

/** Erases the users who have asked for it. However many wait, it does one small batch at a time. */
export class Eraser {
  private running: Promise<void> | undefined;
  private closed = false;

  constructor(
    private readonly store: Store,
    private readonly catalogue: Catalogue | undefined,
  ) {}

  batches(): Batches {
    const { catalogue } = this;
    return this.store.forgetting.erase({
      isPublic: (words) =>
        (subtypeNamed(capitalised(words)) ??
          builtInMeant(words) ??
          findBuiltInCard(words) ??
          catalogue?.card(words) ??
          catalogue?.tokens(words)[0]) !== undefined,
      homeOf,
    });
  }

  /** Resolves with whether they are forgotten. If the bot stops first, its next sweep does the rest. */
  async finish(user: string): Promise<boolean> {
    // The request's own transaction has yet to commit.
    await pause(0);
    while (!this.closed && this.store.forgetting.isPending(user))
      await (this.running ??= this.run().finally(() => (this.running = undefined)));
    return !this.closed;
  }

  close(): void {
    this.closed = true;
  }

  private async run(): Promise<void> {
    const batches = this.batches();
    while (!this.closed && !batches.next().done) await pause(BETWEEN_BATCHES_MS);
  }
}
