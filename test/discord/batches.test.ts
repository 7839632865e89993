import { expect, test } from 'vitest';
import { readLine } from '../../src/cli/line.js';
import { Batches } from '../../src/discord/batches.js';
import { channel, refusal } from '../support/channel.js';
import { column } from '../support/host.js';

/** A game, and batches on it. `atCommit` runs as the last thing inside each shared transaction. */
function batched(atCommit = () => {}) {
  const table = channel();
  table.play('Ann', 'start players:1');
  const shared = { count: 0 };
  const batches = new Batches((work) =>
    table.horde.together(() => {
      shared.count++;
      work();
      atCommit();
    }),
  );
  const send = (line: string, caller = table.caller('Ann')) =>
    batches.run(() => table.horde.run(caller, readLine(line)));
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
  const bug = () => Promise.allSettled([send('damage 1'), batches.run(() => JSON.parse('{')), send('damage 2')]);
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
