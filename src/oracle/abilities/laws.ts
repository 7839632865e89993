import type { Ability, Restriction } from '../../model/ability.js';
import type { Filter, Group } from '../../model/selector.js';
import { toll } from '../effects/payments.js';
import { flag, map, oneOf, rule, series, table, words, type Parser } from '../parsing/combinators.js';
import { mana, numeral } from '../phrases/atoms.js';
import { filterOf, noun, type Noun } from '../phrases/nouns.js';
import { allOf, ANYTHING, anyOf, CREATURE, ours, THIS } from '../phrases/terms.js';
import type { Meaning } from '../scope.js';

function kinds(head: Noun['head']): Parser<Meaning<Filter>> {
  return map(series(noun, 'and'), (all) => (scope) => anyOf(...all.map((each) => filterOf(each, scope, head))));
}

function theirs(filter: Filter): Group {
  return { side: 'opponents', filter };
}

function restricting(restriction: Restriction): Ability {
  return { kind: 'restriction', ...restriction };
}

const permanents = kinds('permanent');
const parity = table<Filter>({ even: { is: 'even' }, odd: { is: 'odd' } });
const PER_ATTACKER = words("for each (of those creatures|creature they control that's attacking you)");

function own(phrase: Noun): Meaning<Group> {
  return (scope) => ours(filterOf(phrase, scope, 'permanent'));
}

const itself = table<Meaning<Group>>({ '~': () => THIS });

const attackers = oneOf<Meaning<Group>>(
  itself,
  rule`${noun} you control`(own),
  rule`${permanents} your opponents control`((filter) => (scope) => theirs(filter(scope))),
);

const guarded = oneOf<Meaning<Group>>(itself, rule`a|an ${noun} you control`(own));

/** Static abilities that change what the game's rules allow, or what it costs. */
export const law: Parser<Meaning<Ability>> = oneOf<Meaning<Ability>>(
  rule`${kinds('spell')} ${flag('your opponents cast')} cost ${mana} more to cast`((filter, only, more) => (scope) => ({
    kind: 'tax',
    group: { side: only ? 'opponents' : 'all', filter: filter(scope) },
    mana: more,
  })),
  rule`spells your opponents cast that target ~ cost ${mana} more to cast`((more) => () => ({
    kind: 'tax',
    group: theirs(ANYTHING),
    mana: more,
    targeting: true,
  })),
  rule`${permanents} can't attack you [or planeswalkers you control]`(
    (filter) => (scope) => restricting({ rule: 'no-attack', group: theirs(filter(scope)), onYou: true }),
  ),
  rule`creatures can't attack you [or planeswalkers you control] unless their controller pays ${mana} ${PER_ATTACKER}`(
    (tax) => () => restricting({ rule: 'attack-tax', group: theirs(CREATURE), mana: tax, onYou: true }),
  ),
  rule`${permanents} your opponents control enter tapped`((filter) => (scope) => ({
    kind: 'replacement',
    would: 'enter',
    group: theirs(filter(scope)),
    tapped: true,
  })),
  rule`${attackers} attacks? each combat if able`(
    (group) => (scope) => restricting({ rule: 'must-attack', group: group(scope) }),
  ),
  rule`each opponent can't cast more than ${numeral} spells? each turn`(
    (most) => () => restricting({ rule: 'no-cast', group: theirs(ANYTHING), most }),
  ),
  rule`your opponents can't cast spells with ${parity} mana values`(
    (filter) => () => restricting({ rule: 'no-cast', group: theirs(filter) }),
  ),
  rule`your opponents can't block with creatures with ${parity} mana values`(
    (filter) => () => restricting({ rule: 'no-block', group: theirs(allOf(CREATURE, filter)) }),
  ),
  rule`whenever ${guarded} becomes the target of a spell ${flag('or ability')} an opponent controls, counter (it|that spell|that spell or ability) unless (its controller|that player) ${toll}`(
    (group, abilitiesToo, price) => (scope) =>
      restricting({
        rule: 'target-toll',
        group: group(scope),
        toll: price(scope),
        ...(abilitiesToo && { abilitiesToo }),
      }),
  ),
  table<Meaning<Ability>>({
    "your opponents can't cast spells during your turn": () => ({
      kind: 'restriction',
      rule: 'no-cast',
      group: theirs(ANYTHING),
      condition: { if: 'your-turn' },
    }),
    'you have hexproof|shroud': () => restricting({ rule: 'untargetable', side: 'you' }),
    'your opponents play with their hands revealed': () => restricting({ rule: 'open-hands', side: 'opponents' }),
  }),
);
