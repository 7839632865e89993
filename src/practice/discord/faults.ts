import { STATUS_CODES } from 'node:http';
import { errorWithCode, type ErrorKind } from './errors.js';
import type { Gateway, Standing } from './gateway.js';
import type { Channel, Guild, Message } from './model.js';
import type { World } from './world.js';

/** Give a `status`, a `code` that Discord pairs with one status (10008, 30046, 50001, 50013, 50083…), or both. */
export interface Failure {
  readonly method?: string;
  /** Matched against the decoded path, such as `/channels/1/messages/2`. A string matches any part of it. */
  readonly path?: string | RegExp;
  /** 1 by default. discord.js tries a 5xx four times before it gives up. */
  readonly times?: number;
  readonly status?: number;
  readonly code?: number;
  /** In seconds, for a 429, which discord.js waits out and retries. */
  readonly retryAfter?: number;
}

export interface InjectedError extends ErrorKind {
  readonly retryAfter: number;
}

function matches({ method, path = '' }: Failure, request: { method: string; path: string }): boolean {
  if (method !== undefined && method.toUpperCase() !== request.method) return false;
  return typeof path === 'string' ? request.path.includes(path) : request.path.search(path) >= 0;
}

/** The troubles that a test has asked for and that have not happened yet. */
export class PlannedFaults {
  duplicates = 0;
  private readonly failures: { failure: Failure; error: InjectedError; remaining: number }[] = [];

  add(failure: Failure): { readonly remaining: number } {
    const known = failure.code ? errorWithCode(failure.code) : undefined;
    const status = failure.status ?? known?.status;
    if (status === undefined) throw new Error('A failure needs a status, or a code that the stand-in knows.');
    const message = known?.message ?? STATUS_CODES[status] ?? 'Error';
    const error = { status, code: failure.code ?? 0, message, retryAfter: failure.retryAfter ?? 0.01 };
    const planned = { failure, error, remaining: failure.times ?? 1 };
    this.failures.push(planned);
    return planned;
  }

  takeError(request: { method: string; path: string }): InjectedError | undefined {
    const planned = this.failures.find(({ failure, remaining }) => remaining > 0 && matches(failure, request));
    if (planned) planned.remaining -= 1;
    return planned?.error;
  }

  takeDuplicate(): boolean {
    if (this.duplicates === 0) return false;
    this.duplicates -= 1;
    return true;
  }
}

/** Switches for the things that go wrong on the real Discord. */
export class Faults {
  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
    private readonly planned: PlannedFaults,
  ) {}

  /** These failures are not the bot's doing, so they appear in `requests` and not in `refusals`. */
  failNext(failure: Failure): { readonly remaining: number } {
    return this.planned.add(failure);
  }

  deliverNextTwice(): void {
    this.planned.duplicates += 1;
  }

  /** Every shard by default. What users do meanwhile is replayed when the bot resumes. */
  dropGateway(shard?: number): void {
    this.gateway.drop(shard);
  }

  /** Drops every shard and refuses its resume, so that the bot logs in afresh and hears nothing of what it missed. */
  endSessions(): void {
    this.gateway.endSessions();
  }

  /** Closes every shard with one of Discord's close codes, such as 4004 when the token has been reset. */
  closeGateway(code: number): void {
    this.gateway.endSessions(code);
  }

  /** `out` is a server that has removed the bot. */
  setStanding(guild: Guild, standing: Standing): void {
    this.gateway.setStanding(guild, standing);
  }

  deleteMessage(message: Message): void {
    this.world.messages.delete(message);
  }

  /** Archives and locks it: posts and edits outside an interaction get 50083 until it is reopened. */
  archiveThread(thread: Channel): void {
    this.setArchived(thread, true);
  }

  reopenThread(thread: Channel): void {
    this.setArchived(thread, false);
  }

  private setArchived(channel: Channel, archived: boolean): void {
    if (channel.kind !== 'thread') throw new Error(`#${channel.name} is not a thread.`);
    channel.archived = archived;
    this.world.journal.emit({ kind: 'channel-changed', channel });
  }
}
