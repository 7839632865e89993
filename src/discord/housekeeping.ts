import { setTimeout as pause } from 'node:timers/promises';
import { Events, Status, type Client } from 'discord.js';
import type { Logger } from 'pino';
import type { Horde } from '../../commands/index.js';
import { followMembership } from './membership.js';

const HOUR_MS = 60 * 60 * 1000;
/** Long enough for whatever came during a batch to be answered before the next. */
const BETWEEN_BATCHES_MS = 10;

/** Deletes what has outlived its time, and recompiles decks: at the start, every hour, and when the bot joins or leaves a server. */
export class Housekeeping {
  private readonly isMember: (guild: string) => boolean;
  private readonly timer = setInterval(() => void this.sweep(), HOUR_MS).unref();
  private running: Promise<void> | undefined;
  private wanted = false;
  private stopped = false;

  /** Make it before the client logs in. */
  constructor(
    private readonly client: Client,
    private readonly horde: Horde,
    private readonly log: Logger,
  ) {
    this.isMember = followMembership(client);
    for (const event of [Events.ClientReady, Events.GuildCreate, Events.GuildDelete] as const)
      client.on(event, () => void this.sweep());
  }

  /** Resolves once a sweep that began after this call has ended. It never rejects. */
  sweep(): Promise<void> {
    this.wanted = true;
    return (this.running ??= this.sweepWhileWanted());
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.timer);
    await this.running;
  }

  /** With a shard away, the bot does not know which servers it is in. */
  private mayWork(): boolean {
    const { client } = this;
    return !this.stopped && client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
  }

  private async sweepWhileWanted(): Promise<void> {
    try {
      while (this.wanted) {
        this.wanted = false;
        const batches = this.horde.sweep(this.isMember);
        do await pause(BETWEEN_BATCHES_MS);
        while (this.mayWork() && !batches.next().done);
        while (this.mayWork() && (await this.horde.recompileDeck())) await pause(BETWEEN_BATCHES_MS);
      }
    } catch (error) {
      this.log.warn({ err: error }, 'Old games were not pruned, and will be tried again within the hour');
    } finally {
      this.running = undefined;
    }
  }
}
