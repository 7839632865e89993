import { walkersOf } from '../src/engine/index.js';
import { readChange } from './core/amounts.js';
import { moveCommand } from './core/command.js';
import { option, required, text, whole } from './core/options.js';
import { seats } from './core/suggestions.js';

export const walker = moveCommand({
  name: 'walker',
  description: 'Tell the bot about your planeswalker',
  options: {
    name: required(text('Its name', ({ table }) => (table ? walkersOf(table.game).map(({ name }) => name) : []))),
    loyalty: required(
      option({ type: 'string', description: '3, +1 or -2; 0 removes it' }, (typed, name) =>
        readChange(typed, name, '3, +1 or -2'),
      ),
    ),
    mv: whole('Its mana value'),
    player: text('Whose it is', seats),
  },
  move: (get, { seat }) => ({
    type: 'walker',
    name: get('name'),
    loyalty: { op: get('loyalty').op ?? '=', amount: get('loyalty').amount },
    manaValue: get('mv'),
    seat: seat(get('player')),
  }),
});
