import { setImmediate } from 'node:timers/promises';

/** Work that may be long. It yields wherever it can stop for a while. */
export type Steps<T> = Generator<void, T, void>;

const TURN_MS = 10;

export function atOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Hands the thread back every few milliseconds, so that other games play on. */
export async function inTurns<T>(steps: Steps<T>): Promise<T> {
  let began = performance.now();
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - began < TURN_MS) continue;
    await setImmediate();
    began = performance.now();
  }
}
