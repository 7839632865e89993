import { randomUUID } from 'node:crypto';
import { GatewayOpcodes } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import type { Guild } from './model.js';
import { shardOf } from './snowflakes.js';

/** One shard's numbered stream of events. It outlasts its socket, so that a resume can replay what was missed. */
export class Session {
  readonly id = randomUUID();
  private sequence = 0;
  private unconfirmed: { sequence: number; frame: string }[] = [];

  constructor(
    readonly shard: number,
    private readonly shards: number,
    public socket: WebSocket | undefined,
  ) {}

  /** Direct messages have no guild, and go to shard 0. */
  hears(guild: Guild | undefined): boolean {
    return this.shard === (guild ? shardOf(guild.id, this.shards) : 0);
  }

  dispatch(event: string, data: object): void {
    this.sequence += 1;
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: this.sequence, d: data });
    this.unconfirmed.push({ sequence: this.sequence, frame });
    this.socket?.send(frame);
  }

  confirm(received: number): void {
    this.unconfirmed = this.unconfirmed.filter(({ sequence }) => sequence > received);
  }

  resume(socket: WebSocket, received: number): void {
    this.socket?.terminate();
    this.socket = socket;
    this.confirm(received);
    for (const { frame } of this.unconfirmed) socket.send(frame);
    this.dispatch('RESUMED', {});
  }
}
