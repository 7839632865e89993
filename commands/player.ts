import { joinGame, leaveGame, leaveLobby, meansOneself, requireSitting } from '../src/table/index.js';
import { command, makeMove } from './core/command.js';
import { namesHorde, oneOf, required, text, whole } from './core/options.js';
import { shown } from './core/screens.js';
import { seats } from './core/suggestions.js';
import { joinOrAsk } from './joining.js';

export const player = command({
  name: 'player',
  description: 'Join, leave, poison or an extra turn',
  options: {
    do: required(
      oneOf('What happens', ['join', 'leave', 'out', 'decked', 'poison', 'extra-turn'], {
        leave: 'give up the seat',
        out: 'has lost the game',
        decked: 'had to draw from an empty library',
      }),
    ),
    who: text('A seat or a name; you if not given', (typing) => [
      ...seats(typing),
      ...(typing.given.do === 'extra-turn' ? ['horde'] : []),
    ]),
    count: whole('Poison counters or extra turns', 1),
  },
  run(get, context) {
    const [verb, who] = [get('do'), get('who')];
    if (verb === 'join' && meansOneself(who)) return joinOrAsk(context, () => joinGame(context));
    if (verb === 'join') return shown(context, joinGame(context, who));
    if (verb === 'leave') {
      const leave = requireSitting(context).phase === 'lobby' ? leaveLobby : leaveGame;
      return shown(context, leave(context, who));
    }
    if (verb === 'extra-turn' && namesHorde(who))
      return makeMove(context, () => ({ type: 'horde-turn', count: get('count') }));
    return makeMove(context, ({ seat }) => ({ type: 'player', verb, seat: seat(who), count: get('count') }));
  },
});
