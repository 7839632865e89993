import { createHash } from 'node:crypto';
import { Worker } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import type { Estimate, EstimateRequest } from '../model/estimate.js';
import { Objection } from '../model/objection.js';
import { Refusal } from '../model/refusal.js';
import type { Job, JobResult } from './worker.js';

const DEFAULTS = {
  games: 400,
  /** Milliseconds of play, after which the games so far are the estimate. */
  budget: 3000,
  /** Milliseconds after which the thread is ended, even in the middle of a game. */
  timeLimit: 15_000,
  /** Estimates that may be running or waiting. */
  queue: 5,
};
const REMEMBERED = 500;
const MEGABYTES = 256;
const TOO_MUCH = 'Its games are too long to try here. Use horde simulate in a terminal.';

export type EstimatorLimits = Partial<typeof DEFAULTS>;

function newWorker(): Worker {
  const options = { resourceLimits: { maxOldGenerationSizeMb: MEGABYTES }, execArgv: [] };
  if (!import.meta.url.endsWith('.ts')) return new Worker(new URL('worker.js', import.meta.url), options);
  // Run from source, as in tests, a thread does not inherit the loader that reads TypeScript.
  const source = JSON.stringify(new URL('worker.ts', import.meta.url).href);
  return new Worker(`import('tsx/esm/api').then((tsx) => (tsx.register(), import(${source})));`, {
    ...options,
    eval: true,
  });
}

/** A thread a job, so that an idle bot holds no memory for it, and a deck that never ends can be stopped. */
async function inThread(job: Job, timeLimit: number): Promise<Estimate> {
  const worker = newWorker();
  let timer: NodeJS.Timeout | undefined;
  try {
    const result = await new Promise<JobResult>((resolve, reject) => {
      timer = setTimeout(resolve, timeLimit, { refusal: TOO_MUCH });
      worker.once('message', resolve);
      worker.once('error', (error: NodeJS.ErrnoException) => {
        if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') resolve({ refusal: TOO_MUCH });
        else reject(error);
      });
      worker.postMessage(job);
    });
    if ('refusal' in result)
      throw typeof result.refusal === 'string' ? new Refusal(result.refusal) : new Objection(result.refusal);
    return result.estimate;
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}

/**
 * Estimates one deck at a time, off the event loop, and remembers each by the deck's contents. One that ran out of time
 * is not remembered, since a quieter moment may give all of its games.
 */
export function createEstimator(limits: EstimatorLimits = {}): (request: EstimateRequest) => Promise<Estimate> {
  const { games, budget, timeLimit, queue } = { ...DEFAULTS, ...limits };
  const known = new LRUCache<string, Promise<Estimate>>({ max: REMEMBERED });
  let last: Promise<void> = Promise.resolve();
  let waiting = 0;

  return (request) => {
    const key = createHash('sha256').update(JSON.stringify(request)).digest('base64');
    const found = known.get(key);
    if (found) return found;
    if (waiting >= queue) return Promise.reject(new Refusal('Other decks are being tried. Ask again in a moment.'));
    waiting++;
    const estimate = last.then(() => inThread({ ...request, games, budget }, timeLimit));
    known.set(key, estimate);
    const settle = (whole: boolean): void => {
      waiting--;
      if (!whole) known.delete(key);
    };
    last = estimate.then(
      (found) => settle(found.games === games),
      () => settle(false),
    );
    return estimate;
  };
}
