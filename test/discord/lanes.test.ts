import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Lanes } from '../../src/discord/lanes.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function lanesThatRecord() {
  const lanes = new Lanes(1000);
  const begun: string[] = [];
  const work = (lane: string, name: string, takes: number) =>
    lanes.run(lane, () => {
      begun.push(name);
      return new Promise((resolve) => setTimeout(resolve, takes));
    });
  return { lanes, begun, work };
}

test('work waits for its own channel and for no other', async () => {
  const { begun, work } = lanesThatRecord();
  void [work('one', 'first', 100), work('one', 'second', 100), work('two', 'elsewhere', 100)];
  await vi.advanceTimersByTimeAsync(99);
  expect(begun).toEqual(['first', 'elsewhere']);
  await vi.advanceTimersByTimeAsync(1);
  expect(begun).toEqual(['first', 'elsewhere', 'second']);
});

test('a stuck answer holds the rest up only so long, and they keep their order', async () => {
  const { begun, work } = lanesThatRecord();
  for (const name of ['first', 'second', 'third']) void work('one', name, 60_000);
  await vi.advanceTimersByTimeAsync(1000);
  expect(begun).toEqual(['first', 'second', 'third']);
});

test('a failure does not stop the next in line', async () => {
  const { lanes, begun, work } = lanesThatRecord();
  const failing = lanes.run('one', () => Promise.reject(new Error('refused')));
  void work('one', 'second', 0);
  await expect(failing).rejects.toThrow('refused');
  await vi.advanceTimersByTimeAsync(0);
  expect(begun).toEqual(['second']);
});
