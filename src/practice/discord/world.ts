import type { Clock } from './clock.js';
import { Commands } from './commands.js';
import { Files } from './files.js';
import { Interactions } from './interactions.js';
import { Journal } from './journal.js';
import { Messages } from './messages.js';
import type { Account, BotAccess, Channel, ChannelKind, Guild } from './model.js';
import { shardOf, Snowflakes } from './snowflakes.js';

export interface Settings {
  /** Such as `http://127.0.0.1:4000`. */
  readonly origin: string;
  readonly token: string;
  readonly botName: string;
  readonly shards: number;
  readonly clock: Clock;
  readonly timeoutMs: number;
}

export interface GuildOptions {
  /** By default, a new one. */
  readonly id?: string;
  readonly name?: string;
  /** Picks an id that Discord's formula routes to this shard. */
  readonly shard?: number;
}

export interface ChannelOptions {
  readonly id?: string;
  readonly name?: string;
  readonly kind?: ChannelKind;
  readonly guild?: Guild;
  /** For a thread. By default, the guild's first text channel. */
  readonly parent?: Channel;
  readonly botAccess?: BotAccess;
}

/** Everything that Discord would remember. It outlives any one connection, so a bot can restart against it. */
export class World {
  readonly ids: Snowflakes;
  readonly journal: Journal;
  readonly files: Files;
  readonly messages: Messages;
  readonly commands: Commands;
  readonly interactions: Interactions;
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  /** Its id is also the application's, as it is for every recent bot. */
  readonly bot: Account;
  readonly gatewayUrl: string;

  constructor(readonly settings: Settings) {
    const { clock, origin } = settings;
    this.ids = new Snowflakes(clock);
    this.journal = new Journal(settings.timeoutMs);
    this.bot = { id: this.ids.next(), name: settings.botName, bot: true, manageMessages: false };
    this.files = new Files(origin, this.ids, clock);
    this.messages = new Messages(this.ids, clock, this.files, this.journal);
    this.commands = new Commands(this.bot.id, this.ids, clock, this.journal);
    this.interactions = new Interactions(this.ids, clock);
    this.gatewayUrl = origin.replace('http', 'ws');
  }

  addGuild({ id: given, name = `Server ${this.guilds.size + 1}`, shard }: GuildOptions = {}): Guild {
    const { shards } = this.settings;
    if (shard !== undefined && (shard < 0 || shard >= shards)) throw new Error(`No shard ${shard} among ${shards}.`);
    const id = given ?? (shard === undefined ? this.ids.next() : this.ids.nextOnShard(shard, shards));
    const guild = { id, name, shard: shardOf(id, shards) };
    this.guilds.set(id, guild);
    this.journal.emit({ kind: 'guild-added', guild });
    return guild;
  }

  addChannel(options: ChannelOptions & { guild: Guild }): Channel {
    const { kind = 'text', name, guild, parent, botAccess = 'full' } = options;
    const threadParent = kind === 'thread' ? (parent ?? this.firstTextChannel(guild)) : undefined;
    const id = options.id ?? this.ids.next();
    const { messages } = this;
    const channel: Channel = {
      id,
      name: name ?? `${kind}-${this.channels.size + 1}`,
      kind,
      guild: kind === 'dm' ? undefined : (threadParent?.guild ?? guild),
      parent: threadParent,
      botAccess,
      archived: false,
      get messages() {
        return messages.visible(id);
      },
    };
    this.channels.set(id, channel);
    this.journal.emit({ kind: 'channel-added', channel });
    return channel;
  }

  channelsOf(guild: Guild): Channel[] {
    return [...this.channels.values()].filter((channel) => channel.guild === guild);
  }

  private firstTextChannel(guild: Guild): Channel {
    return this.channelsOf(guild).find(({ kind }) => kind === 'text') ?? this.addChannel({ guild });
  }
}
