import { accepted } from '../errors.js';
import { checkMessage } from '../limits/message.js';
import type { Draft } from '../messages.js';
import type { Upload } from '../model.js';
import type { World } from '../world.js';

export interface Payload {
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

export interface RouteRequest extends Payload {
  /** The named groups of the route's pattern. */
  readonly params: Readonly<Record<string, string | undefined>>;
  readonly query: URLSearchParams;
}

export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  readonly path: RegExp;
  /** Interaction routes carry their own token in the path, and need no header. */
  readonly auth: 'bot' | 'path';
  /** Returns the JSON of a 200, or nothing for a 204. */
  handle(world: World, request: RouteRequest): object | undefined;
}

export function draftOf({ body, uploads }: Payload): Draft {
  return { body: accepted(checkMessage(body ?? {})), uploads };
}
