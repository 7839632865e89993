import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { Refused } from '../discord/errors.js';
import type { Actor } from '../discord/index.js';
import { readPayload } from '../discord/rest/payload.js';
import { action, type Welcome } from '../protocol.js';
import { isSameOrigin, LOOPBACK, NOT_SAME_ORIGIN } from '../same-origin.js';
import { Actions } from './actions.js';
import type { Room } from './room.js';
import { isPicture, sightOf } from './sight.js';

const ASSETS = new Map([
  ['/', { file: 'index.html', type: 'text/html' }],
  ['/main.js', { file: 'main.js', type: 'text/javascript' }],
  ['/main.css', { file: 'main.css', type: 'text/css' }],
]);

// Pictures may come from anywhere, as an embed's do in Discord. Nothing else may.
const POLICY = "default-src 'self'; img-src * data:; font-src data:; base-uri 'none'; frame-ancestors 'none'";

const HEADERS = new Map([
  ['content-security-policy', POLICY],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'same-origin'],
  ['cache-control', 'no-cache'],
]);

export interface PageOptions {
  /** 0 takes any free one. */
  readonly port: number;
  readonly welcome: Welcome;
}

export interface PageServer {
  readonly url: string;
  close(): Promise<void>;
}

function send(response: ServerResponse, status: number, body: string | Buffer, type = 'text/plain'): void {
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
}

/** package.json maps `#page` to the built page, so that it is found from the source and from `dist` alike. */
function readAsset(file: string): Promise<Buffer> {
  try {
    return readFile(createRequire(import.meta.url).resolve(`#page/${file}`));
  } catch (cause) {
    throw new Error('The page has not been built. Run "npm run build", then reload.', { cause });
  }
}

function download({ players }: Room, path: string, response: ServerResponse): void {
  const files = players.flatMap(({ messages }) => messages).flatMap(({ attachments }) => attachments);
  const file = files.find(({ id }) => path === `/files/${id}`);
  if (!file) return send(response, 404, 'There is nothing at this address.');
  const headers = isPicture(file)
    ? { 'content-type': file.contentType }
    : { 'content-type': 'application/octet-stream', 'content-disposition': 'attachment' };
  response.writeHead(200, headers).end(file.data);
}

/** Sends all that the player sees, now and after each change, so that a page that reconnects has missed nothing. */
function watch(room: Room, player: Actor, welcome: Welcome, response: ServerResponse): void {
  const show = (): void => void response.write(`data: ${JSON.stringify(sightOf(room, player, welcome))}\n\n`);
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 500\n\n');
  const unsubscribe = room.discord.subscribe((change) => {
    if ('message' in change) show();
  });
  response.on('close', unsubscribe);
  show();
}

/** Serves the room as a page on loopback. Rejects with Node's own error if the port cannot be had. */
export async function servePage(room: Room, { port, welcome }: PageOptions): Promise<PageServer> {
  const actions = new Actions(room);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(HEADERS);
    if (!isSameOrigin(request)) {
      send(response, 403, NOT_SAME_ORIGIN);
      return;
    }
    const { pathname, searchParams } = new URL(request.url ?? '/', `http://${LOOPBACK}`);
    const asset = ASSETS.get(pathname);
    if (asset) {
      send(response, 200, await readAsset(asset.file), asset.type);
      return;
    }
    if (pathname !== '/channel') {
      download(room, pathname, response);
      return;
    }

    const player = room.players.find((_, seat) => String(seat) === searchParams.get('player'));
    if (!player) {
      send(response, 404, 'There is no such player.');
      return;
    }
    if (request.method !== 'POST') {
      watch(room, player, welcome, response);
      return;
    }
    const asked = action.safeParse((await readPayload(request)).body);
    if (!asked.success) {
      send(response, 400, 'The page sent something unknown. Reload it.');
      return;
    }
    send(response, 200, JSON.stringify(await actions.perform(player, asked.data)), 'application/json');
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      const status = error instanceof Refused ? error.kind.status : 500;
      if (response.headersSent) response.destroy();
      else send(response, status, error instanceof Error ? error.message : String(error));
    });
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The page is not listening on a port.');

  async function close(): Promise<void> {
    const closed = once(server.close(), 'close');
    server.closeAllConnections();
    await closed;
  }
  return { url: `http://${LOOPBACK}:${address.port}/`, close };
}
