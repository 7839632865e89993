import type { Sender, Shares } from './shares.js';

/** The first of a batch is answered only once the last is saved, so a batch stays short. */
const LARGEST = { inputs: 12, ms: 25 };
/** A sender with more load than this is heavy. While other threads are busy, a light move may be charged for a pause. */
const HEAVY_MS = 80;
/** Before each heavy input, for answers to leave and others' inputs to come in. Within these, it is as long as the last one took. */
const REST_MS = { least: 10, most: 200 };

interface Job {
  readonly sender: Sender;
  /** Does the work, and returns the function that hands over its result. */
  readonly attempt: () => () => void;
  readonly fail: (error: unknown) => void;
  /** Settles it without its work, if that is called for, and says whether it did. */
  readonly turnAway: () => boolean;
}

/**
 * Decides whose input runs next. Channels take turns, each in its own order. A heavy sender's input runs alone, and only
 * when no other waits.
 *
 * The rest are saved a few to a transaction, so that a queue waits for the disk once and catches up. No result is handed
 * over before its commit. If anything goes wrong in a batch, none of it is saved, and each input is run again alone, to
 * succeed or fail by itself.
 */
export class Batches {
  /** By channel, the next to have a turn first. None is empty. */
  private readonly waiting = new Map<string, Job[]>();
  private soon: NodeJS.Immediate | undefined;
  private rest: NodeJS.Timeout | undefined;
  private restMs = REST_MS.least;

  /** `together` runs its work all or nothing. */
  constructor(
    private readonly together: (work: () => void) => void,
    private readonly shares: Shares,
  ) {}

  /** `instead` is asked while the work waits. Once it gives a result, the work is never done. */
  run<T>(sender: Sender, work: () => T, instead?: () => T | undefined): Promise<T> {
    return new Promise((resolve, fail) => {
      const attempt = (): (() => void) => {
        const result = work();
        return () => resolve(result);
      };
      const turnAway = (): boolean => {
        const result = instead?.();
        if (result !== undefined) resolve(result);
        return result !== undefined;
      };
      this.waiting.set(sender.channel, [
        ...(this.waiting.get(sender.channel) ?? []),
        { sender, attempt, fail, turnAway },
      ]);
      this.plan();
    });
  }

  private plan(): void {
    if (this.nextLight())
      this.soon ??= setImmediate(() => {
        this.soon = undefined;
        this.thin();
        this.runLight();
        this.plan();
      });
    else if (this.waiting.size > 0)
      this.rest ??= setTimeout(() => {
        this.rest = undefined;
        this.thin();
        const job = this.nextLight() ? undefined : this.leastHeavy();
        if (job) this.runHeavy(this.take(job));
        this.plan();
      }, this.restMs);
  }

  /** A refusal must not wait for a turn that may be long in coming. */
  private thin(): void {
    for (const [channel, jobs] of this.waiting) {
      const left = jobs.filter(({ turnAway }) => !turnAway());
      if (left.length > 0) this.waiting.set(channel, left);
      else this.waiting.delete(channel);
    }
  }

  private nextLight(): Job | undefined {
    for (const [job] of this.waiting.values()) if (job && this.shares.loadOf(job.sender) <= HEAVY_MS) return job;
    return undefined;
  }

  private leastHeavy(): Job | undefined {
    const firsts = [...this.waiting.values()].flatMap((jobs) => jobs.slice(0, 1));
    return firsts.sort((a, b) => this.shares.loadOf(a.sender) - this.shares.loadOf(b.sender))[0];
  }

  /** Its channel goes to the back. */
  private take(job: Job): Job {
    const { channel } = job.sender;
    const behind = this.waiting.get(channel)?.slice(1) ?? [];
    this.waiting.delete(channel);
    if (behind.length > 0) this.waiting.set(channel, behind);
    return job;
  }

  private runHeavy(job: Job): void {
    const began = this.shares.stopwatch();
    this.runAlone(job);
    this.restMs = Math.min(Math.max(this.shares.stopwatch() - began, REST_MS.least), REST_MS.most);
  }

  private runLight(): void {
    const first = this.nextLight();
    if (!first) return;
    const jobs = [this.take(first)];
    if (!this.nextLight() || !this.ranTogether(jobs)) for (const job of jobs) this.runAlone(job);
  }

  /** Adds to `jobs` for as long as there is room. */
  private ranTogether(jobs: Job[]): boolean {
    const began = this.shares.stopwatch();
    const done: (() => void)[] = [];
    try {
      this.together(() => {
        for (const { attempt } of jobs) {
          done.push(attempt());
          const hasRoom = jobs.length < LARGEST.inputs && this.shares.stopwatch() - began < LARGEST.ms;
          const next = hasRoom ? this.nextLight() : undefined;
          if (next) jobs.push(this.take(next));
        }
      });
    } catch {
      return false;
    }
    for (const handOver of done) handOver();
    return true;
  }

  private runAlone({ attempt, fail }: Job): void {
    try {
      attempt()();
    } catch (error) {
      fail(error);
    }
  }
}
