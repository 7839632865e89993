import { readThreat } from '../src/input/index.js';
import { moveCommand } from './core/command.js';
import { required, text, whole } from './core/options.js';
import { actionValues } from './core/suggestions.js';

export const threat = moveCommand({
  name: 'threat',
  description: 'Change the Threat Level',
  options: {
    change: required(text('big, discard, +2 or =5', actionValues('threat'))),
    count: whole('How many times', 1),
  },
  move: (get) => ({ type: 'action', action: 'threat', ...readThreat(get('change')), count: get('count') }),
});
