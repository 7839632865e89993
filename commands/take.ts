import { moveCommand } from './core/command.js';
import { flag, whole } from './core/options.js';

export const take = moveCommand({
  name: 'take',
  description: 'Finish blocking, and take the rest',
  lasts: 'turn',
  options: {
    amount: whole("Take this instead of the bot's sum"),
    fog: flag('Prevent all combat damage'),
    lifelink: whole('Life that your blockers gain'),
  },
  move: (get, { seat }) => ({
    type: 'take',
    amount: get('amount'),
    fog: get('fog'),
    lifelink: get('lifelink'),
    seat: get('lifelink') === undefined ? undefined : seat(undefined),
  }),
});
