import { readCreatureChange } from '../src/input/index.js';
import { CREATURE_VERBS } from '../src/model/move.js';
import { moveCommand, takerOf } from './core/command.js';
import { oneOf, required, text, whole } from './core/options.js';
import { stacksIn } from './core/suggestions.js';

export const creature = moveCommand({
  name: 'creature',
  description: "Change one of the Horde's creatures",
  options: {
    target: required(text('Which creature', stacksIn(['battlefield', 'stolen']))),
    do: required(
      oneOf('What happens to it', CREATURE_VERBS, {
        damage: 'value is the amount',
        pump: 'such as +2/+2, until end of turn',
        counters: 'such as +1 or -1',
        set: 'a lasting base size, such as 0/1',
        blank: 'it loses its abilities',
        freeze: 'tap it, and skip its next untap',
        lock: 'it cannot attack or block',
        free: 'ends blank, lock and set',
        steal: 'a player takes it',
        return: 'the Horde has it back',
        blocked: 'it blocked, and took value damage',
        trigger: 'a card of yours set off its trigger',
      }),
    ),
    value: text('Such as 3, +2/+2 or 0/1'),
    count: whole('How many of them', 1),
  },
  move: (get, acting) => ({
    type: 'creature',
    target: get('target'),
    change: readCreatureChange(get('do'), get('value')),
    count: get('count'),
    seat: get('do') === 'steal' ? takerOf(acting) : undefined,
  }),
});
