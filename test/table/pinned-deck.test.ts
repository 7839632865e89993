import { expect, test } from 'vitest';
import { openStore } from '../../src/store/index.js';
import { requireHistory } from '../../src/table/history.js';
import { channel } from '../support/channel.js';

test("a rematch's list keeps its commander", () => {
  const table = channel({ list: '20 Zombie\nCommander: Grave Titan' });
  table.play('Ann', 'start players:1', 'game end', 'game rematch');
  const store = openStore(table.databasePath);
  const { list } = requireHistory(store, store.games.current('main')!).start.deed;
  store.close();
  expect(list?.map(({ count, commander = false }) => [count, commander])).toEqual([
    [20, false],
    [1, true],
  ]);
});
