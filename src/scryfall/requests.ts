import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { Refusal } from '../model/refusal.js';

export interface Clock {
  now(): number;
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
}

const REAL_CLOCK: Clock = { now: () => performance.now(), sleep: (ms, signal) => sleep(ms, undefined, { signal }) };

export const HEADERS = { 'User-Agent': 'horde-bot (Horde Magic for Discord)', Accept: 'application/json' };

/** Scryfall allows two a second to `collection`, its strictest limit. The rest is room for jitter. */
const GAP_MS = 550;
const LOCKOUT_MS = 60_000;
/** Somebody may be waiting for the answer. */
const LONGEST_WAIT_MS = 120_000;
const ANSWER_MS = 15_000;

const errorObject = z.object({ details: z.string() });

/** `fetch` keeps the useful part, such as ECONNREFUSED, in the cause. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.cause instanceof Error && error.cause.message) || error.message;
}

function lockoutOf(response: Response): number {
  const header = response.headers.get('Retry-After') ?? '';
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return ms >= 0 ? ms : LOCKOUT_MS;
}

export type Ask = (
  path: string,
  options?: { readonly body?: unknown; readonly signal?: AbortSignal },
) => Promise<unknown>;

/** Sends one request at a time, paced. After a 429 it sends nothing until the lockout ends, then tries once more. */
export function pacedRequests(baseUrl: string, clock: Clock = REAL_CLOCK): Ask {
  let queue: Promise<unknown> = Promise.resolve();
  let notBefore = -Infinity;

  async function send(path: string, body: unknown, signal?: AbortSignal): Promise<{ status: number; text: string }> {
    const wait = notBefore - clock.now();
    if (wait > LONGEST_WAIT_MS) return { status: 429, text: '' };
    if (wait > 0) await clock.sleep(wait, signal);
    let gap = GAP_MS;
    try {
      const response = await fetch(baseUrl + path, {
        headers: body === undefined ? HEADERS : { ...HEADERS, 'Content-Type': 'application/json' },
        ...(body !== undefined && { method: 'POST', body: JSON.stringify(body) }),
        signal: AbortSignal.any([AbortSignal.timeout(ANSWER_MS), ...(signal ? [signal] : [])]),
      });
      if (response.status === 429) gap = Math.max(gap, lockoutOf(response));
      return { status: response.status, text: await response.text() };
    } catch (error) {
      throw new Refusal(`Could not reach Scryfall (${reasonOf(error)}). Try again later.`);
    } finally {
      notBefore = clock.now() + gap;
    }
  }

  async function ask(path: string, body: unknown, signal?: AbortSignal): Promise<unknown> {
    const first = await send(path, body, signal);
    const { status, text } = first.status === 429 ? await send(path, body, signal) : first;
    if (status === 429) throw new Refusal('Scryfall has asked the bot to slow down. Try again in a few minutes.');
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch {
      throw new Refusal(`Scryfall answered ${status} with something other than JSON. Try again later.`);
    }
    if (status === 200) return json;
    const details = errorObject.safeParse(json).data?.details.slice(0, 200) ?? 'no reason given';
    throw new Refusal(`Scryfall answered ${status} (${details}). Try again later.`);
  }

  return (path, { body, signal } = {}) => {
    const answer = queue.then(() => ask(path, body, signal));
    queue = answer.catch(() => undefined);
    return answer;
  };
}
