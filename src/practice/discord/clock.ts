/** The time by which the stand-in judges deadlines, in milliseconds since 1970. */
export interface Clock {
  now(): number;
}

export interface ManualClock extends Clock {
  advance(milliseconds: number): void;
}

export const systemClock: Clock = { now: () => Date.now() };

/** A clock that stands still until it is moved, so that a test can pass a deadline without waiting for it. */
export function manualClock(start: number = Date.now()): ManualClock {
  let time = start;
  return {
    now: () => time,
    advance: (milliseconds) => {
      time += milliseconds;
    },
  };
}
