/**
 * Runs each channel's work in the order that it came. Two edits in flight at once may land in either order and leave
 * the older one showing. Discord wants an answer in three seconds, though, so nothing waits longer than `patienceMs`.
 */
export class Lanes {
  private readonly last = new Map<string, Promise<void>>();

  constructor(private readonly patienceMs: number) {}

  async run(lane: string, work: () => Promise<void>): Promise<void> {
    const ahead = this.last.get(lane);
    const mine = ahead ? this.after(ahead).then(work) : work();
    this.last.set(lane, mine);
    try {
      await mine;
    } finally {
      if (this.last.get(lane) === mine) this.last.delete(lane);
    }
  }

  private after(ahead: Promise<void>): Promise<void> {
    return new Promise((resolve) => {
      const go = (): void => {
        clearTimeout(timer);
        resolve();
      };
      const timer = setTimeout(go, this.patienceMs);
      ahead.then(go, go);
    });
  }
}
