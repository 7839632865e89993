import { Refusal } from '../src/model/refusal.js';
import { justReported, play, tableToActOn } from '../src/table/index.js';
import { confirmScreen } from '../src/view/index.js';
import { readBlockers, readHits } from './core/amounts.js';
import { command } from './core/command.js';
import { ifGiven, oneOf, option, required, text, whole } from './core/options.js';
import { shown, shownPrivately } from './core/screens.js';
import { stacksIn } from './core/suggestions.js';

const LONGEST_BLOCKERS = 1000;

export const damage = command({
  name: 'damage',
  description: 'Damage the Horde or its creature',
  // The only damage that advances is the answer to "another 7?".
  advancing: 'once',
  options: {
    amount: required(option({ type: 'string', description: '5, or 4 3 5, or 1x6 for six of 1' }, readHits)),
    sources: whole('How many sources dealt it', 1),
    kind: oneOf('Damage, life-loss or infect', ['damage', 'life-loss', 'infect']),
    target: text(
      'A creature, instead of the Horde',
      stacksIn(['battlefield'], ({ traits }) => traits.creature),
    ),
    blocked: text('Its blockers and their damage: Spirit 2; 2 Zombie 3', undefined, LONGEST_BLOCKERS),
  },
  run(get, context) {
    const { amount, sources: listed } = get('amount');
    const [sources = listed, kind, target] = [get('sources'), get('kind'), get('target')];
    if (listed !== undefined && sources !== listed)
      throw new Refusal(`The amount lists ${listed} sources, but sources says otherwise. Leave sources out.`);
    const blockers = get('blocked');
    const blocked = ifGiven(blockers, (typed) => readBlockers(typed, 'blocked'));
    const move = { type: 'damage', amount, sources, kind, target, blocked } as const;
    const table = tableToActOn(context);
    const other = context.pressed ? undefined : justReported(context, table, move);
    if (other === undefined) return shown(context, play(context, table, move));

    const options = {
      amount,
      ...(sources && { sources }),
      ...(kind && { kind }),
      ...(target && { target }),
      ...(blockers && { blocked: blockers }),
    };
    const again = { kind: 'run', command: 'damage', options, advances: true } as const;
    const question = `${other} just reported ${amount} damage, so yours is not counted yet. Is it another ${amount}?`;
    return shownPrivately(table, confirmScreen(question, `Yes, another ${amount}`, again));
  },
});
