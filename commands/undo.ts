import { Refusal } from '../src/model/refusal.js';
import { requireTable, stepsInTurn, undo as undoSteps } from '../src/table/index.js';
import { command } from './core/command.js';
import { option, readWhole } from './core/options.js';
import { shown } from './core/screens.js';

export const undo = command({
  name: 'undo',
  description: 'Take back the last step',
  lasts: 'step',
  advancing: 'step',
  options: {
    // Discord sends only numbers here. The word comes from the form, or from the terminal.
    steps: option<number | 'turn'>({ type: 'integer', description: 'How many steps' }, (typed, name) =>
      typed.toLowerCase() === 'turn' ? 'turn' : readWhole(typed, name, 1),
    ),
  },
  run(get, context) {
    const steps = get('steps') ?? 1;
    const count = steps === 'turn' ? stepsInTurn(context.store, requireTable(context).record) : steps;
    if (count === 0) throw new Refusal('This is the start of the turn. Press Undo to go back into the one before.');
    return shown(context, undoSteps(context, count));
  },
});
