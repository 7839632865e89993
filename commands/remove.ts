import { byBlock, stacksOf } from '../src/engine/index.js';
import { describedCreature } from '../src/input/index.js';
import { LIMITS } from '../src/model/limits.js';
import { REMOVALS } from '../src/model/move.js';
import { Refusal } from '../src/model/refusal.js';
import { namesIn } from './core/card-names.js';
import { lastOfSeveral } from './core/cast-suggestions.js';
import { moveCommand } from './core/command.js';
import { withoutFacts } from './core/labels.js';
import { ifGiven, oneOf, required, text, whole, type Suggest } from './core/options.js';
import { narrowed, stackChoice } from './core/suggestions.js';

export const REMOVAL_MEANINGS = {
  'no-regeneration': "destroy, and it can't be regenerated",
  bounce: 'return it to hand',
  top: 'on top of the library',
  bottom: 'under the library',
  shuffle: 'into the library',
  warp: 'shuffle it in, then flip the top card',
} as const;

const LONGEST_LIST = 600;

const permanents: Suggest = ({ table, typed }) => {
  const stacks = table ? [...stacksOf(table.game).flatMap(byBlock), ...stacksOf(table.game, 'stolen')] : [];
  const choices = stacks.map(stackChoice);
  const alone = narrowed(choices, typed);
  if (!/[;,]/.test(typed) || (alone.length > 0 && !typed.includes(';'))) return alone;
  // The earlier names stay in the option as text, so a list holds labels where one permanent has its ref.
  return lastOfSeveral(
    stacks.map((stack) => ({ ...stackChoice(stack), value: stack.label })),
    typed,
    true,
  );
};

export const remove = moveCommand({
  name: 'remove',
  description: "Remove permanents, the Horde's or yours",
  options: {
    target: { ...required(text('Which: one, or several with ;', permanents, LONGEST_LIST)), narrowsItself: true },
    count: whole('How many of each', 1),
    how: oneOf('Destroy, exile, bounce and so on', REMOVALS, REMOVAL_MEANINGS),
    gift: text('A token it gets, such as 3/3 Beast'),
  },
  move(get, { table }) {
    const typed = withoutFacts(get('target'));
    const [target = typed, ...others] = namesIn(table, typed);
    if ([target, ...others].some((name) => name.length > LIMITS.name))
      throw new Refusal(`target is too long. Use at most ${LIMITS.name} characters for each name.`);
    return {
      type: 'remove',
      target,
      ...(others.length > 0 && { others }),
      count: get('count'),
      how: get('how'),
      gift: ifGiven(get('gift'), (described) => describedCreature(described, { token: true })),
    };
  },
});
