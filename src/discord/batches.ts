/** The first of a batch is answered only once the last is saved, so a batch stays short. */
const LARGEST = 12;

interface Job {
  /** Does the work, and returns the function that hands over its result. */
  readonly attempt: () => () => void;
  readonly fail: (error: unknown) => void;
}

/**
 * Saves the inputs that arrive together in one transaction, so that a queue waits for the disk once and catches up. No
 * result is handed over before its commit. If anything goes wrong in a batch, none of it is saved, and each input is run
 * again alone, to succeed or fail by itself.
 */
export class Batches {
  private readonly waiting: Job[] = [];

  /** `together` runs its work all or nothing. */
  constructor(private readonly together: (work: () => void) => void) {}

  run<T>(work: () => T): Promise<T> {
    return new Promise((resolve, fail) => {
      const attempt = (): (() => void) => {
        const result = work();
        return () => resolve(result);
      };
      if (this.waiting.push({ attempt, fail }) === 1) setImmediate(() => this.flush());
    });
  }

  private flush(): void {
    const jobs = this.waiting.splice(0, LARGEST);
    if (this.waiting.length > 0) setImmediate(() => this.flush());
    if (jobs.length > 1 && this.ranTogether(jobs)) return;
    for (const { attempt, fail } of jobs) {
      try {
        attempt()();
      } catch (error) {
        fail(error);
      }
    }
  }

  private ranTogether(jobs: readonly Job[]): boolean {
    const done: (() => void)[] = [];
    try {
      this.together(() => {
        for (const { attempt } of jobs) done.push(attempt());
      });
    } catch {
      return false;
    }
    for (const handOver of done) handOver();
    return true;
  }
}
