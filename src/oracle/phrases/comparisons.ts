import type { Amount, Comparison, Condition, Filter, Group, Reference } from '../../model/selector.js';
import { flag, map, oneOf, rule, table, type Parser } from '../parsing/combinators.js';
import { insist, LOST, refuse, type Meaning, type Scope } from '../scope.js';
import { asked, counting, formula, ofPlayer, variety, type Quantity } from './amounts.js';
import { numeral, stat } from './atoms.js';
import { another, filterOf, noun, type Noun } from './nouns.js';
import { comparison } from './qualifiers.js';
import { known, seen, someone, whose } from './references.js';
import { allOf, atLeast, countOf, CREATURE, ours, unless } from './terms.js';

export type Test = Meaning<Condition>;
type Bound = (amount: Amount) => Condition;

export const bound: Parser<Bound> = oneOf<Bound>(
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

export const some = oneOf<readonly [Bound, Noun]>(
  rule`${bound} ${noun}`((test, phrase) => [test, phrase] as const),
  rule`another ${noun}`((phrase) => [(amount: Amount) => atLeast(1, amount), another(phrase)] as const),
);

export function comparing(test: Bound, amount: Quantity): Test {
  return (scope) => {
    const value = amount(scope);
    // A condition is tested once, and not for each of several players.
    return scope.several.pending ? refuse() : test(value);
  };
}

export function controlled(side: 'you' | 'opponents', [test, phrase]: readonly [Bound, Noun]): Test | undefined {
  return phrase.side ? undefined : comparing(test, counting({ ...phrase, side: () => side }));
}

/** After "if this is tapped", "it" is the card, unless another creature has a claim too. */
export const topic: Parser<Meaning<Reference>> = map(known, (subject) => (scope) => {
  const which = subject(scope);
  if (which.subject === 'self' && scope.it.is !== 'self') scope.it = scope.it.is === 'lost' ? { is: 'self' } : LOST;
  return which;
});

/** The object, and whether the words deny what follows. */
export const subjectIs = oneOf<readonly [Meaning<Reference>, boolean]>(
  rule`${topic} ${table({ 'is|was': false, "(isn't|wasn't|is not)": true })}`(
    (subject, denied) => [subject, denied] as const,
  ),
  rule`it's|he's|she's ${flag('not')}`((denied) => [({ it }: Scope) => seen(it), denied] as const),
);

export function being(subject: Meaning<Reference>, filter: Meaning<Filter>): Test {
  return (scope) => ({ if: 'matches', ...subject(scope), filter: filter(scope) });
}

export function denying(denied: boolean, test: Test): Test {
  return denied ? (scope) => unless(test(scope)) : test;
}

export const ENCHANTED: Filter = { is: 'wearing', subtype: 'Aura' };
export const EQUIPPED: Filter = { is: 'wearing', subtype: 'Equipment' };
export const countedThing = rule`${table({ 'mana values': 'manaValue', 'different powers': 'power' })} among ${noun}`(
  (among, phrase) => variety(among, phrase),
);

export const LIFE: Amount = { of: 'life' };
export const LEAST_LIFE: Amount = { of: 'lives', end: 'least', side: 'opponents' };
const MOST_LIFE: Amount = { of: 'lives', end: 'most', side: 'opponents' };

/** Life totals, and what has happened to them this turn. */
export const ofLife: Parser<Test> = oneOf<Test>(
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
export const askedFact: Parser<Condition> = oneOf<Condition>(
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
export const ofRivals: Parser<Test> = map(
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
