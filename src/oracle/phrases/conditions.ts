import type { Amount, Condition, Filter } from '../../model/selector.js';
import { flag, map, oneOf, rule, table, type Parser } from '../parsing/combinators.js';
import { insist, LOST, refuse, type Meaning } from '../scope.js';
import { asked, counting, known, seen, whose, type Quantity } from './amounts.js';
import { color, counterKind, numeral, plainKeyword, stat } from './atoms.js';
import { adjective, another, filterOf, groupOf, indefinite, noun, type Noun } from './nouns.js';
import { atLeast, ATTACKING, countOf, CREATURE, ours, RESULT, unless } from './terms.js';

export type Test = Meaning<Condition>;
type Bound = (amount: Amount) => Condition;

const bound: Parser<Bound> = oneOf<Bound>(
  rule`${numeral} or more|greater`((least) => (amount) => atLeast(least, amount)),
  rule`at least ${numeral}`((least) => (amount) => atLeast(least, amount)),
  rule`${numeral} or fewer|less`((most) => (amount) => unless(atLeast(most + 1, amount))),
  rule`less|fewer than ${numeral}`((least) => (amount) => unless(atLeast(least, amount))),
  table<Bound>({ no: (amount) => unless(atLeast(1, amount)), 'a|an': (amount) => atLeast(1, amount) }),
);

const some = oneOf<readonly [Bound, Noun]>(
  rule`${bound} ${noun}`((test, phrase) => [test, phrase] as const),
  rule`another ${noun}`((phrase) => [(amount: Amount) => atLeast(1, amount), another(phrase)] as const),
);

function comparing(test: Bound, amount: Quantity): Test {
  return (scope) => {
    const total = amount(scope);
    const [own] = typeof total !== 'number' && total.of === 'sum' ? total.amounts : [];
    const question = own !== undefined && scope.effects.at(-1)?.do === 'ask' ? scope.effects.pop() : undefined;
    if (own !== undefined && question) {
      // The players are not asked when the Horde's own cards are enough.
      const enough = test(own);
      scope.effects.push({ do: 'if', condition: enough.if === 'not' ? enough : unless(enough), then: [question] });
    }
    return test(total);
  };
}

function controlled(side: 'you' | 'opponents', [test, phrase]: readonly [Bound, Noun]): Test | undefined {
  return phrase.side ? undefined : comparing(test, counting({ ...phrase, side: () => side }));
}

/** After "if this is tapped", "it" is the card, unless another creature has a claim too. */
const topic: Parser<Meaning<'self' | 'it'>> = map(known, (subject) => (scope) => {
  const which = subject(scope);
  if (which === 'self' && scope.it.is !== 'self') scope.it = scope.it.is === 'lost' ? { is: 'self' } : LOST;
  return which;
});

const subjectIs: Parser<Meaning<'self' | 'it'>> = oneOf(
  rule`${topic} is|was`((subject) => subject),
  table<Meaning<'self' | 'it'>>({ "it's|he's|she's": ({ it }) => seen(it) }),
);

function being(subject: Meaning<'self' | 'it'>, filter: Meaning<Filter>): Test {
  return (scope) => ({ if: 'matches', subject: subject(scope), filter: filter(scope) });
}

/** Facts about the players' side alone, which they are asked for. */
const theirFact: Parser<string> = oneOf(
  table({
    'an opponent lost life this turn': 'has one of you lost life this turn?',
    'an opponent has no cards in hand': 'has one of you an empty hand?',
  }),
  rule`an opponent lost ${numeral} or more life this turn`(
    (least) => `has one of you lost at least ${least} life this turn?`,
  ),
  rule`an opponent has ${numeral} or more cards in their graveyard`(
    (least) => `has one of you at least ${least} cards in the graveyard?`,
  ),
);

const simple: Parser<Test> = oneOf<Test>(
  rule`you control ${some}`((things) => controlled('you', things)),
  rule`you don't control ${indefinite}`((phrase) =>
    controlled('you', [(amount) => unless(atLeast(1, amount)), phrase]),
  ),
  rule`(an opponent controls|defending player controls) ${indefinite}`((phrase) =>
    controlled('opponents', [(amount) => atLeast(1, amount), phrase]),
  ),
  rule`your opponents control ${some}`((things) => controlled('opponents', things)),
  rule`(there are|there is|there's) ${some}`(([test, phrase]) =>
    phrase.side ? comparing(test, counting(phrase)) : undefined,
  ),
  rule`${some} is|are ${table({ 'in your graveyard': true, 'on the battlefield': false })}`(([test, phrase], dead) =>
    phrase.side
      ? undefined
      : comparing(test, counting(dead ? { ...phrase, side: () => 'you', zone: 'graveyard' } : phrase)),
  ),
  rule`you have ${some}`(([test, phrase]) => (phrase.zone ? comparing(test, counting(phrase)) : undefined)),
  rule`there are ${bound} card types among cards in your graveyard`((test) => () => test({ of: 'card-types' })),
  rule`you have ${bound} cards? in hand`((test) => () => test({ of: 'hand' })),
  rule`you have ${bound} opponents`((test) => () => test({ of: 'opponents' })),
  rule`you've cast ${bound} spells this turn`(
    (test) =>
      ({ standing }) =>
        standing ? refuse() : test({ of: 'spells' }),
  ),
  rule`your devotion to ${color} is ${bound}`((letter, test) => () => test({ of: 'devotion', color: letter })),
  rule`${noun} have total ${stat} ${bound}`((phrase, which, test) => (scope) => {
    const group = groupOf(phrase, scope);
    return group.side === 'you' && !scope.standing ? test({ of: 'total', stat: which, group }) : refuse();
  }),
  rule`${topic} has|had ${bound} ${counterKind} counters? on it|him|her`((subject, test, counter) =>
    comparing(test, (scope) => ({ of: 'counters', counter, subject: subject(scope) })),
  ),
  rule`there are ${bound} ${counterKind} counters on ${topic}`((test, counter, subject) =>
    comparing(test, (scope) => ({ of: 'counters', counter, subject: subject(scope) })),
  ),
  rule`${topic} has|had (a counter|counters|one or more counters) on it`((subject) =>
    being(subject, () => ({ is: 'countered' })),
  ),
  rule`${topic} has ${plainKeyword}`((subject, keyword) =>
    being(subject, ({ standing }) => (standing ? refuse() : { is: 'keyword', keyword })),
  ),
  rule`${whose} ${stat} is|was ${bound}`((subject, which, test) =>
    comparing(test, (scope) => (scope.standing ? refuse() : { of: 'stat', stat: which, subject: subject(scope) })),
  ),
  rule`${whose} ${stat} is greater than ${whose} ${stat}`((one, first, two, second) => (scope) => {
    insist(!scope.standing);
    return {
      if: 'more',
      amount: { of: 'stat', stat: first, subject: one(scope) },
      than: { of: 'stat', stat: second, subject: two(scope) },
    };
  }),
  rule`${subjectIs} ${adjective}`((subject, filter) => being(subject, () => filter)),
  rule`${subjectIs} ${flag('not')} a|an ${noun}`((subject, negated, phrase) => {
    const test = being(subject, (scope) => filterOf(phrase, scope, 'permanent'));
    return (scope) => (negated ? unless(test(scope)) : test(scope));
  }),
  map(theirFact, (question) => (scope) => atLeast(1, asked(scope, question, 'yes-no'))),
  table<Test>({
    '(~|it) was kicked': ({ standing }) => (standing ? refuse() : { if: 'kicked' }),
    "it's your turn": () => ({ if: 'your-turn' }),
    "it's not your turn": () => unless({ if: 'your-turn' }),
    'you cast it|~ [from your hand]': ({ it, standing }) => (it.is === 'self' && !standing ? { if: 'cast' } : refuse()),
    'you attacked [with a creature] this turn': () => ({ if: 'attacked' }),
    'an opponent was dealt damage this turn': ({ standing }) => (standing ? refuse() : { if: 'bloodied' }),
    'a creature died under your control this turn': ({ standing }) => (standing ? refuse() : { if: 'died' }),
    'a creature died this turn': (scope) => {
      asked(scope, 'has a creature of yours died this turn?', 'yes-no');
      scope.effects.push({ do: 'if', condition: unless({ if: 'died' }), then: scope.effects.splice(-1) });
      return { if: 'any', conditions: [{ if: 'died' }, atLeast(1, RESULT)] };
    },
  }),
  rule`you attacked with creatures with total power ${bound} this combat`(
    (test) =>
      ({ combat }) =>
        combat ? test({ of: 'total', stat: 'power', group: ours(ATTACKING, CREATURE) }) : refuse(),
  ),
  rule`you control ${indefinite} ${table({ and: 'all', or: 'any' })} ${indefinite}`((one, how, two) => (scope) => ({
    if: how,
    conditions: [one, two].map((phrase) => atLeast(1, countOf(ours(filterOf(phrase, scope, 'permanent'))))),
  })),
);

export const condition: Parser<Test> = oneOf<Test>(
  simple,
  rule`${simple} ${table({ 'and [if]': 'all', 'or [if]': 'any' })} ${simple}`((one, how, two) => (scope) => {
    const before = scope.effects.length;
    const conditions = [one(scope), two(scope)];
    insist(scope.effects.length <= before + 1);
    return { if: how, conditions };
  }),
);
