import type { Server } from 'node:http';
import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord-api-types/v10';
import { WebSocketServer, type WebSocket } from 'ws';
import { z } from 'zod';
import { isSameOrigin } from '../same-origin.js';
import type { Change, Guild } from './model.js';
import { channelPayload, guildPayload, userPayload } from './payloads.js';
import { Session } from './session.js';
import type { World } from './world.js';

const HEARTBEAT_MS = 41_250;
const GUILDS_A_SHARD = 2500;
const PRIVILEGED_INTENTS = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const CLOSED_FOR_GOOD = [1000, 1001];

const identify = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const frame = z.discriminatedUnion('op', [
  z.object({ op: z.literal(Op.Heartbeat), d: z.int().nullable() }),
  z.object({ op: z.literal(Op.Identify), d: identify }),
  z.object({ op: z.literal(Op.Resume), d: resume }),
  z.object({ op: z.literal(Op.PresenceUpdate) }),
]);

function parseFrame(text: string): z.infer<typeof frame> | undefined {
  try {
    return frame.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Whether the bot is in a server. In an outage it still is, though Discord calls the server unavailable. */
export type Standing = 'in' | 'outage' | 'out';

/** The WebSocket half of Discord: logins, heartbeats, resumes, and events routed to the right shard. */
export class Gateway {
  logins = 0;
  resumes = 0;
  private readonly sockets: WebSocketServer;
  private readonly sessions = new Set<Session>();
  private readonly standings = new Map<Guild, Standing>();

  constructor(
    server: Server,
    private readonly world: World,
  ) {
    this.sockets = new WebSocketServer({ server, verifyClient: ({ req }, verdict) => verdict(isSameOrigin(req), 403) });
    this.sockets.on('connection', (socket) => this.greet(socket));
    world.journal.subscribe((change) => this.announce(change));
  }

  get connectedShards(): number[] {
    return [...this.sessions].filter(({ socket }) => socket).map(({ shard }) => shard);
  }

  /** Whether an event in this guild would reach a bot, now or when it resumes. */
  reaches(guild: Guild | undefined): boolean {
    return [...this.sessions].some((session) => session.hears(guild));
  }

  dispatch(guild: Guild | undefined, event: string, data: object): void {
    for (const session of this.sessions) if (session.hears(guild)) session.dispatch(event, data);
  }

  /** Cuts connections with no closing handshake, as a network failure does. Their sessions can be resumed. */
  drop(shard?: number): void {
    for (const session of this.sessions) {
      if (shard !== undefined && session.shard !== shard) continue;
      session.socket?.terminate();
      this.detach(session);
    }
  }

  /** With no close code, the connections are simply cut. */
  endSessions(code?: number): void {
    for (const session of this.sessions) {
      if (code === undefined) session.socket?.terminate();
      else session.socket?.close(code);
      this.detach(session);
    }
    this.sessions.clear();
  }

  setStanding(guild: Guild, standing: Standing): void {
    this.standings.set(guild, standing);
    this.dispatch(guild, ...this.newsOf(guild));
  }

  close(): void {
    for (const socket of this.sockets.clients) socket.terminate();
    this.sockets.close();
  }

  private greet(socket: WebSocket): void {
    socket.on('message', (data) => this.receive(socket, Buffer.isBuffer(data) ? data.toString() : ''));
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      const session = this.sessionOn(socket);
      if (!session) return;
      if (CLOSED_FOR_GOOD.includes(code)) this.sessions.delete(session);
      this.detach(session);
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
  }

  private receive(socket: WebSocket, text: string): void {
    const received = parseFrame(text);
    if (!received) return this.refuse(socket, 'frame', Close.DecodeError);
    switch (received.op) {
      case Op.Heartbeat:
        this.sessionOn(socket)?.confirm(received.d ?? 0);
        return socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
      case Op.Identify:
        return this.identify(socket, received.d);
      case Op.Resume:
        return this.resume(socket, received.d);
      case Op.PresenceUpdate:
        return;
    }
  }

  private identify(socket: WebSocket, { token, intents, shard: [shard, shards] }: z.infer<typeof identify>): void {
    const { world } = this;
    if (this.sessionOn(socket)) return this.refuse(socket, 'IDENTIFY', Close.AlreadyAuthenticated);
    if (!this.accepts(token)) return this.refuse(socket, 'IDENTIFY', Close.AuthenticationFailed);
    if (shard < 0 || shard >= shards) return this.refuse(socket, 'IDENTIFY', Close.InvalidShard);
    if (intents & PRIVILEGED_INTENTS) return this.refuse(socket, 'IDENTIFY', Close.DisallowedIntents);
    const session = new Session(shard, shards, socket);
    const guilds = [...world.guilds.values()].filter(
      (guild) => session.hears(guild) && this.standings.get(guild) !== 'out',
    );
    if (guilds.length > GUILDS_A_SHARD) return this.refuse(socket, 'IDENTIFY', Close.ShardingRequired);

    // A bot that logs in afresh will not come back for what its crashed predecessor missed.
    for (const old of this.sessions) if (old.shard === shard && !old.socket) this.sessions.delete(old);
    this.sessions.add(session);
    this.logins += 1;
    session.dispatch('READY', {
      v: 10,
      user: userPayload(world.bot),
      application: { id: world.bot.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: world.gatewayUrl,
      shard: [shard, shards],
    });
    for (const guild of guilds) session.dispatch(...this.newsOf(guild));
    world.journal.emit({ kind: 'shard-connected', shard });
  }

  private resume(socket: WebSocket, { token, session_id, seq }: z.infer<typeof resume>): void {
    if (this.sessionOn(socket)) return this.refuse(socket, 'RESUME', Close.AlreadyAuthenticated);
    if (!this.accepts(token)) return this.refuse(socket, 'RESUME', Close.AuthenticationFailed);
    const session = [...this.sessions].find(({ id }) => id === session_id);
    if (!session) return socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    this.resumes += 1;
    session.resume(socket, seq);
    this.world.journal.emit({ kind: 'shard-connected', shard: session.shard });
  }

  private announce(change: Change): void {
    if (change.kind === 'guild-added' && this.reaches(change.guild)) {
      this.dispatch(change.guild, 'GUILD_CREATE', guildPayload(this.world, change.guild));
    }
    if ((change.kind === 'channel-added' || change.kind === 'channel-changed') && change.channel.guild) {
      const subject = change.channel.kind === 'thread' ? 'THREAD' : 'CHANNEL';
      const verb = change.kind === 'channel-added' ? 'CREATE' : 'UPDATE';
      this.dispatch(change.channel.guild, `${subject}_${verb}`, channelPayload(change.channel));
    }
  }

  private newsOf(guild: Guild): [event: string, data: object] {
    const standing = this.standings.get(guild) ?? 'in';
    if (standing === 'in') return ['GUILD_CREATE', guildPayload(this.world, guild)];
    return ['GUILD_DELETE', { id: guild.id, unavailable: standing === 'outage' || undefined }];
  }

  private accepts(token: string): boolean {
    return token.replace(/^Bot /, '') === this.world.settings.token;
  }

  private sessionOn(socket: WebSocket): Session | undefined {
    return [...this.sessions].find((session) => session.socket === socket);
  }

  private detach(session: Session): void {
    if (!session.socket) return;
    session.socket = undefined;
    this.world.journal.emit({ kind: 'shard-disconnected', shard: session.shard });
  }

  private refuse(socket: WebSocket, path: string, code: Close): void {
    const refusal = { method: 'GATEWAY', path, status: code, code, message: Close[code], problems: [] };
    this.world.journal.emit({ kind: 'refusal', refusal });
    socket.close(code, refusal.message);
  }
}
