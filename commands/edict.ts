import { readSacrifice } from '../src/input/index.js';
import { moveCommand } from './core/command.js';
import { ifGiven, text, whole } from './core/options.js';
import { boardWords } from './core/suggestions.js';

export const edict = moveCommand({
  name: 'edict',
  description: 'Make the Horde sacrifice',
  options: {
    count: whole('How many', 1),
    what: text('Creatures if not given', (typing) => ['artifact', 'enchantment', ...boardWords(typing)]),
  },
  move: (get, { table }) => ({
    type: 'edict',
    count: get('count'),
    what: ifGiven(get('what'), (words) => readSacrifice(table.game, words)),
  }),
});
