import type { Catalogue } from './catalogue.js';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const WEEK_MS = 7 * 24 * HOUR_MS;
const FIRST_RETRY_MS = 5 * MINUTE_MS;
const LAST_RETRY_MS = 12 * HOUR_MS;

export interface RefreshOptions {
  readonly catalogue: Pick<Catalogue, 'info'>;
  /** Settles soon after the signal. */
  readonly sync: (signal: AbortSignal) => Promise<void>;
  readonly onFailure: (error: unknown, retryMs: number) => void;
}

export interface Refreshing {
  /** Looks at the catalogue now, unless a sync is running or waits to be tried again. */
  wake(): void;
  /** Resolves once no sync is running. */
  stop(): Promise<void>;
}

/** Syncs whenever the catalogue is missing, of an earlier format or a week old. Its age is in the file, so a restart does not fetch it again. */
export function keepFresh({ catalogue, sync, onFailure }: RefreshOptions): Refreshing {
  const stopping = new AbortController();
  let failures = 0;
  let timer: NodeJS.Timeout | undefined;

  async function check(): Promise<void> {
    let wait = HOUR_MS;
    timer = undefined;
    try {
      const info = catalogue.info();
      // A date far ahead means that the clock was wrong.
      if (!info || info.outdated || Math.abs(Date.now() - info.syncedAt) >= WEEK_MS) await sync(stopping.signal);
      failures = 0;
    } catch (error) {
      wait = Math.min(FIRST_RETRY_MS * 2 ** failures++, LAST_RETRY_MS);
      if (!stopping.signal.aborted) onFailure(error, wait);
    }
    if (stopping.signal.aborted) return;
    timer = setTimeout(() => {
      checking = check();
    }, wait);
  }

  let checking = check();
  return {
    wake() {
      if (timer === undefined || failures > 0 || stopping.signal.aborted) return;
      clearTimeout(timer);
      checking = check();
    },
    stop() {
      stopping.abort();
      clearTimeout(timer);
      return checking;
    },
  };
}
