import type { EffectOf } from '../../model/effect.js';
import { isHarmful } from '../../model/harm.js';
import { aside } from '../own/aside.js';
import { list, map, oneOf, rule, table, unlessYours, type Parser } from '../parsing/combinators.js';
import { formula } from '../phrases/amounts.js';
import { choosing } from '../phrases/choices.js';
import { may } from '../phrases/terms.js';
import { branch, emit, forHorde, insist, inTurn, LOST, mention, type Deed } from '../scope.js';
import { forGood } from './boosts.js';
import { defining, fixing } from './defined-x.js';
import { basic } from './grammar.js';

/* How clauses join into a statement, and "you may" and delays within one. */

type When = Pick<EffectOf<'later'>, 'at' | 'own'>;

export const moment: Parser<When> = table<When>({
  'at the beginning of your next end step': { at: 'end', own: true },
  'at the beginning of your next upkeep': { at: 'upkeep', own: true },
  'at the beginning of the next end step': { at: 'end' },
  'at end of combat': { at: 'end-of-combat' },
  "at the beginning of (the next turn's|the next) upkeep": { at: 'upkeep' },
});

export function later(when: When, deed: Deed): Deed {
  return (scope) => {
    insist(when.at !== 'end-of-combat' || scope.combat === true || scope.fighting);
    emit(scope, { do: 'later', ...when, effects: branch(scope, deed) });
  };
}

/** Where the Horde would harm its own permanents for a reward, another reading must tie the reward to that. */
export function optionally(deed: Deed): Deed {
  return (scope) => {
    const before = scope.effects.length;
    const { selfHarms } = scope;
    deed(scope);
    const effects = scope.effects.splice(before);
    const hurts =
      scope.selfHarms > selfHarms || effects.some((effect) => effect.do === 'edict' && effect.who === 'you');
    if (hurts && !scope.card.yours) {
      insist(effects.every((effect) => isHarmful(effect) || effect.do === 'reanimate' || effect.do === 'later'));
      mention(scope, LOST);
      delete scope.much;
    }
    if (effects.length > 0) scope.effects.push(may(...effects));
  };
}

export const clause: Parser<Deed> = oneOf<Deed>(
  basic,
  rule`you may [have] ${basic}`(optionally),
  rule`you may [have] ${basic} ${moment}`((deed, at) => forHorde(later(at, optionally(deed)))),
  rule`${basic} ${moment}`((deed, at) => later(at, deed)),
  choosing,
  aside,
);

/** "You may untap it and remove it from combat" is one option, which the Horde takes or declines whole. */
const twofold: Parser<Deed> = unlessYours(
  rule`you may ${basic} (and|, then) ${basic}`((first, second): Deed => (scope) => {
    const before = scope.effects.length;
    first(scope);
    insist(scope.effects.length === before + 1 && scope.effects.at(-1)?.do !== 'dig');
    second(scope);
    scope.effects.push(may(...scope.effects.splice(before)));
  }),
);

export const clauses: Parser<Deed> = oneOf(twofold, map(list(clause, '(,|and|, and|, then|and then)'), inTurn));

export const statement: Parser<Deed> = oneOf<Deed>(
  clauses,
  rule`${clauses}, where x is ${formula}`(defining),
  rule`${clauses}, where x is ${formula}`(fixing),
);

const REFERRING =
  /^(it|its|it's|they|that|those|((untap|sacrifice|exile|return|attach) (it|them|that|those))|the tokens?)\b/i;

/** A statement, with any sentences after it that are about what it named. */
export const run: Parser<Deed> = oneOf<Deed>(
  statement,
  rule`${statement}. ${list(
    map(oneOf(statement, forGood, rule`${moment}, ${statement}`(later)), (deed, tokens) =>
      REFERRING.test(tokens.slice(0, 2).join(' ')) ||
      (/^at$/i.test(tokens[0] ?? '') && tokens.some((word) => /^(it|them|that|those)$/.test(word)))
        ? deed
        : undefined,
    ),
    '.',
  )}`((first, more) => forHorde(inTurn([first, ...more]))),
);
