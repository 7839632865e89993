import type { Moment, Toll } from '../../model/effect.js';
import type { Amount, Condition, Who } from '../../model/selector.js';
import { piecesOf, questionsIn, whenTaken } from '../../model/walk.js';
import { flag, list, map, oneOf, optional, rule, table, token, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { formula, type Quantity } from '../phrases/amounts.js';
import { numeral } from '../phrases/atoms.js';
import { condition, type Test } from '../phrases/conditions.js';
import { may, unless } from '../phrases/terms.js';
import { branch, emit, insist, inTurn, LOST, mention, type Deed, type Meaning, type Scope } from '../scope.js';
import { checkTaken, checkTargets } from './checks.js';
import { basic } from './grammar.js';
import { payment, toll } from './payments.js';

const moment: Parser<Moment> = table({
  'at the beginning of the next end step': 'end',
  'at end of combat': 'end-of-combat',
  "at the beginning of the next turn's upkeep": 'upkeep',
});

function later(at: Moment, deed: Deed): Deed {
  return (scope) => {
    insist(at !== 'end-of-combat' || scope.combat);
    emit(scope, { do: 'later', at, effects: branch(scope, deed) });
  };
}

/** Optional harm to one's own permanents, for nothing in return, is left to the table. */
function optionally(deed: Deed): Deed {
  return (scope) => {
    const before = scope.effects.length;
    const { selfHarms } = scope;
    deed(scope);
    const effects = scope.effects.splice(before);
    insist(scope.selfHarms === selfHarms && !effects.some((effect) => effect.do === 'edict' && effect.who === 'you'));
    if (effects.length > 0) scope.effects.push(may(...effects));
  };
}

const clause: Parser<Deed> = oneOf<Deed>(
  basic,
  rule`you may [have] ${basic}`(optionally),
  rule`${basic} ${moment}`((deed, at) => later(at, deed)),
);

const clauses: Parser<Deed> = map(list(clause, '(,|and|, and|, then|and then)'), inTurn);

/** Whether it reads nothing that a player's own effects can change, and asks nothing. */
function isSteady(amount: Amount): boolean {
  const shifting = piecesOf({ amount }).amounts.some(
    (each) => each.of === 'hand' || each.of === 'result' || ('group' in each && each.group.zone),
  );
  return !shifting && questionsIn({ amount }) === 0;
}

/** X is fixed once, but the engine reads it at each use, so no effect between two uses may be able to change it. */
function defining(deed: Deed, value: Quantity): Deed {
  return (scope) => {
    const { it, that } = scope;
    let first: { readonly amount: Amount; readonly at: number } | undefined;
    scope.x = (now) => {
      // Once the clause has named its own subject, "its" is that.
      first ??= {
        amount: value(
          now.effects.length > 0 && (now.it !== it || now.that !== that) ? { ...now, it: LOST, that: LOST } : now,
        ),
        at: now.effects.length,
      };
      const between = whenTaken(now.effects.slice(first.at));
      const steady = isSteady(first.amount);
      insist(between.length === 0 || (steady && between.every((effect) => 'who' in effect && effect.do !== 'edict')));
      return first.amount;
    };
    deed(scope);
    insist(first);
    delete scope.x;
  };
}

const statement: Parser<Deed> = oneOf<Deed>(clauses, rule`${clauses}, where x is ${formula}`(defining));

function conditional(scope: Scope, how: 'if' | 'may', test: Condition, then: Deed, otherwise?: Deed): void {
  const before = { ...scope };
  const effects = branch(scope, then);
  const others = otherwise && branch(before, otherwise);
  if (otherwise) mention(scope, LOST);
  if (effects.length > 0 || others?.length)
    emit(scope, { do: how, condition: test, effects, ...(others && { otherwise: others }) });
}

function provided(test: Test, then: Deed, otherwise?: Deed): Deed {
  return (scope) => conditional(scope, 'if', test(scope), then, otherwise);
}

/** "Instead" is read only where there is one effect that it could replace, and it is of the same sort. */
function instead(test: Test, deed: Deed): Deed {
  return (scope) => {
    const replaced = scope.effects.splice(0);
    const [old, ...more] = whenTaken(replaced);
    insist(old && more.length === 0 && !('what' in old && old.what.pick === 'target'));
    mention(scope, LOST);
    const holds = test(scope);
    const effects = branch(scope, deed);
    const [only, ...others] = whenTaken(effects);
    insist(others.length === 0 && only?.do === old.do);
    emit(scope, { do: 'if', condition: holds, effects, otherwise: replaced });
  };
}

const ONE_PLAYER: readonly Who[] = ['that-player', 'its-controller', 'defender'];

/** One player's way out of an effect on them alone. */
function avoidable(deed: Deed, price: Meaning<Toll>): Deed {
  return (scope) => {
    const written = branch(scope, deed);
    const [effect, ...more] = whenTaken(written);
    insist(effect && more.length === 0 && 'who' in effect && ONE_PLAYER.includes(effect.who));
    const threat = { do: 'unless', payer: effect.who, toll: price(scope), effects: [effect] } as const;
    emit(scope, written[0]?.do === 'may' ? may(threat) : threat);
  };
}

const otherwise = optional(
  rule`. otherwise, ${statement}`((deed) => deed),
  undefined,
);

const sentence: Parser<Deed> = oneOf<Deed>(
  rule`[then] ${statement}`((deed) => deed),
  rule`[then] if ${condition}, ${statement} ${otherwise}`(provided),
  rule`${clause} if ${condition} ${otherwise}`((deed, test, other) => provided(test, deed, other)),
  rule`${clause} unless ${condition}`((deed, test) => provided((scope) => unless(test(scope)), deed)),
  rule`${clause} unless you ${payment}`((deed, price) => (scope) => {
    const paid = price(scope);
    const effects = branch(scope, deed);
    if (paid.toll.pay !== 'mana') mention(scope, LOST);
    if (effects.length > 0) emit(scope, { do: 'unless', payer: 'you', toll: paid.toll, effects });
  }),
  rule`${payment}. if you can't, ${statement}`((price, deed) => (scope) => {
    const { possible, pay } = price(scope);
    conditional(scope, 'if', possible, pay, deed);
  }),
  rule`${clause} unless (they|that player) ${toll}`(avoidable),
  rule`${moment}, ${statement}`(later),
  rule`if ${condition}, ${flag('instead')} ${clause} ${flag('instead')}`((test, early, deed, late) =>
    early === late ? undefined : instead(test, deed),
  ),
  rule`${clause} instead if ${condition}`((deed, test) => instead(test, deed)),
);

/** Nothing may follow it, since a later sentence might or might not hang on the payment too. */
const bargain: Parser<Deed> = rule`[then] ${flag('you may')} ${payment}. if|when you do, ${statement} ${optional(
  rule`. (if you don't|otherwise), ${statement}`((deed) => deed),
  undefined,
)}`((free, price, deed, other) => (scope) => {
  const { possible, pay } = price(scope);
  conditional(scope, free ? 'may' : 'if', possible, inTurn([pay, deed]), other);
});

const sentences = list(rule`${sentence}.`((deed) => deed));

const paragraph: Parser<Deed> = oneOf<Deed>(
  map(sentences, inTurn),
  rule`${optional(sentences, [])} ${bargain}.`((before, last) => inTurn([...before, last])),
);

const LONGEST_LABEL = 70;

const title = list(token((word) => (/^[\p{L}'!-]+$/u.test(word) ? word : undefined)));
const mode = rule`• ${optional(
  rule`${title} —`(() => true),
  false,
)} ${map(paragraph, (deed, tokens) => ({ deed, label: untokenize(tokens) }))}`((_, each) => each);

const modal: Parser<Deed> =
  rule`choose ${oneOf(table({ 'one or both': 2, 'one or more': Infinity, 'up to one': 1 }), numeral)} — ${list(mode)}`(
    (count, modes) => (scope) => {
      // The engine runs chosen modes as one list, where the engine's `it` would carry over.
      if (count > 1) mention(scope, LOST);
      const read = modes.map(({ deed, label }) => ({
        label: label
          .replaceAll('~', scope.card.name || 'it')
          .replace(/\.$/, '')
          .slice(0, LONGEST_LABEL),
        effects: branch({ ...scope }, deed),
      }));
      emit(scope, { do: 'modes', count: Math.min(count, modes.length), modes: read });
    },
  );

/** All that a spell or an ability does. */
export const body: Parser<Deed> = map(oneOf(paragraph, modal), (deed) => (scope) => {
  deed(scope);
  checkTargets(scope.effects);
  checkTaken(scope.effects);
});
