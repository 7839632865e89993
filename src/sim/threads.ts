import { LRUCache } from 'lru-cache';
import type { Wanted } from '../model/estimate.js';
import { Objection } from '../model/objection.js';
import { Refusal } from '../model/refusal.js';
import { startWorker } from '../threads/worker.js';
import type { Job, JobResult } from './worker.js';

const REMEMBERED = 500;
const MEGABYTES = 256;
const TOO_MUCH = 'Its games are too long to try here. Use horde simulate in a terminal.';

export interface ThreadLimits {
  /** Milliseconds after which the thread is ended, even in the middle of a game. */
  readonly timeLimit: number;
  /** Jobs that may be running or waiting. */
  readonly queue: number;
}

/** A thread a job, so that an idle bot holds no memory for it, and a deck that never ends can be stopped. */
async function inThread<Result>(job: Job, timeLimit: number, awaited: boolean): Promise<Result> {
  const worker = startWorker('worker', import.meta.url, MEGABYTES);
  let timer: NodeJS.Timeout | undefined;
  try {
    const outcome = await new Promise<JobResult<Result>>((resolve, reject) => {
      timer = setTimeout(resolve, timeLimit, { refusal: TOO_MUCH }).unref();
      worker.once('message', resolve);
      worker.once('error', (error: NodeJS.ErrnoException) => {
        if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') resolve({ refusal: TOO_MUCH });
        else reject(error);
      });
      worker.postMessage(job);
      // Work that nobody is waiting for does not keep a stopping bot alive.
      if (!awaited) worker.unref();
    });
    if ('refusal' in outcome)
      throw typeof outcome.refusal === 'string' ? new Refusal(outcome.refusal) : new Objection(outcome.refusal);
    return outcome.result;
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}

/**
 * Runs one job at a time, off the event loop, and remembers each result by its key. One that ran out of time is not
 * remembered, since a quieter moment may give all of its games. A job that nobody wants by its turn is dropped.
 */
export function threadQueue<Result extends { readonly games: number }>({
  timeLimit,
  queue,
}: ThreadLimits): (key: string, job: Job, wanted?: Wanted) => Promise<Result> {
  const known = new LRUCache<string, Promise<Result>>({ max: REMEMBERED });
  const waiting = new Map<string, (Wanted | undefined)[]>();
  let last: Promise<void> = Promise.resolve();

  return (key, job, wanted) => {
    waiting.get(key)?.push(wanted);
    const found = known.get(key);
    if (found) return found;
    if (waiting.size >= queue)
      return Promise.reject(new Refusal('Other decks are being tried. Ask again in a moment.'));
    const askers = [wanted];
    waiting.set(key, askers);
    const result = last.then(() => {
      if (!askers.some((still) => still?.() ?? true)) throw new Refusal('Nobody is waiting for that any more.');
      return inThread<Result>(job, timeLimit, askers.includes(undefined));
    });
    known.set(key, result);
    const settle = (whole: boolean): void => {
      waiting.delete(key);
      if (!whole) known.delete(key);
    };
    last = result.then(
      ({ games }) => settle(games === job.games),
      () => settle(false),
    );
    return result;
  };
}
