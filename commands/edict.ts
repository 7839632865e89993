import { moveCommand } from './core/command.js';
import { text, whole } from './core/options.js';
import { boardWords } from './core/suggestions.js';

export const edict = moveCommand({
  name: 'edict',
  description: 'Make the Horde sacrifice',
  options: {
    count: whole('How many', 1),
    what: text('Creatures if not given', (typing) => ['artifact', 'enchantment', ...boardWords(typing)]),
  },
  move: (get) => ({ type: 'edict', count: get('count'), what: get('what') }),
});
