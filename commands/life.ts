import { readChange } from './core/amounts.js';
import { moveCommand } from './core/command.js';
import { namesHorde, option, required, text } from './core/options.js';
import { seats } from './core/suggestions.js';

export const life = moveCommand({
  name: 'life',
  description: 'Gain, lose or set life',
  options: {
    change: required(option({ type: 'string', description: '+4, -2 or =30' }, readChange)),
    player: text('A seat, a name, or horde', (typing) => [...seats(typing), 'horde']),
  },
  move(get, { seat }) {
    const player = get('player');
    return { type: 'life', ...get('change'), who: namesHorde(player) ? 'horde' : seat(player) };
  },
});
