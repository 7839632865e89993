import { setTimeout as pause } from 'node:timers/promises';
import type { Meanwhile, Reply, Shown } from '../../commands/index.js';
import * as delivery from './delivery.js';
import { messageBody } from './message.js';
import { refusal, type Request } from './requests.js';

const BETWEEN_EDITS_MS = 1000;
/** Half of the time that Discord gives for an answer. */
const DEFER_AFTER_MS = 1500;

/** Runs slow work, and shows how it is going in the deferred answer. No such edit can come after it has resolved. */
export async function withProgress<T>(request: Request, work: (meanwhile: Meanwhile) => Promise<T>): Promise<T> {
  let sent: Promise<unknown> = Promise.resolve();
  let last = -Infinity;
  function show(shown: Shown): void {
    if (performance.now() - last < BETWEEN_EDITS_MS) return;
    last = performance.now();
    // The answer itself reports a failure to reach Discord.
    sent = sent.then(() => delivery.whisper(request, messageBody(shown))).catch(() => undefined);
  }
  try {
    return await work(show);
  } finally {
    await sent;
  }
}

/** Defers only if the work is not soon done. After that, Discord takes no form, and a page comes as a new message. */
export async function promptly(request: Request, work: () => Promise<Reply>): Promise<Reply> {
  const working = work();
  const early = await Promise.race([working, pause(DEFER_AFTER_MS, undefined, { ref: false })]);
  if (early) return early;
  await delivery.defer(request, true);
  const reply = await working;
  if (reply.kind === 'form')
    return refusal('The bot was reading other lists, and could not open that form in time. Try again now.');
  return reply.kind === 'edit' ? { ...reply, kind: 'private' } : reply;
}
