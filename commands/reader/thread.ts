import type { Worker } from 'node:worker_threads';
import { Refusal } from '../../src/model/refusal.js';
import type { Catalogue } from '../../src/scryfall/index.js';
import { startWorker } from '../../src/threads/worker.js';
import type { Inputs, JobName, Outcome, Outputs, Task } from './jobs.js';

/* Lists are read and compiled in one other thread, which starts when it is needed and ends when it has been idle. */

const MEGABYTES = 160;
const IDLE_MS = 10 * 60_000;
const LONGEST_JOB_MS = 120_000;
const MOST_WAITING = { user: 10, all: 200 };
const TOO_MUCH = 'That list is too much work, so nothing was changed. Shorten it.';

let thread: Worker | undefined;
let deadline: NodeJS.Timeout | undefined;

function retire(worker: Worker): void {
  if (thread === worker) thread = undefined;
  void worker.terminate();
}

function endAfter(worker: Worker, ms: number, ended?: () => void): void {
  clearTimeout(deadline);
  deadline = setTimeout(() => {
    retire(worker);
    ended?.();
  }, ms).unref();
}

/** One at a time. A thread that fails, or runs out of time or memory, costs its job alone. */
async function run<Name extends JobName>(task: Task<Name>, catalogue: Catalogue | undefined): Promise<Outputs[Name]> {
  const worker = (thread ??= startWorker('jobs', import.meta.url, MEGABYTES));
  try {
    const outcome = await new Promise<Outcome<Name>>((resolve, reject) => {
      worker.removeAllListeners('message').removeAllListeners('error').once('message', resolve);
      worker.on('error', (error: NodeJS.ErrnoException) => {
        retire(worker);
        if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') resolve({ refusal: TOO_MUCH });
        else reject(error);
      });
      endAfter(worker, LONGEST_JOB_MS, () => resolve({ refusal: TOO_MUCH }));
      worker.ref();
      worker.postMessage(task);
    });
    // Only this thread's listener logs the damage and fetches another.
    if (outcome.metDamage) catalogue?.check();
    if ('refusal' in outcome) throw new Refusal(outcome.refusal);
    return outcome.result;
  } finally {
    worker.unref();
    endAfter(worker, IDLE_MS);
  }
}

export type Ask = <Name extends JobName>(name: Name, input: Inputs[Name]) => Promise<Outputs[Name]>;

let lastHolder: Promise<unknown> = Promise.resolve();

/** The work has the thread to itself, so a list that it has read is still remembered at its next job. */
export function withReader<T>(catalogue: Catalogue | undefined, work: (ask: Ask) => Promise<T>): Promise<T> {
  const result = lastHolder.then(() =>
    work((name, input) => run({ name, input, catalogue: catalogue?.path }, catalogue)),
  );
  lastHolder = result.catch(() => undefined);
  return result;
}

/** Ends the thread once it is free, and with it every list that it remembers. */
export function forgetLists(): void {
  lastHolder = lastHolder.then(() => {
    if (thread) retire(thread);
  });
}

const queues = new Map<string, Promise<unknown>[]>();

/**
 * Runs a user's deck work one piece at a time. So nobody waits for the thread behind more than one piece of anyone
 * else's, and two presses in a review never cross.
 */
export async function inTurnOf<T>(user: string, work: () => Promise<T>): Promise<T> {
  const queue = queues.get(user) ?? [];
  if (queue.length >= MOST_WAITING.user || [...queues.values()].flat().length >= MOST_WAITING.all)
    throw new Refusal('Too many lists are waiting to be read, so nothing was done. Send it again in a moment.');
  const result = (queue.at(-1) ?? Promise.resolve()).then(work, work);
  queues.set(user, [...queue, result]);
  try {
    return await result;
  } finally {
    const behind = queues.get(user)?.filter((each) => each !== result) ?? [];
    if (behind.length > 0) queues.set(user, behind);
    else queues.delete(user);
  }
}
