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

/** The same work, which yields only every few milliseconds. */
export function* inBatches<T>(steps: Steps<T>): Steps<T> {
  for (let began = performance.now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - began < TURN_MS) continue;
    yield;
    began = performance.now();
  }
}

/** Hands the thread back between batches, so that other games play on. */
export async function inTurns<T>(steps: Steps<T>): Promise<T> {
  const batches = inBatches(steps);
  for (let batch = batches.next(); ; batch = batches.next()) {
    if (batch.done) return batch.value;
    await setImmediate();
  }
}
