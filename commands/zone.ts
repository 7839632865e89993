import { requireTable } from '../src/table/index.js';
import { pageScreen } from '../src/view/index.js';
import { command, makeMove, takerOf } from './core/command.js';
import { oneOf, required, text, whole, type Suggest } from './core/options.js';
import { shownPrivately, viewOf } from './core/screens.js';
import { stacksIn } from './core/suggestions.js';

const openCards: Suggest = (typing) => {
  const { zone = 'graveyard' } = typing.given;
  return zone === 'graveyard' || zone === 'exile' ? stacksIn([zone])(typing) : [];
};

export const zone = command({
  name: 'zone',
  description: 'Library, hand, graveyard or exile',
  options: {
    do: required(
      oneOf(
        'View, mill, exile, take…',
        ['view', 'mill', 'exile', 'take', 'draw', 'discard', 'peek', 'shuffle', 'return'],
        {
          take: 'a player takes that card',
          peek: 'show the top of the library, or the hand',
          return: 'that card enters for the Horde, with its triggers',
        },
      ),
    ),
    zone: oneOf('Which zone', ['library', 'hand', 'graveyard', 'exile']),
    count: whole('How many cards', 1),
    card: text('Which card', openCards),
  },
  run(get, context) {
    const verb = get('do');
    if (verb !== 'view')
      return makeMove(context, (acting) => ({
        type: 'zone',
        verb,
        zone: get('zone'),
        count: get('count'),
        card: get('card'),
        seat: verb === 'take' ? takerOf(acting) : undefined,
      }));
    const table = requireTable(context);
    return shownPrivately(table, pageScreen(viewOf(context, table), get('zone') ?? 'graveyard'));
  },
});
