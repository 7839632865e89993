import type { IncomingMessage, ServerResponse } from 'node:http';
import { Refused, type Refusal } from '../errors.js';
import type { InjectedError, PlannedFaults } from '../faults.js';
import type { RequestRecord } from '../model.js';
import type { World } from '../world.js';
import { applicationRoutes } from './application.js';
import { callbackRoute } from './callbacks.js';
import { channelRoutes } from './channels.js';
import { readPayload } from './payload.js';
import type { Payload, Route } from './route.js';
import { webhookRoutes } from './webhooks.js';

const ROUTES: readonly Route[] = [callbackRoute, ...webhookRoutes, ...channelRoutes, ...applicationRoutes];

/** A further check of each request. Any problem that it returns refuses the request with 50035. */
export type Validator = (request: Omit<RequestRecord, 'status'>) => readonly string[];

interface Call extends Payload {
  readonly method: string;
  readonly path: string;
  readonly query: URLSearchParams;
  readonly authorization: string | undefined;
}

interface Reply {
  readonly status: number;
  readonly json?: object;
  readonly headers?: Record<string, string>;
}

function injectedReply({ status, code, message, retryAfter }: InjectedError): Reply {
  if (status !== 429) return { status, json: { code, message } };
  return {
    status,
    json: { code, message, retry_after: retryAfter, global: false },
    headers: { 'retry-after': String(retryAfter), 'x-ratelimit-scope': 'user' },
  };
}

/** The problems go where discord.js looks for them, so that they appear in the error that the bot logs. */
function refusalReply({ status, code, message, problems }: Refusal): Reply {
  const _errors = problems.map((problem) => ({ code: 'STAND_IN', message: problem }));
  return { status, json: { code, message, ...(problems.length > 0 && { errors: { _errors } }) } };
}

function send(response: ServerResponse, { status, json, headers }: Reply): void {
  // discord.js parses whatever claims to be JSON, even the empty body of a 204.
  if (json === undefined) response.writeHead(status, headers).end();
  else response.writeHead(status, { ...headers, 'content-type': 'application/json' }).end(JSON.stringify(json));
}

/** The HTTP half of Discord: the REST API under `/api`, and uploaded files under `/attachments`. */
export class RestServer {
  started = 0;
  inFlight = 0;

  constructor(
    private readonly world: World,
    private readonly planned: PlannedFaults,
    private readonly validate: Validator | undefined,
  ) {}

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    this.started += 1;
    this.inFlight += 1;
    try {
      response.setHeader('date', new Date(this.world.settings.clock.now()).toUTCString());
      const url = new URL(request.url ?? '/', this.world.settings.origin);
      const fileId = /^\/attachments\/(\d+)\//.exec(url.pathname)?.[1];
      if (fileId === undefined) send(response, await this.answer(request, url));
      else this.download(fileId, response);
    } catch (error) {
      // A bot that hangs up mid-request did nothing wrong. Anything else is a bug here, and must not pass unseen.
      if (!request.readableAborted) send(response, this.refuse(crash(request, error)));
    } finally {
      this.inFlight -= 1;
    }
  }

  private download(id: string, response: ServerResponse): void {
    const file = this.world.files.find(id);
    if (file) response.writeHead(200, { 'content-type': file.contentType, 'content-length': file.data.length });
    else response.writeHead(404);
    response.end(file?.data);
  }

  private async answer(request: IncomingMessage, url: URL): Promise<Reply> {
    const method = request.method ?? 'GET';
    const path = url.pathname.replace(/^\/api(\/v\d+)?/, '').replaceAll('%40', '@');
    let payload: Payload = { body: undefined, uploads: [] };
    let reply: Reply;
    try {
      payload = await readPayload(request);
      reply = this.route({
        ...payload,
        method,
        path,
        query: url.searchParams,
        authorization: request.headers.authorization,
      });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      reply = this.refuse({ method, path, ...error.kind, problems: error.problems });
    }
    this.world.journal.emit({ kind: 'request', request: { method, path, body: payload.body, status: reply.status } });
    return reply;
  }

  private route(call: Call): Reply {
    const injected = this.planned.takeError(call);
    if (injected) return injectedReply(injected);

    const { method, path, body } = call;
    const route = ROUTES.find((one) => one.method === method && one.path.test(path));
    if (!route) throw new Refused('unknownRoute', ['the stand-in has no such route']);
    if (route.auth === 'bot' && call.authorization !== `Bot ${this.world.settings.token}`)
      throw new Refused('unauthorized');
    const problems = this.validate?.({ method, path, body }) ?? [];
    if (problems.length > 0) throw new Refused('invalidBody', problems);

    const json = route.handle(this.world, { ...call, params: route.path.exec(path)?.groups ?? {} });
    return json ? { status: 200, json } : { status: 204 };
  }

  private refuse(refusal: Refusal): Reply {
    this.world.journal.emit({ kind: 'refusal', refusal });
    return refusalReply(refusal);
  }
}

function crash({ method = 'GET', url = '/' }: IncomingMessage, error: unknown): Refusal {
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return { method, path: url, status: 500, code: 0, message: 'The stand-in failed', problems: [detail] };
}
