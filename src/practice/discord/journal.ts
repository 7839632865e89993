import { describeRefusal, type Refusal } from './errors.js';
import type { Change, RequestRecord } from './model.js';

const REQUESTS_KEPT = 1000;

export interface WaitOptions {
  /** Names the thing in the error, if it never happens. */
  readonly what?: string;
  readonly timeoutMs?: number;
}

export type Probe<T> = () => T | false | null | undefined;

/** Announces each change, keeps the record of requests and refusals, and lets a caller wait on them. */
export class Journal {
  readonly refusals: Refusal[] = [];
  readonly requests: RequestRecord[] = [];
  private readonly listeners = new Set<(change: Change) => void>();

  constructor(readonly timeoutMs: number) {}

  subscribe(listener: (change: Change) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  emit(change: Change): void {
    if (change.kind === 'refusal') this.refusals.push(change.refusal);
    if (change.kind === 'request' && this.requests.push(change.request) > REQUESTS_KEPT) this.requests.shift();
    for (const listener of [...this.listeners]) listener(change);
  }

  /** Resolves with the probe's first truthy value, trying now and after every change. */
  waitFor<T>(probe: Probe<T>, { what = String(probe), timeoutMs = this.timeoutMs }: WaitOptions = {}): Promise<T> {
    const refusedBefore = this.refusals.length;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        stop();
        reject(new Error(`Waited ${timeoutMs} ms for ${what}.${this.refusalsSince(refusedBefore)}`));
      }, timeoutMs);
      const unsubscribe = this.subscribe(attempt);
      attempt();

      function stop(): void {
        clearTimeout(timer);
        unsubscribe();
      }

      function attempt(): void {
        try {
          const value = probe();
          if (!value) return;
          resolve(value);
        } catch (error) {
          reject(error instanceof Error ? error : new Error(String(error)));
        }
        stop();
      }
    });
  }

  /** A refusal is the usual reason why something never happens, so a time-out lists them. */
  refusalsSince(count: number): string {
    return this.refusals
      .slice(count)
      .map((refusal) => `\n  Refused ${describeRefusal(refusal)}`)
      .join('');
  }
}
