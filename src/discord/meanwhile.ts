import type { Meanwhile, Shown } from '../../commands/index.js';
import * as delivery from './delivery.js';
import { messageBody } from './message.js';
import type { Request } from './requests.js';

const BETWEEN_EDITS_MS = 1000;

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
