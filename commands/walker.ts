import { moveCommand } from './core/command.js';
import { required, text, whole } from './core/options.js';
import { seats } from './core/suggestions.js';

export const walker = moveCommand({
  name: 'walker',
  description: 'Tell the bot about your planeswalker',
  options: {
    name: required(text('Its name', ({ table }) => table?.game.state.walkers.map(({ name }) => name) ?? [])),
    loyalty: required(whole('Its loyalty now; 0 removes it')),
    mv: whole('Its mana value'),
    player: text('Whose it is', seats),
  },
  move: (get, { seat }) => ({
    type: 'walker',
    name: get('name'),
    loyalty: get('loyalty'),
    manaValue: get('mv'),
    seat: seat(get('player')),
  }),
});
