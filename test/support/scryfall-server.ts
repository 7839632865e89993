import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sharedDataPath } from './shared-data.js';

type Card = { name: string; id?: string; set?: string; collector_number?: string; [field: string]: unknown };
type Identifier = Partial<Record<'id' | 'name' | 'set' | 'collector_number', string>>;

export interface ScryfallOptions {
  /** One object a card, for the bulk file. */
  readonly cards: readonly object[];
  /** Every printing, for `collection`. The cards themselves unless given. */
  readonly printings?: readonly object[];
  /** The bulk file as it is sent, instead of the cards gzipped. */
  readonly file?: Buffer;
  readonly now?: () => number;
}

const FILE = '/files/oracle-cards.jsonl.gz';
const SCHEMAS = ['id', 'name', 'name,set', 'collector_number,set'];
const LOCKOUT_MS = 60_000;

function fits(card: Card, { name, ...rest }: Identifier) {
  const named = name === undefined || card.name.split(' // ')[0].toLowerCase() === name.toLowerCase();
  return Object.entries(rest).every(([field, value]) => card[field] === value) && named;
}

/** Scryfall on loopback, with the headers, limits and errors that its documentation gives. */
export async function startScryfall({ cards, printings = cards, file, now = Date.now }: ScryfallOptions) {
  const requests: { path: string; status: number; at: number }[] = [];
  const faults = {
    /** Answers for the next API requests. */
    next: [] as { status: number; retryAfter?: number; body?: string }[],
    /** What becomes of the download halfway. */
    download: undefined as 'cut' | 'stall' | 'missing' | undefined,
    file,
  };
  let lockedUntil = 0;

  function download(response: ServerResponse) {
    const body = (faults.file ??= gzipSync(cards.map((card) => `${JSON.stringify(card)}\n`).join('')));
    if (faults.download === 'missing') return void response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': 'application/gzip', 'Content-Length': body.length });
    if (!faults.download) return void response.end(body);
    response.write(body.subarray(0, body.length >> 1), () => faults.download === 'cut' && response.destroy());
  }

  function error(status: number, code: string, details: string) {
    return { status, body: JSON.stringify({ object: 'error', code, status, details }) };
  }

  function collection(request: IncomingMessage, body: string) {
    if (request.headers['content-type'] !== 'application/json') return error(400, 'bad_request', 'Send JSON.');
    const identifiers: Identifier[] = JSON.parse(body).identifiers ?? [];
    if (identifiers.length < 1 || identifiers.length > 75) return error(422, 'bad_request', 'Send 1 to 75.');
    const invalid = (each: Identifier) =>
      !SCHEMAS.includes(Object.keys(each).sort().join()) || !/^\w{3,6}$/.test(each.set ?? 'any');
    if (identifiers.some(invalid)) return error(400, 'bad_request', 'An identifier is not valid.');
    const found = identifiers.map((each) => (printings as Card[]).find((card) => fits(card, each)));
    // Reversed, so that a client that matches by position fails.
    const data = found.filter(Boolean).reverse();
    const not_found = identifiers.filter((_, index) => !found[index]);
    return { status: 200, body: JSON.stringify({ object: 'list', not_found, data }) };
  }

  function answer(request: IncomingMessage, body: string): (typeof faults.next)[number] {
    const { url: path = '', method, headers } = request;
    if (!headers.accept || /^(node|undici|$)/.test(headers['user-agent'] ?? ''))
      return error(400, 'bad_request', 'Send your own User-Agent, and Accept.');
    const recent = requests.filter((each) => each.path === path && now() - each.at < 1000);
    const forced = faults.next.shift();
    if (now() < lockedUntil || recent.length >= (path === '/cards/collection' ? 2 : 10) || forced?.status === 429) {
      lockedUntil = now() + (forced?.retryAfter === undefined ? LOCKOUT_MS : forced.retryAfter * 1000);
      return { ...error(429, 'rate_limited', 'Slow down.'), ...forced };
    }
    if (forced) return { ...error(forced.status, 'fault', 'Something broke.'), ...forced };
    if (method === 'POST' && path === '/cards/collection') return collection(request, body);
    if (method === 'GET' && path === '/bulk-data/oracle_cards')
      return { status: 200, body: JSON.stringify({ object: 'bulk_data', jsonl_download_uri: url + FILE }) };
    return error(404, 'not_found', 'There is no such method.');
  }

  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (request.url === FILE) download(response);
    else {
      const { status, retryAfter, body: sent } = answer(request, body);
      if (retryAfter !== undefined) response.setHeader('Retry-After', retryAfter);
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(sent);
    }
    requests.push({ path: request.url ?? '', status: response.statusCode, at: now() });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    requests,
    faults,
    close() {
      server.closeAllConnections();
      return new Promise<void>((resolve) => server.close(() => resolve()));
    },
  };
}

function sharedLines(name: string) {
  return gunzipSync(readFileSync(sharedDataPath('cards', name)))
    .toString()
    .trimEnd()
    .split('\n');
}

export function sharedCards(): Card[] {
  return sharedLines('oracle-cards.jsonl.gz').map((line) => JSON.parse(line));
}

/** Serves the shared card file, and knows every printing of its cards and tokens. */
export function sharedScryfall(now?: () => number) {
  const cards = sharedCards();
  const byName = new Map(cards.filter(({ layout }) => layout !== 'token').map((card) => [card.name, card]));
  const printings = [
    ...sharedLines('printings.tsv.gz').flatMap((line) => {
      const [name, set, collector_number, id] = line.split('\t');
      return byName.has(name) ? [{ ...byName.get(name), set, collector_number, id }] : [];
    }),
    ...cards.flatMap((card) => ((card.x_printings ?? []) as object[]).map((printing) => ({ ...card, ...printing }))),
  ];
  return startScryfall({ cards, printings, now, file: readFileSync(sharedDataPath('cards', 'oracle-cards.jsonl.gz')) });
}
