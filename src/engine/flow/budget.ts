import { LIMITS } from '../../model/limits.js';
import type { Game } from '../game.js';
import { marginsOf } from '../triggers/batches.js';

/** The most work in one move, in cards looked at. It is a count and not a time, so that a game always replays alike. */
const MOST_WORK = 1_500_000;
const WORK_A_FRAME = 100;

/** On a board up to this size, the first frames are too cheap to count. */
const SMALL_BOARD = 200;
const FREE_FRAMES = 60;

/** A chain of triggers this long, each set off by the last, has passed through some ability more than once. */
const LONG_CHAIN = 25;

/** A loop may move a few cards to and fro. */
const NOISE = 5;

/** What a finite chain has to use up. */
function stocksOf(game: Game): number[] {
  const { battlefield, graveyard, hand, stack } = game.state.zones;
  return [
    ...marginsOf(game),
    LIMITS.permanents - battlefield.length,
    battlefield.length,
    graveyard.length,
    hand.length,
    stack.length,
  ];
}

/** Keeps one move's work within bounds, and tells an endless loop from a long job. */
export class Budget {
  private frames = 0;
  private readonly free: number;
  private halfway: { readonly depth: number; readonly stocks: readonly number[] } | undefined;

  constructor(private readonly game: Game) {
    this.free = game.state.zones.battlefield.length > SMALL_BOARD ? 0 : FREE_FRAMES;
  }

  chargeFrame(): void {
    const { game } = this;
    if (this.frames++ === this.free) {
      // What is cached differs between a game that was just loaded and one that was not, and the count must not.
      game.board = undefined;
      game.work = 0;
    }
    game.work += WORK_A_FRAME;
    if (!this.halfway && this.isOver(MOST_WORK / 2)) this.halfway = { depth: game.depth, stocks: stocksOf(game) };
  }

  /** Going back to a spell repeats work that was within bounds, so it gets as much again. */
  readonly isSpent = (): boolean => this.isOver(this.game.rewind ? 2 * MOST_WORK : MOST_WORK);

  /** It is a loop when the chain has gone on growing, and has used nothing up. */
  isLooping(): boolean {
    const { game, halfway } = this;
    if (!halfway || game.depth < LONG_CHAIN || game.depth <= halfway.depth) return false;
    return stocksOf(game).every((stock, index) => stock > (halfway.stocks[index] ?? 0) - NOISE || stock <= 0);
  }

  private isOver(most: number): boolean {
    return this.frames > this.free && this.game.work > most;
  }
}
