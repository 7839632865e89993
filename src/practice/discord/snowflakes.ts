import type { Clock } from './clock.js';

const DISCORD_EPOCH = 1_420_070_400_000;
const TIME_SHIFT = 22n;

export function shardOf(guildId: string, shards: number): number {
  return Number((BigInt(guildId) >> TIME_SHIFT) % BigInt(shards));
}

/** Ids that carry their time as Discord's do, and keep rising while the clock stands still. */
export class Snowflakes {
  private last = 0n;

  constructor(private readonly clock: Clock) {}

  next(): string {
    const fromTime = BigInt(Math.floor(this.clock.now()) - DISCORD_EPOCH) << TIME_SHIFT;
    this.last = fromTime > this.last ? fromTime : this.last + 1n;
    return String(this.last);
  }

  nextOnShard(shard: number, shards: number): string {
    const steps = (shard - shardOf(this.next(), shards) + shards) % shards;
    this.last += BigInt(steps) << TIME_SHIFT;
    return String(this.last);
  }
}
