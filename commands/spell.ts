import { readColors } from '../src/input/index.js';
import { moveCommand } from './core/command.js';
import { required, text, whole } from './core/options.js';
import { COLOR_CHOICES } from './core/suggestions.js';

export const spell = moveCommand({
  name: 'spell',
  description: 'Say that a player cast a spell',
  options: {
    colors: required(text('Such as ub; a for an artifact', () => COLOR_CHOICES)),
    count: whole('How many such spells', 1),
  },
  move: (get) => ({ type: 'spell', colors: readColors(get('colors')), count: get('count') }),
});
