import { describedCreature } from '../src/input/index.js';
import { REMOVALS } from '../src/model/move.js';
import { moveCommand } from './core/command.js';
import { ifGiven, oneOf, required, text, whole } from './core/options.js';
import { stacksIn } from './core/suggestions.js';

export const REMOVAL_MEANINGS = {
  'no-regeneration': "destroy, and it can't be regenerated",
  bounce: 'return it to hand',
  top: 'on top of the library',
  bottom: 'under the library',
  shuffle: 'into the library',
  warp: 'shuffle it in, then flip the top card',
} as const;

export const remove = moveCommand({
  name: 'remove',
  description: "Remove one of the Horde's permanents",
  options: {
    target: required(text('Which permanent', stacksIn(['battlefield', 'stolen']))),
    count: whole('How many of them', 1),
    how: oneOf('Destroy, exile, bounce and so on', REMOVALS, REMOVAL_MEANINGS),
    gift: text('A token it gets, such as 3/3 Beast'),
  },
  move: (get) => ({
    type: 'remove',
    target: get('target'),
    count: get('count'),
    how: get('how'),
    gift: ifGiven(get('gift'), (typed) => describedCreature(typed, { token: true })),
  }),
});
