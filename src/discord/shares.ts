import { LRUCache } from 'lru-cache';

/** An ordinary move takes a few milliseconds, and only what goes beyond this is counted. */
const FREE_MS = 15;
/** The part of the thread's time that one user's heavy work may go on taking. */
const SHARE = 0.05;
/** What a user may run up before they are asked to wait. */
const ALLOWANCE_MS = 1000;
const LONGEST_WAIT_MS = 15_000;
/** With nobody in another channel for this long, there is nobody to keep waiting. */
const ALONE_AFTER_MS = 60_000;
/** The largest load has drained by then, and its key holds a user's id. */
const REMEMBERED = { max: 10_000, ttl: 60_000, ttlAutopurge: true };

export interface Sender {
  readonly channel: string;
  readonly user: string;
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * How much of the one thread each user and channel has lately taken. It drains at `SHARE`. Only a user is ever asked to
 * wait, so that a stranger cannot lock a table out of its own channel.
 */
export class Shares {
  private readonly loads = new LRUCache<string, { readonly ms: number; readonly at: number }>(REMEMBERED);
  private lastChannel: string | undefined;
  private sharedAt = -Infinity;

  /** In milliseconds. It never goes back. */
  readonly stopwatch: () => number;
  private readonly cpu: () => number;

  /** A `stopwatch` stands in for both the clock and the processor's time. */
  constructor(stopwatch?: () => number) {
    this.stopwatch = stopwatch ?? ((): number => performance.now());
    this.cpu = stopwatch ?? cpuMs;
  }

  /** Runs the work, and counts its time against the sender. */
  charge<T>({ channel, user }: Sender, work: () => T): T {
    const [began, used] = [this.stopwatch(), this.cpu()];
    if (channel !== (this.lastChannel ?? channel)) this.sharedAt = began;
    this.lastChannel = channel;
    try {
      return work();
    } finally {
      const at = this.stopwatch();
      // A slow disk or a busy machine adds to the first, and other threads to the second. Neither is the sender's doing.
      const over = Math.min(at - began, this.cpu() - used) - FREE_MS;
      for (const key of over > 0 ? [`channel ${channel}`, `user ${user}`] : [])
        this.loads.set(key, { ms: Math.min(this.load(key) + over, ALLOWANCE_MS + LONGEST_WAIT_MS * SHARE), at });
    }
  }

  /** In milliseconds. */
  loadOf({ channel, user }: Sender): number {
    return Math.max(this.load(`channel ${channel}`), this.load(`user ${user}`));
  }

  /** Whole seconds until this user may be served again, which is 0 for nearly everyone. */
  waitOf({ channel, user }: Sender): number {
    if (channel === this.lastChannel && this.stopwatch() - this.sharedAt > ALONE_AFTER_MS) return 0;
    return Math.ceil(Math.max(0, this.load(`user ${user}`) - ALLOWANCE_MS) / SHARE / 1000);
  }

  private load(key: string): number {
    const known = this.loads.get(key);
    return known ? Math.max(0, known.ms - (this.stopwatch() - known.at) * SHARE) : 0;
  }
}
