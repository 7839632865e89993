import { expect, test } from 'vitest';
import { openHorde } from '../../commands/index.js';
import { readLine } from '../../src/cli/line.js';
import { openStore } from '../../src/store/index.js';
import { channel, refusal } from '../support/channel.js';
import { column } from '../support/host.js';

function milledTwo() {
  const table = channel();
  table.play('Ann', 'start players:1', 'damage 2');
  return table;
}

test('a move that was rolled back is forgotten', () => {
  const table = milledTwo();
  const failing = () => {
    table.horde.run(table.caller('Ann'), readLine('damage 5'));
    throw new Error('fault');
  };
  expect(() => table.horde.together(failing)).toThrow('fault');
  table.play('Ann', 'damage 1', 'undo');
  expect(table.game.graveyard).toBe(2);
});

test('a move by another process is seen', () => {
  const table = milledTwo();
  const other = openHorde({ databasePath: table.databasePath, now: () => 1_000_000 });
  other.run(table.caller('Ann'), readLine('damage 5'));
  other.close();
  expect(table.game.graveyard).toBe(7);
  table.play('Ann', 'damage 1');
  expect(table.game.graveyard).toBe(8);
});

test('a save that another process rewrites is read afresh', () => {
  const table = milledTwo();
  column(table.databasePath, 'update steps set snapshot = ? where step = 2', Buffer.from('junk'));
  expect(refusal(table.type('Ann', 'damage 1'))).toContain('damaged');
});

test('steps read the same from memory as from disk, and are the caller’s to change', () => {
  const { databasePath } = milledTwo();
  const [writer, reader] = [openStore(databasePath), openStore(databasePath)];
  const [last, snapshot] = [writer.games.step(1, 2), writer.games.snapshot(1, 2)];
  for (let step = 3; step <= 40; step++) writer.games.append(1, { ...last, step, at: step }, snapshot);
  Object.assign(writer.games.snapshot(1, 40), { seats: [] });
  Object.assign(writer.games.step(1, 40).deed, { kind: 'end' });

  expect(writer.games.steps(1, 10, 40).map(({ at }) => at)).toEqual(Array.from({ length: 31 }, (_, at) => at + 10));
  expect(writer.games.steps(1, 1, 40)).toEqual(reader.games.steps(1, 1, 40));
  expect(writer.games.snapshot(1, 40)).toEqual(snapshot);

  expect(() =>
    writer.transaction(() => {
      writer.games.append(1, { ...last, step: 41 }, snapshot);
      throw new Error('fault');
    }),
  ).toThrow('fault');
  expect(writer.games.steps(1, 41, 41)).toEqual([]);
  for (const store of [writer, reader]) store.close();
});
