const REMEMBERED = 10_000;
const SECOND_MS = 1000;

/** Keeps out what the game should never see: an interaction that came twice, and a flood from one user. */
export class Door {
  private readonly seen = new Set<string>();
  private readonly movesThisSecond = new Map<string, number>();
  private second = 0;

  constructor(
    readonly movesPerSecond: number,
    private readonly now: () => number,
  ) {}

  /** The database drops a repeated move too, even across a restart. This also covers what saves nothing. */
  isRepeat(interaction: string): boolean {
    if (this.seen.has(interaction)) return true;
    const [oldest] = this.seen.add(interaction);
    if (oldest !== undefined && this.seen.size > REMEMBERED) this.seen.delete(oldest);
    return false;
  }

  isTooFast(user: string): boolean {
    const second = Math.floor(this.now() / SECOND_MS);
    if (second !== this.second) this.movesThisSecond.clear();
    this.second = second;
    const moves = (this.movesThisSecond.get(user) ?? 0) + 1;
    this.movesThisSecond.set(user, moves);
    return moves > this.movesPerSecond;
  }
}
