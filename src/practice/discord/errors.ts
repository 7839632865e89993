import type { Checked } from './limits/checked.js';

const ERRORS = {
  unauthorized: { status: 401, code: 0, message: '401: Unauthorized' },
  unknownRoute: { status: 404, code: 0, message: '404: Not Found' },
  unknownApplication: { status: 404, code: 10002, message: 'Unknown Application' },
  unknownChannel: { status: 404, code: 10003, message: 'Unknown Channel' },
  unknownMessage: { status: 404, code: 10008, message: 'Unknown Message' },
  unknownWebhook: { status: 404, code: 10015, message: 'Unknown Webhook' },
  unknownInteraction: { status: 404, code: 10062, message: 'Unknown interaction' },
  tooManyCreations: { status: 400, code: 30034, message: 'Max number of daily application command creates reached' },
  tooManyEdits: { status: 429, code: 30046, message: 'Maximum number of edits to messages older than 1 hour reached' },
  tooLarge: { status: 413, code: 40005, message: 'Request entity too large' },
  alreadyAnswered: { status: 400, code: 40060, message: 'Interaction has already been acknowledged.' },
  missingAccess: { status: 403, code: 50001, message: 'Missing Access' },
  emptyMessage: { status: 400, code: 50006, message: 'Cannot send an empty message' },
  missingPermissions: { status: 403, code: 50013, message: 'Missing Permissions' },
  expiredToken: { status: 401, code: 50027, message: 'Invalid Webhook Token' },
  invalidBody: { status: 400, code: 50035, message: 'Invalid Form Body' },
  threadArchived: { status: 400, code: 50083, message: 'Thread is archived' },
  invalidJson: { status: 400, code: 50109, message: 'The request body contains invalid JSON.' },
  entryPointRemoved: { status: 400, code: 50240, message: "A bulk update cannot remove the app's Entry Point command" },
} as const;

export interface ErrorKind {
  readonly status: number;
  readonly code: number;
  readonly message: string;
}

export function errorWithCode(code: number): ErrorKind | undefined {
  return Object.values(ERRORS).find((kind) => kind.code === code);
}

/** Something that the bot sent and Discord would have refused. */
export interface Refusal extends ErrorKind {
  /** `GATEWAY` for a closed connection, whose close code is both `status` and `code`. */
  readonly method: string;
  readonly path: string;
  readonly problems: readonly string[];
}

/** Thrown anywhere under a route, before anything has changed, to answer with one of Discord's errors. */
export class Refused extends Error {
  readonly kind: ErrorKind;

  constructor(
    name: keyof typeof ERRORS,
    readonly problems: readonly string[] = [],
  ) {
    super(ERRORS[name].message);
    this.kind = ERRORS[name];
  }
}

export function accepted<T>(checked: Checked<T>): T {
  if (!checked.ok) throw new Refused('invalidBody', checked.problems);
  return checked.value;
}

export function describeRefusal({ method, path, code, message, problems }: Refusal): string {
  return [`${method} ${path}: ${code} ${message}`, ...problems].join('\n    ');
}
