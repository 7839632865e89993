import { Refusal } from '../src/model/refusal.js';
import { requireTable, seatOnOffer, type Table } from '../src/table/index.js';
import { boardScreen } from '../src/view/index.js';
import { command } from './core/command.js';
import { flag } from './core/options.js';
import type { Shown } from './core/reply.js';
import { stampOf, viewOf } from './core/screens.js';

const OFF = 'The battlefield picture is off, and stays as it is. Use /horde game board to post a new one.';

export function drawBoard(sources: Parameters<typeof viewOf>[0], table: Table): Shown {
  return { screen: boardScreen(viewOf(sources, table, [])), stamp: stampOf(table) };
}

export const board = command({
  name: 'game board',
  description: 'A battlefield picture that keeps itself current',
  lasts: 'always',
  options: { on: flag('Switches it over if not given') },
  run(get, context) {
    const { store, channel } = context;
    if (context.everySeat) throw new Refusal('A terminal shows no pictures. Type details for the whole board.');
    const table = requireTable(context);
    if (seatOnOffer(context, table) === undefined && !context.manageMessages)
      throw new Refusal('Only a player or a moderator can switch the battlefield picture.');
    if (get('on') ?? !store.boards.find(channel)) {
      store.boards.keep({ channel, game: table.record.id, message: null });
      return { kind: 'board', ...drawBoard(context, table) };
    }
    store.boards.drop(channel);
    return { kind: 'text', text: OFF, refused: false };
  },
});
