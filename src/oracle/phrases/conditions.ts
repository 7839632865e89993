import type { Amount, Comparison, Condition, Filter, Group, Reference } from '../../model/selector.js';
import { flag, map, oneOf, orElse, rule, table, unlessYours, words, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { insist, LOST, refuse, type Meaning, type Scope } from '../scope.js';
import { asked, counting, formula, ofPlayer, variety, type Quantity } from './amounts.js';
import { color, counterKind, numeral, plainKeyword, stat, symbols } from './atoms.js';
import { ownFact } from './history.js';
import { adjective, another, filterOf, groupOf, indefinite, noun, type Noun } from './nouns.js';
import { comparison } from './qualifiers.js';
import { known, seen, someone, whose } from './references.js';
import {
  allOf,
  anyOf,
  ANYTHING,
  atLeast,
  ATTACKERS,
  ATTACKING,
  countOf,
  CREATURE,
  ours,
  selfIs,
  THIS,
  unless,
} from './terms.js';
import { toldFact } from './told.js';

export type Test = Meaning<Condition>;
type Bound = (amount: Amount) => Condition;

const bound: Parser<Bound> = oneOf<Bound>(
  rule`${numeral} or more|greater`((least) => (amount) => atLeast(least, amount)),
  rule`at least ${numeral}`((least) => (amount) => atLeast(least, amount)),
  rule`${numeral} or fewer|less`((most) => (amount) => unless(atLeast(most + 1, amount))),
  rule`less|fewer than ${numeral}`((least) => (amount) => unless(atLeast(least, amount))),
  rule`more than ${numeral}`((most) => (amount) => atLeast(most + 1, amount)),
  rule`exactly ${numeral}`((value) => (amount) => ({
    if: 'all',
    conditions: [atLeast(value, amount), unless(atLeast(value + 1, amount))],
  })),
  table<Bound>({ no: (amount) => unless(atLeast(1, amount)), 'a|an': (amount) => atLeast(1, amount) }),
);

const some = oneOf<readonly [Bound, Noun]>(
  rule`${bound} ${noun}`((test, phrase) => [test, phrase] as const),
  rule`another ${noun}`((phrase) => [(amount: Amount) => atLeast(1, amount), another(phrase)] as const),
);

function comparing(test: Bound, amount: Quantity): Test {
  return (scope) => {
    const value = amount(scope);
    // A condition is tested once, and not for each of several players.
    return scope.several.pending ? refuse() : test(value);
  };
}

function controlled(side: 'you' | 'opponents', [test, phrase]: readonly [Bound, Noun]): Test | undefined {
  return phrase.side ? undefined : comparing(test, counting({ ...phrase, side: () => side }));
}

/** After "if this is tapped", "it" is the card, unless another creature has a claim too. */
const topic: Parser<Meaning<Reference>> = map(known, (subject) => (scope) => {
  const which = subject(scope);
  if (which.subject === 'self' && scope.it.is !== 'self') scope.it = scope.it.is === 'lost' ? { is: 'self' } : LOST;
  return which;
});

/** The object, and whether the words deny what follows. */
const subjectIs = oneOf<readonly [Meaning<Reference>, boolean]>(
  rule`${topic} ${table({ 'is|was': false, "(isn't|wasn't|is not)": true })}`(
    (subject, denied) => [subject, denied] as const,
  ),
  rule`it's|he's|she's ${flag('not')}`((denied) => [({ it }: Scope) => seen(it), denied] as const),
);

function being(subject: Meaning<Reference>, filter: Meaning<Filter>): Test {
  return (scope) => ({ if: 'matches', ...subject(scope), filter: filter(scope) });
}

function denying(denied: boolean, test: Test): Test {
  return denied ? (scope) => unless(test(scope)) : test;
}

const ENCHANTED: Filter = { is: 'wearing', subtype: 'Aura' };
const EQUIPPED: Filter = { is: 'wearing', subtype: 'Equipment' };
const countedThing = rule`${table({ 'mana values': 'manaValue', 'different powers': 'power' })} among ${noun}`(
  (among, phrase) => variety(among, phrase),
);

const LIFE: Amount = { of: 'life' };
const LEAST_LIFE: Amount = { of: 'lives', end: 'least', side: 'opponents' };
const MOST_LIFE: Amount = { of: 'lives', end: 'most', side: 'opponents' };

/** Life totals, and what has happened to them this turn. */
const ofLife: Parser<Test> = oneOf<Test>(
  rule`you have ${bound} life`((test) => () => test(LIFE)),
  rule`your life total is ${bound}`((test) => () => test(LIFE)),
  rule`an opponent has ${numeral} or less life`((most) => () => unless(atLeast(most + 1, LEAST_LIFE))),
  rule`an opponent has ${numeral} or more life`((least) => () => atLeast(least, MOST_LIFE)),
  rule`${someone} has|have ${bound} ${table({ life: 'life', 'cards? in hand': 'hand', 'poison counters': 'poison' })}`(
    (holder, test, has) => comparing(test, ofPlayer(has, holder)),
  ),
  rule`(you|you've) ${table({ gained: 'gained', lost: 'lost' })} ${oneOf(bound, table<Bound>({ '': (amount) => atLeast(1, amount) }))} life this turn`(
    (of, test) =>
      comparing(test, (scope) => (scope.card.yours ? asked<Amount>({ of, side: 'you' })(scope) : { of, side: 'you' })),
  ),
  table<Test>({
    '(an opponent has more life than you|you have less life than an opponent)': () => ({
      if: 'more',
      amount: MOST_LIFE,
      than: LIFE,
    }),
    'you have more life than an opponent': () => ({ if: 'more', amount: LIFE, than: LEAST_LIFE }),
    'you have more life than each opponent': () => ({ if: 'more', amount: LIFE, than: MOST_LIFE }),
  }),
);

/** Facts that may have to be asked for, which a static ability cannot do. */
const askedFact: Parser<Condition> = oneOf<Condition>(
  table<Condition>({
    'an opponent lost life this turn': { if: 'opponent', has: 'lost-life' },
    'an opponent has no cards in hand': { if: 'opponent', has: 'empty-hand' },
    'a creature died under your control this turn': { if: 'died', side: 'you' },
    'a creature died this turn': { if: 'died', side: 'all' },
  }),
  rule`an opponent lost ${numeral} or more life this turn`((least) => ({ if: 'opponent', has: 'lost-life', least })),
  rule`an opponent has ${numeral} or more cards in their graveyard`((least) => ({
    if: 'opponent',
    has: 'graveyard',
    least,
  })),
);

const CREATURES: Group = { side: 'all', filter: CREATURE };

const COMPARED: Readonly<Record<Comparison, (amount: Amount, than: Amount) => Condition>> = {
  more: (amount, than) => ({ if: 'more', amount, than }),
  less: (amount, than) => COMPARED.more(than, amount),
  'at-most': (amount, than) => unless(COMPARED.more(amount, than)),
  'at-least': (amount, than) => unless(COMPARED.more(than, amount)),
  equal: (amount, than) => ({
    if: 'all',
    conditions: [COMPARED['at-most'](amount, than), COMPARED['at-least'](amount, than)],
  }),
};

export function compared(amount: Amount, how: Comparison, than: Amount): Condition {
  return COMPARED[how](amount, than);
}

/** How a player's target, or its controller, stands beside the rest of the table. */
const ofRivals: Parser<Test> = map(
  oneOf<Test>(
    rule`${whose} ${stat} is ${comparison} ${formula}`(
      (subject, which, how, than) => (scope) =>
        compared({ of: 'stat', stat: which, ...subject(scope) }, how, than(scope)),
    ),
    rule`${someone} is poisoned`((holder) => comparing((amount) => atLeast(1, amount), ofPlayer('poison', holder))),
    rule`you control more ${noun} than that spell's controller`((phrase) => (scope) => {
      const filter = filterOf(phrase, scope, 'permanent');
      return compared(countOf(ours(filter)), 'more', countOf({ side: 'opponents', filter, whose: 'its-controller' }));
    }),
    rule`${topic} has the least power or is tied for least power among creatures on the battlefield`(
      (subject) => (scope) => {
        insist(subject(scope).subject === 'it');
        return unless(atLeast(1, countOf({ ...CREATURES, filter: allOf(CREATURE, { is: 'weaker' }) })));
      },
    ),
  ),
  (test) => (scope) => (scope.standing ? refuse() : test(scope)),
);

/** More ways of saying things, which are read for the Horde alone. */
const ofHorde: Parser<Test> = unlessYours(
  oneOf<Test>(
    rule`you have fewer than ${numeral} cards in hand`((least) => (scope) => {
      scope.difference = { of: 'excess', amount: least, than: { of: 'hand' } };
      return unless(atLeast(least, { of: 'hand' }));
    }),
    rule`${topic} has|had ${bound} counters on it|him|her`((subject, test) =>
      comparing(test, (scope) => ({ of: 'counters', ...subject(scope) })),
    ),
    rule`${subjectIs} your ring-bearer`(([subject, denied]) =>
      denying(
        denied,
        being(subject, () => ({ is: 'bearer' })),
      ),
    ),
    rule`(it's|~ is) attacking alone`(
      () =>
        ({ it }) =>
          it.is === 'self' ? { if: 'all', conditions: [selfIs(ATTACKING), unless(atLeast(2, ATTACKERS))] } : refuse(),
    ),
    rule`it's attacking the player with the most life or tied for most life`(
      () =>
        ({ combat }) =>
          combat
            ? unless({
                if: 'more',
                amount: { of: 'lives', end: 'most', side: 'all' },
                than: { of: 'player', has: 'life', whose: 'defender' },
              })
            : refuse(),
    ),
    rule`${bound} ${noun} is|are attached to it|~`(
      (test, phrase) => (scope) =>
        scope.it.is === 'self'
          ? test(countOf(ours(filterOf(phrase, scope, 'permanent'), { is: 'on-self' })))
          : refuse(),
    ),
    // The table sets the number for its own cards.
    rule`(an opponent|defending player) controls ${some}`(
      (things) => (scope) => (scope.standing ? (controlled('opponents', things) ?? refuse)(scope) : refuse()),
    ),
    rule`no opponent controls ${indefinite}`((phrase) =>
      controlled('opponents', [(amount) => unless(atLeast(1, amount)), phrase]),
    ),
    rule`(any|a) player controls ${indefinite}`((phrase) =>
      phrase.side ? undefined : comparing((amount) => atLeast(1, amount), counting(phrase)),
    ),
    rule`you have at least ${numeral} life more than an opponent`(
      (least) => () => atLeast(least, { of: 'excess', amount: LIFE, than: LEAST_LIFE }),
    ),
    rule`your team controls ${some}`((things) => controlled('you', things)),
    rule`you control ${bound} other ${noun}`((test, phrase) => controlled('you', [test, another(phrase)])),
    rule`your devotion to ${color} and ${color} is ${bound}`(
      (one, two, test) => () => test({ of: 'devotion', color: one, and: two }),
    ),
    rule`there are ${bound} ${countedThing}`(comparing),
    rule`the result is ${bound}`((test) => () => test({ of: 'result', name: 'roll' })),
    rule`a player has ${numeral} or less life`(
      (most) => () => unless(atLeast(most + 1, { of: 'lives', end: 'least', side: 'all' })),
    ),
    // The table sets the number for its own graveyards.
    rule`an opponent has ${numeral} or more cards in their graveyard`(
      (least) =>
        ({ standing }) =>
          standing ? atLeast(least, countOf({ side: 'opponents', zone: 'graveyard', filter: ANYTHING })) : refuse(),
    ),
    rule`${subjectIs} ${table<Filter>({
      equipped: EQUIPPED,
      enchanted: ENCHANTED,
      '(enchanted or equipped|equipped or enchanted)': anyOf(ENCHANTED, EQUIPPED),
      'a token': { is: 'token' },
    })}`(([subject, denied], filter) =>
      denying(
        denied,
        being(subject, () => filter),
      ),
    ),
    rule`${topic} doesn't have ${plainKeyword}`((subject, keyword) =>
      denying(
        true,
        being(subject, ({ standing }) => (standing ? refuse() : { is: 'keyword', keyword })),
      ),
    ),
    rule`${topic} (doesn't have|didn't have) a|an ${counterKind} counter on it`((subject, counter) =>
      denying(
        true,
        being(subject, () => ({ is: 'countered', counter })),
      ),
    ),
    rule`${topic} has greater power or toughness than ~`((subject) => (scope) => ({
      if: 'any',
      conditions: (['power', 'toughness'] as const).map((which) =>
        compared({ of: 'stat', stat: which, ...subject(scope) }, 'more', { of: 'stat', stat: which, subject: 'self' }),
      ),
    })),
    rule`~|it was kicked with its ${symbols} kicker`(() => () => ({ if: 'kicked' })),
    rule`that spell was kicked`(
      () =>
        ({ spell }) =>
          spell ? { if: 'matches', subject: 'it', name: 'trigger', filter: { is: 'kicked' } } : refuse(),
    ),
    rule`~|it wasn't kicked`(() => () => unless({ if: 'kicked' })),
    rule`(you didn't cast it|it wasn't cast) [from your hand]`(
      () =>
        ({ it }) =>
          it.is === 'self' ? unless({ if: 'cast' }) : refuse(),
    ),
    // These are other ways of casting, which it never takes.
    map(
      oneOf(
        words(
          "(its|~'s) (madness|surge|prowl|spectacle|sneak|emerge|dash|blitz|warp|mayhem|freerunning|additional) cost was paid",
        ),
        words('(~|it) (escaped|was foretold|was cast using web-slinging)'),
      ),
      (_, tokens): Test =>
        () => ({ if: 'told', text: untokenize(tokens), horde: false }),
    ),
  ),
);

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
    'you cast it|~ [from your hand]': ({ it, standing }) => (it.is === 'self' && !standing ? { if: 'cast' } : refuse()),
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
