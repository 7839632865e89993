import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepFresh } from '../../src/scryfall/index.js';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

function refresher({ syncedAt, failures = 0 }: { syncedAt?: number; failures?: number }) {
  const tries: number[] = [];
  const refreshing = keepFresh({
    catalogue: { info: () => (syncedAt === undefined ? undefined : { cards: 1, tokens: 0, syncedAt }) },
    async sync() {
      if (tries.push(Date.now()) <= failures) throw new Error('down');
      syncedAt = Date.now();
    },
    onFailure: () => undefined,
  });
  return { tries, refreshing };
}

test.each([
  ['no catalogue', undefined, [0, 7, 14]],
  ['one two days old', -2 * DAY, [5, 12]],
])('with %s it syncs when due, then weekly', async (_, syncedAt, days) => {
  const { tries } = refresher({ syncedAt });
  await vi.advanceTimersByTimeAsync(15 * DAY);
  expect(tries.map((at) => at / DAY)).toEqual(days);
});

test('each failure doubles the wait', async () => {
  const { tries } = refresher({ failures: 3 });
  await vi.advanceTimersByTimeAsync(DAY);
  expect(tries.map((at) => at / MINUTE)).toEqual([0, 5, 15, 35]);
});

test('stopping ends the sync in hand, reports no failure and leaves no timer', async () => {
  const onFailure = vi.fn();
  const sync = (signal: AbortSignal) => new Promise<void>((_, reject) => (signal.onabort = reject));
  await keepFresh({ catalogue: { info: () => undefined }, sync, onFailure }).stop();
  expect([onFailure.mock.calls, vi.getTimerCount()]).toEqual([[], 0]);
});

test('a catalogue of an earlier format is fetched again at once, however new', async () => {
  const sync = vi.fn(async () => {});
  const info = () => ({ cards: 1, tokens: 0, syncedAt: 0, outdated: true });
  await keepFresh({ catalogue: { info }, sync, onFailure: vi.fn() }).stop();
  expect(sync).toHaveBeenCalledOnce();
});
