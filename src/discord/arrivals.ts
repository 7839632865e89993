import { Events, ShardClientUtil, type Client, type Interaction } from 'discord.js';
import type { Logger } from 'pino';
import { askTheTime } from './delivery.js';

/** Discord's three seconds, less a little for the move and for its answer's way back. */
const ANSWERABLE_MS = 2800;
/** An interaction that seems this old was held up on its way, or else the host's clock has jumped. */
const DOUBTFUL_MS = 2000;

interface Arrival {
  readonly interaction: Interaction;
  readonly lead: number;
  readonly replayed: boolean;
  readonly doubtful: boolean;
}

/** Where Discord has not told its time, only a replay is taken to be late. */
function isInTime({ interaction, replayed, doubtful }: Arrival, latest: number | undefined): boolean {
  if (latest === undefined) return !replayed;
  return !doubtful || latest - interaction.createdTimestamp < ANSWERABLE_MS;
}

/**
 * Passes interactions on in order, but for those that came too late to answer: their users saw them fail, and may have
 * sent them again. A replay or the host's clock only raises the doubt. Discord's own clock settles it.
 */
export class Arrivals {
  /** The shards that lost their connection and have not caught up, so that what they bring is a replay. */
  private readonly replaying = new Set<number>();
  private waiting: Arrival[] = [];
  private asking: Promise<void> | undefined;
  /** How far Discord's clock is ahead of the host's, at least. */
  private lead: number | undefined;

  constructor(
    private readonly client: Client,
    private readonly hostNow: () => number,
    private readonly log: Logger,
    private readonly pass: (interaction: Interaction) => void,
  ) {
    client
      .on(Events.ShardReconnecting, (shard) => this.replaying.add(shard))
      .on(Events.ShardResume, (shard) => this.replaying.delete(shard))
      .on(Events.ShardReady, (shard) => this.replaying.delete(shard));
  }

  /** Discord's time, as the latest interactions tell it. It is the one to compare with a snowflake's. */
  now(): number {
    return this.hostNow() + (this.lead ?? 0);
  }

  receive(interaction: Interaction): void {
    const lead = interaction.createdTimestamp - this.hostNow();
    const replayed = this.replaying.has(this.shardOf(interaction));
    const doubtful = this.learn(lead) - lead > DOUBTFUL_MS || replayed;
    if (!doubtful && !this.asking) return this.pass(interaction);
    this.waiting.push({ interaction, lead, replayed, doubtful });
    this.asking ??= this.settle();
  }

  /** Resolves once all that was received has been passed on or dropped. */
  async finish(): Promise<void> {
    await this.asking;
  }

  private learn(lead: number): number {
    return (this.lead = Math.max(lead, this.lead ?? lead));
  }

  private shardOf({ guildId }: Interaction): number {
    return guildId === null ? 0 : ShardClientUtil.shardIdForGuildId(guildId, this.client.ws.shards.size);
  }

  private async settle(): Promise<void> {
    const latest = await askTheTime(this.client);
    const { waiting } = this;
    this.waiting = [];
    this.asking = undefined;
    // What was known of the two clocks may be what raised the doubt.
    this.lead = undefined;
    for (const arrival of waiting) {
      const { interaction, lead } = arrival;
      if (isInTime(arrival, latest)) {
        this.learn(lead);
        this.pass(interaction);
      } else
        this.log.info({ channel: interaction.channelId }, 'An interaction came too late to answer, and was dropped');
    }
  }
}
