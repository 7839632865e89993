import { expect, onTestFinished, test, vi } from 'vitest';
import { readLine } from '../../src/cli/line.js';
import { Batches } from '../../src/discord/batches.js';
import { Shares } from '../../src/discord/shares.js';
import { channel, refusal } from '../support/channel.js';
import { column } from '../support/host.js';

const ANN = { channel: 'main', user: 'Ann' };

/** A game, and batches on it. `atCommit` runs as the last thing inside each shared transaction. */
function batched(atCommit = () => {}) {
  const table = channel();
  table.play('Ann', 'start players:1');
  const shared = { count: 0 };
  const batches = new Batches(
    (work) =>
      table.horde.together(() => {
        shared.count++;
        work();
        atCommit();
      }),
    new Shares(() => 0),
  );
  const send = (line: string, caller = table.caller('Ann')) =>
    batches.run(ANN, () => table.horde.run(caller, readLine(line)));
  const savedSteps = () => column(table.databasePath, 'select count(*) from steps')[0];
  return { table, batches, shared, send, savedSteps };
}

test('inputs that arrive together share a transaction, and none is answered before all are on disk', async () => {
  const { table, shared, send, savedSteps } = batched();
  const seen = await Promise.all(['damage 1', 'damage 2', 'damage 4'].map((line) => send(line).then(savedSteps)));
  expect(seen).toEqual([4, 4, 4]);
  expect(shared.count).toBe(1);
  expect(table.game.graveyard).toBe(7);
});

test('a long queue is cut into batches, in order', async () => {
  const { shared, send } = batched();
  const replies = await Promise.all(Array.from({ length: 30 }, () => send('damage 1')));
  expect(replies).toMatchObject(Array.from({ length: 30 }, (_, index) => ({ stamp: { step: index + 2 } })));
  expect(shared.count).toBe(3);
});

test('a refusal or a repeat in a batch leaves the rest of it alone', async () => {
  const { table, send } = batched();
  const twice = table.caller('Ann');
  const replies = await Promise.all([send('damage 1', twice), send('take'), send('damage 1', twice), send('damage 2')]);
  expect(refusal(replies[1])).toMatch(/attack/i);
  expect(replies[2]).toEqual({ kind: 'repeat' });
  expect(table.game.graveyard).toBe(3);
});

test('an exception fails its own input, and the others count once', async () => {
  const { table, batches, send, savedSteps } = batched();
  const bug = () => Promise.allSettled([send('damage 1'), batches.run(ANN, () => JSON.parse('{')), send('damage 2')]);
  expect(await bug()).toMatchObject([
    { value: { kind: 'panel', stamp: { step: 2 } } },
    { status: 'rejected' },
    { value: { kind: 'panel', stamp: { step: 3 } } },
  ]);
  expect([table.game.graveyard, savedSteps()]).toEqual([3, 3]);
});

test('a batch that cannot be committed is saved an input at a time', async () => {
  const { table, send } = batched(() => {
    throw new Error('no room');
  });
  expect(await Promise.all([send('damage 1'), send('damage 2')])).toMatchObject([{ kind: 'panel' }, { kind: 'panel' }]);
  table.restart();
  expect(table.game.graveyard).toBe(3);
});

/** Each input is named for its channel, and takes as long as it is said to. */
function timed() {
  let time = 0;
  const shares = new Shares(() => time);
  const order: string[] = [];
  const batches = new Batches((work) => (order.push('('), work(), order.push(')')), shares);
  const send = (channel: string, ms: number, user = channel) =>
    batches.run({ channel, user }, () => shares.charge({ channel, user }, () => ((time += ms), order.push(channel))));
  return { batches, send, order: () => order.splice(0).join('') };
}

test('channels take turns', async () => {
  const { send, order } = timed();
  await Promise.all(['a', 'a', 'a', 'b', 'c', 'b'].map((channel) => send(channel, 1)));
  expect(order()).toBe('(abcaba)');
});

test('a heavy move ends its batch, and the rest of its queue goes last, one to a commit', async () => {
  const { send, order } = timed();
  await Promise.all([send('H', 100), send('H', 100), send('H', 100), send('a', 1), send('a', 1), send('b', 1)]);
  expect(order()).toBe('(H)(aba)HH');
});

test('a heavy user goes last in any channel, and the less heavy go before the more', async () => {
  const { send, order } = timed();
  await Promise.all([send('H', 900), send('M', 200)]);
  order();
  await Promise.all([send('x', 1, 'H'), send('M', 1), send('a', 1)]);
  expect(order()).toBe('aMx');
});

test('a heavy input is turned away without waiting for a queue of light ones', async () => {
  const { batches, send, order } = timed();
  await send('H', 900);
  const light = Promise.all(Array.from({ length: 30 }, () => send('a', 1)));
  const heavy = batches.run(
    { channel: 'H', user: 'H' },
    () => 'made',
    () => 'refused',
  );
  expect(await heavy).toBe('refused');
  expect(order()).toBe(`H(${'a'.repeat(12)})`);
  await light;
});

test('after a heavy input, others have as long as it took before the next one', async () => {
  const { send, order } = timed();
  await send('H', 100);
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const sent = Promise.all([send('H', 100), send('H', 100)]);
  await vi.advanceTimersByTimeAsync(90);
  expect(order()).toBe('HH');
  await vi.advanceTimersByTimeAsync(30);
  expect(order()).toBe('H');
  await sent;
});
