import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openHorde } from '../../commands/index.js';
import { readLine } from '../../src/cli/line.js';
import { KEPT_FOR_MS } from '../../src/store/retention.js';
import { gameJson } from '../../src/view/index.js';
import { channel, refusal } from '../support/channel.js';
import { column } from '../support/host.js';
import { storedBytes } from '../support/stored-bytes.js';

/** The Horde has cast three Zombies and a Walking Corpse, and attacks with them. */
function attacked() {
  const table = channel();
  table.play('Ann', 'start players:1 setup_turns:1', 'next');
  return table;
}

const rowsIn = ({ databasePath }: { databasePath: string }) =>
  column(databasePath, 'select step from checkpoints order by step');

test('a checkpoint is written by the step that made it, and by no later one', () => {
  const table = attacked();
  table.play('Ann', 'block Zombie', 'block Zombie');
  table.restart();
  table.play('Ann', 'block Zombie', 'undo', 'undo');

  expect(rowsIn(table)).toEqual([2]);
});

test('a counterspell goes back to it after a restart', () => {
  const table = attacked();
  table.play('Ann', 'block Zombie');
  table.restart();
  table.play('Ann', 'counter Walking Corpse');

  expect(table.game).toMatchObject({ graveyard: 1, attack: 6 - 2, battlefield: [{ name: 'Zombie', count: 3 }] });
});

test('an undo finds its own checkpoint, though a later line of play used the same key', () => {
  const table = attacked();
  table.play('Ann', 'undo', 'life +7', 'next', 'undo steps:2', 'next', 'take', 'undo');
  table.restart();
  table.play('Ann', 'counter Walking Corpse');

  expect(rowsIn(table).slice(0, 3)).toEqual([2, 5, 7]);
  expect(table.game).toMatchObject({ life: [20], graveyard: 1 });
});

test('a move that was rolled back leaves none behind', () => {
  const table = channel();
  table.play('Ann', 'start players:1 setup_turns:1');
  const failing = () => {
    table.horde.run(table.caller('Ann'), readLine('next'));
    throw new Error('fault');
  };
  expect(() => table.horde.together(failing)).toThrow('fault');
  expect(rowsIn(table)).toEqual([]);

  table.play('Ann', 'next', 'counter Walking Corpse');
  expect(table.game.graveyard).toBe(1);
});

test.each([
  ['damaged', 'update checkpoints set state = ?', deflateSync('{}')],
  ['missing', 'delete from checkpoints where game = ?', 1],
])('one that is %s stops only going back to it', (_, sql, value) => {
  const table = attacked();
  column(table.databasePath, sql, value);
  table.restart();
  table.play('Ann', 'block Zombie', 'status');
  const before = table.game;

  expect(refusal(table.type('Ann', 'counter Walking Corpse'))).toMatch(
    /earlier moment is damaged.*game itself is whole/,
  );
  expect(table.game).toEqual(before);
  table.play('Ann', 'take');
  expect(table.game.life).toEqual([20 - 6]);
});

test('an export holds its checkpoints, and counters from them where it is loaded', () => {
  const table = attacked();
  table.play('Ann', 'block Zombie');
  table.restart();
  const reply = table.type('Ann', 'game export');
  // With no moves to make again, only the file's own state can have the checkpoint.
  const file = JSON.stringify({ ...JSON.parse(Buffer.from(reply.files[0].data).toString()), moves: [] });

  const other = openHorde({ databasePath: ':memory:', everySeat: true });
  other.load(table.caller('Ann'), file);
  other.run(table.caller('Ann'), readLine('counter Walking Corpse'));
  expect(gameJson(other.look('main')!.view).graveyard).toBe(1);
  other.close();
});

test('they stay while the game does, and go with it', () => {
  const table = attacked();
  const sweep = () => {
    table.wait(KEPT_FOR_MS.finishedGame + 1);
    Array.from(table.horde.sweep(() => true));
  };
  table.play('Ann', 'take', 'life +1');
  sweep();
  table.play('Ann', 'undo steps:2', 'counter Walking Corpse');
  expect(table.game.graveyard).toBe(1);

  table.play('Ann', 'game end');
  sweep();
  expect(rowsIn(table)).toEqual([]);
});

test('a block among thousands of tokens, after a long wave, stores a few kB', () => {
  const table = channel({ list: '1960 Zombie\n40 Walking Corpse', stacked: false });
  table.play('Ann', 'start players:4 setup_turns:1 library:2000 seed:1', 'fix do:add card:Zombie count:4000', 'next');
  const before = storedBytes(table.databasePath);
  table.play('Ann', 'block Zombie');

  expect(storedBytes(table.databasePath) - before).toBeLessThan(8000);
});
