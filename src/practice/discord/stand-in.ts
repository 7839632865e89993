import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isSameOrigin, LOOPBACK, NOT_SAME_ORIGIN } from '../same-origin.js';
import { systemClock, type Clock } from './clock.js';
import type { RegisteredCommand } from './commands.js';
import { Actor, type User } from './driver/actor.js';
import { Courier } from './driver/courier.js';
import type { Refusal } from './errors.js';
import { Faults, PlannedFaults } from './faults.js';
import { Gateway } from './gateway.js';
import type { Probe, WaitOptions } from './journal.js';
import type { Change, Channel, Guild, Message, RequestRecord } from './model.js';
import { RestServer, type Validator } from './rest/server.js';
import { settle } from './settling.js';
import { World, type ChannelOptions, type GuildOptions } from './world.js';

export interface StandInOptions {
  /** By default, any free one. */
  readonly port?: number;
  readonly token?: string;
  readonly botName?: string;
  /** How many shards `GET /gateway/bot` recommends. */
  readonly shards?: number;
  /** Discord's own time: it is in ids and `Date` headers, and judges a first answer's 3 seconds and a token's 15 minutes. */
  readonly clock?: Clock;
  /** How long, in real time, an action or a wait goes on before it rejects. 10 seconds by default. */
  readonly timeoutMs?: number;
  readonly validate?: Validator;
}

export interface UserOptions {
  readonly id?: string;
  readonly manageMessages?: boolean;
}

/** A Discord on loopback. Give a discord.js client `rest: { api: apiUrl }` and log it in with `token`. */
export class StandIn {
  readonly apiUrl: string;
  readonly cdnUrl: string;
  readonly token: string;
  readonly applicationId: string;
  /** A guild and a text channel in it, there from the start. */
  readonly guild: Guild;
  readonly channel: Channel;
  readonly faults: Faults;
  /** Everything that the bot sent and Discord would have refused. */
  readonly refusals: readonly Refusal[];
  /** The latest thousand REST calls. */
  readonly requests: readonly RequestRecord[];
  private readonly gateway: Gateway;
  private readonly rest: RestServer;
  private readonly courier: Courier;

  constructor(
    private readonly server: Server,
    private readonly world: World,
    validate: Validator | undefined,
  ) {
    const planned = new PlannedFaults();
    this.gateway = new Gateway(server, world);
    this.rest = new RestServer(world, planned, validate);
    this.courier = new Courier(world, this.gateway, planned);
    this.faults = new Faults(world, this.gateway, planned);
    server.on('request', (request, response) => {
      if (isSameOrigin(request)) void this.rest.serve(request, response);
      else response.writeHead(403).end(NOT_SAME_ORIGIN);
    });

    this.apiUrl = `${world.settings.origin}/api`;
    this.cdnUrl = world.settings.origin;
    this.token = world.settings.token;
    this.applicationId = world.bot.id;
    this.refusals = world.journal.refusals;
    this.requests = world.journal.requests;
    this.guild = world.addGuild({ shard: 0 });
    this.channel = world.addChannel({ guild: this.guild, name: 'general' });
  }

  get guilds(): readonly Guild[] {
    return [...this.world.guilds.values()];
  }

  get channels(): readonly Channel[] {
    return [...this.world.channels.values()];
  }

  get connectedShards(): readonly number[] {
    return this.gateway.connectedShards;
  }

  get counts(): { readonly logins: number; readonly resumes: number; readonly commandOverwrites: number } {
    const { logins, resumes } = this.gateway;
    return { logins, resumes, commandOverwrites: this.world.commands.overwrites };
  }

  /** A guild's own commands or, with no guild, the global ones. */
  commands(guild?: Guild): readonly RegisteredCommand[] {
    return this.world.commands.list(guild?.id);
  }

  /** Gives the application an entry-point command, which a bulk overwrite may not remove. */
  enableActivities(): void {
    this.world.commands.addEntryPoint();
  }

  addGuild(options: GuildOptions = {}): Guild {
    return this.world.addGuild(options);
  }

  addChannel(options: ChannelOptions = {}): Channel {
    return this.world.addChannel({ ...options, guild: options.guild ?? this.guild });
  }

  /** A member of every guild. */
  addUser(name: string, { id = this.world.ids.next(), manageMessages = false }: UserOptions = {}): User {
    const account = { id, name, bot: false, manageMessages };
    return { ...account, in: (channel) => new Actor(this.world, this.courier, account, channel) };
  }

  /** What has become of a message: its latest version, or `undefined` once it is deleted. */
  current({ channelId, id }: Message): Message | undefined {
    return this.world.messages.find(channelId, id);
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: (change: Change) => void): () => void {
    return this.world.journal.subscribe(listener);
  }

  /** Resolves with the probe's first truthy value, trying now and after every change. */
  waitFor<T>(probe: Probe<T>, options?: WaitOptions): Promise<T> {
    return this.world.journal.waitFor(probe, options);
  }

  /** Waits for the bot to go quiet. It cannot see a timer in the bot, or another process: `waitFor` is exact. */
  settled(): Promise<void> {
    return settle(this.world, this.rest);
  }

  /** Destroy the bot's client first, or it will keep trying to reconnect. */
  async close(): Promise<void> {
    if (!this.server.listening) return;
    const closed = once(this.server, 'close');
    this.gateway.close();
    this.server.close();
    this.server.closeAllConnections();
    await closed;
  }
}

export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const {
    port = 0,
    token = 'practice-token',
    botName = 'Bot',
    shards = 1,
    clock = systemClock,
    timeoutMs = 10_000,
  } = options;
  // An idle connection that the server closes can race with the client reusing it, and cost a request.
  const server = createServer({ keepAliveTimeout: 60_000 });
  await once(server.listen(port, LOOPBACK), 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The stand-in is not listening on a port.');
  const world = new World({ origin: `http://${LOOPBACK}:${address.port}`, token, botName, shards, clock, timeoutMs });
  return new StandIn(server, world, options.validate);
}
