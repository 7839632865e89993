import type { Player } from '../src/store/index.js';
import { admit, mustAsk, tableToAnswer, type Sitting } from '../src/table/index.js';
import { joinRequestScreen, textScreen } from '../src/view/index.js';
import { command, type Command, type Context } from './core/command.js';
import { required, text } from './core/options.js';
import type { Reply } from './core/reply.js';
import { drawn, shown, stampOf } from './core/screens.js';

/** Seats the caller with `join`, unless that takes the table's leave. Then the table is asked. */
export function joinOrAsk(context: Context, join: () => Sitting): Reply {
  const table = mustAsk(context);
  if (!table) return shown(context, join());
  context.knocks?.ask(table.record.id, context.user.id, context.now);
  return { kind: 'panel', screen: joinRequestScreen(context.user), stamp: { ...stampOf(table), aside: true } };
}

function answer(name: string, description: string, run: (context: Context, asker: Player) => Reply): Command {
  return command({
    name,
    description,
    hidden: true,
    lasts: 'always',
    options: { id: required(text('The user who asked')), as: text('Their name') },
    run: (get, context) => run({ ...context, onPanel: false }, { id: get('id'), name: get('as') ?? 'Player' }),
  });
}

export const joinAnswers: readonly Command[] = [
  answer('join yes', 'Seat somebody who asked', (context, asker) => {
    const table = admit(context, asker);
    context.knocks?.answer(table.record.id, asker.id, context.now, false);
    const screen = textScreen(`${asker.name} has joined`, [`${context.user.name} let them in.`]);
    return { kind: 'panel', ...drawn(context, table), pressed: { screen, stamp: stampOf(table) } };
  }),
  answer('join no', 'Decline somebody who asked', (context, asker) => {
    const table = tableToAnswer(context, asker);
    context.knocks?.answer(table.record.id, asker.id, context.now, true);
    const screen = textScreen('Not this game', [`${context.user.name} declined ${asker.name}'s request to join.`]);
    return { kind: 'edit', screen, stamp: stampOf(table) };
  }),
];
