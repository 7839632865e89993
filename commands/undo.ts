import { undo as undoSteps } from '../src/table/index.js';
import { command } from './core/command.js';
import { whole } from './core/options.js';
import { shown } from './core/screens.js';

export const undo = command({
  name: 'undo',
  description: 'Take back the last step',
  lasts: 'step',
  advancing: 'step',
  options: { steps: whole('How many steps', 1) },
  run: (get, context) => shown(context, undoSteps(context, get('steps') ?? 1)),
});
