import { requireSitting } from '../src/table/index.js';
import { command } from './core/command.js';
import { drawn } from './core/screens.js';

export const status = command({
  name: 'status',
  description: 'Post the panel again',
  lasts: 'anywhere',
  options: {},
  run(_, context) {
    const sitting = requireSitting(context);
    return { kind: 'panel', ...drawn(context, sitting) };
  },
});
