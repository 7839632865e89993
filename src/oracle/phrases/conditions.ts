import type { Condition } from '../../model/selector.js';
import { map, oneOf, orElse, rule, table, type Parser } from '../parsing/combinators.js';
import { insist, refuse } from '../scope.js';
import { asked, counting } from './amounts.js';
import { color, counterKind, plainKeyword, stat } from './atoms.js';
import { ownFact } from './history.js';
import { adjective, filterOf, groupOf, indefinite, noun } from './nouns.js';
import { whose } from './references.js';
import { atLeast, ATTACKING, countOf, CREATURE, ours, THIS, unless } from './terms.js';
import { toldFact } from './told.js';
import {
  type Test,
  bound,
  some,
  comparing,
  controlled,
  topic,
  subjectIs,
  being,
  denying,
  ofLife,
  askedFact,
  ofRivals,
} from './comparisons.js';
import { ofHorde } from './horde-conditions.js';

const kept: Parser<Test> = oneOf<Test>(
  ownFact,
  ofHorde,
  ofLife,
  ofRivals,
  rule`x is ${bound}`((test) => (scope) => test((scope.x ?? refuse)(scope))),
  rule`${bound} creatures died this turn`((test) => comparing(test, asked({ of: 'deaths', side: 'all' }))),
  map(
    oneOf(
      rule`an opponent controls more ${noun} than you`((phrase) => phrase),
      rule`you control fewer ${noun} than an opponent`((phrase) => phrase),
    ),
    (phrase) => (scope) => asked<Condition>({ if: 'outnumbered', filter: filterOf(phrase, scope, 'permanent') })(scope),
  ),
  rule`${topic} has|had ${stat} ${bound}`((subject, which, test) =>
    comparing(test, (scope) => (scope.standing ? refuse() : { of: 'stat', stat: which, ...subject(scope) })),
  ),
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
    comparing(test, (scope) => ({ of: 'counters', counter, ...subject(scope) })),
  ),
  rule`there are ${bound} ${counterKind} counters on ${topic}`((test, counter, subject) =>
    comparing(test, (scope) => ({ of: 'counters', counter, ...subject(scope) })),
  ),
  rule`${topic} has|had (a counter|counters|one or more counters) on it`((subject) =>
    being(subject, () => ({ is: 'countered' })),
  ),
  rule`${topic} has ${plainKeyword}`((subject, keyword) =>
    being(subject, ({ standing }) => (standing ? refuse() : { is: 'keyword', keyword })),
  ),
  rule`${whose} ${stat} is|was ${bound}`((subject, which, test) =>
    comparing(test, (scope) => (scope.standing ? refuse() : { of: 'stat', stat: which, ...subject(scope) })),
  ),
  rule`${whose} ${stat} is greater than ${whose} ${stat}`((one, first, two, second) => (scope) => {
    insist(!scope.standing);
    return {
      if: 'more',
      amount: { of: 'stat', stat: first, ...one(scope) },
      than: { of: 'stat', stat: second, ...two(scope) },
    };
  }),
  rule`${subjectIs} ${adjective}`(([subject, denied], filter) =>
    denying(
      denied,
      being(subject, () => filter),
    ),
  ),
  rule`${subjectIs} a|an ${noun}`(([subject, denied], phrase) =>
    denying(
      denied,
      being(subject, (scope) => filterOf(phrase, scope, phrase.head)),
    ),
  ),
  map(askedFact, asked),
  table<Test>({
    '~ was kicked': ({ standing }) => (standing ? refuse() : { if: 'kicked' }),
    'it was kicked': ({ standing, it, picked }) =>
      standing || !(it.is === 'self' || (picked && it.is === 'lost')) ? refuse() : { if: 'kicked' },
    '~ is [still] on the battlefield': ({ home }) => (home === 'battlefield' ? atLeast(1, countOf(THIS)) : refuse()),
    "it's your turn": () => ({ if: 'your-turn' }),
    "it's not your turn": () => unless({ if: 'your-turn' }),
    'you cast it|~': ({ it, standing }) => (it.is === 'self' && !standing ? { if: 'cast' } : refuse()),
    'you cast it|~ from your hand': ({ it, standing }) =>
      it.is === 'self' && !standing ? { if: 'cast', fromHand: true } : refuse(),
    'you attacked [with a creature] this turn': () => ({ if: 'attacked' }),
    'an opponent was dealt damage this turn': ({ standing }) => (standing ? refuse() : { if: 'bloodied' }),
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

function oneOrTwo(simple: Parser<Test>): Parser<Test> {
  return oneOf<Test>(
    simple,
    rule`${simple} ${table({ 'and [if]': 'all', 'or [if]': 'any' })} ${simple}`((one, how, two) => (scope) => ({
      if: how,
      conditions: [one(scope), two(scope)],
    })),
  );
}

export const condition: Parser<Test> = oneOf(orElse(oneOrTwo(kept), oneOrTwo(oneOf(orElse(kept, toldFact)))));
