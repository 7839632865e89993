import type { Ability, Happening, Restriction } from '../../model/ability.js';
import type { Filter, Group, Quality, Side } from '../../model/selector.js';
import { toll } from '../effects/payments.js';
import { flag, map, oneOf, optional, rule, series, table, words, type Parser } from '../parsing/combinators.js';
import { formula } from '../phrases/amounts.js';
import { mana, numeral } from '../phrases/atoms.js';
import { filterOf, groupOf, indefinite, isTold, noun, onlyCreatures, type Noun } from '../phrases/nouns.js';
import { allOf, ANYTHING, anyOf, CREATURE, ours, THIS } from '../phrases/terms.js';
import { insist, refuse, type Meaning, type Text } from '../scope.js';
import { onlyYours } from './yours.js';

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
const counteredUnless = rule`counter (it|that spell|that spell or ability) unless (its controller|that player) ${toll}`(
  (price) => price,
);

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
  rule`whenever ${guarded} becomes the target of a spell ${flag('or ability')} an opponent controls, ${counteredUnless}`(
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

/** Permanents that the bot can pick out. */
export function everyones(phrase: Noun): Meaning<Group> {
  return (scope) => {
    const group = groupOf(phrase, scope);
    return group.zone || isTold(group) ? refuse() : group;
  };
}

const quality = table<Quality>({ type: 'type', color: 'color' });

/** The engine asks for the type or colour as the card enters. Only a creature's type is surely a creature type. */
function chosen(which: Quality, filter: Filter): Filter {
  insist(which === 'color' || onlyCreatures(filter));
  return allOf(filter, { is: 'chosen', quality: which });
}

export const chosenOnes: Parser<Meaning<Group>> = rule`[all|each] ${noun} of the chosen ${quality} ${optional(
  table<Side>({ 'your opponents control': 'opponents' }),
  undefined,
)}`((phrase, which, side) =>
  onlyYours((scope) => {
    const group = everyones(phrase)(scope);
    return { side: side ?? group.side, filter: chosen(which, group.filter) };
  }),
);

export const chosenSpell: Parser<Meaning<Filter>> = rule`${noun} of the chosen ${quality}`((phrase, which) =>
  onlyYours((scope) => chosen(which, filterOf(phrase, scope, 'spell'))),
);

const some = oneOf(rule`[all|each] ${noun}`(everyones), chosenOnes);
export const players = table<Side>({
  '(your opponents|each opponent)': 'opponents',
  '(players|each player)': 'all',
  you: 'you',
});
const YOU = words('you [or planeswalkers you control|or a planeswalker you control]');

const causing = series(table<Happening>({ 'entering [the battlefield]': 'enters', dying: 'dies' }), 'or');

const ECHOED = words(
  'causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time',
);

const restriction = oneOf<Meaning<Restriction>>(
  rule`${some} can't attack ${optional(YOU, false)}`((group, onYou) => (scope) => ({
    rule: 'no-attack',
    group: group(scope),
    ...(onYou && { onYou }),
  })),
  rule`${some} can't block`((group) => (scope) => ({ rule: 'no-block', group: group(scope) })),
  rule`creatures with power greater than ${formula} can't attack`((than) => (scope) => ({
    rule: 'no-attack',
    group: { side: 'all', filter: CREATURE },
    than: than({ ...scope, it: { is: 'self' } }),
  })),
  rule`${some} can't attack ${YOU} unless their controller pays ${mana} ${PER_ATTACKER}`(
    (group, _, tax) => (scope) => ({
      rule: 'attack-tax',
      group: { ...group(scope), side: 'opponents' },
      mana: tax,
      onYou: true,
    }),
  ),
  rule`creatures can't attack ${YOU} unless their controller pays {x} ${PER_ATTACKER}, where x is ${formula}`(
    (_, __, times) => (scope) => ({
      rule: 'attack-tax',
      group: theirs(CREATURE),
      mana: '{1}',
      times: times({ ...scope, it: { is: 'self' } }),
      onYou: true,
    }),
  ),
  rule`no more than ${numeral} creatures? can attack ${flag('you')} each combat`((most, onYou) => () => ({
    rule: 'attack-limit',
    side: onYou ? 'opponents' : 'all',
    most,
    ...(onYou && { onYou }),
  })),
  rule`${some} don't untap during their controllers' untap steps`((group) => (scope) => ({
    rule: 'no-untap',
    group: group(scope),
  })),
  rule`${players} can't cast more than ${numeral} ${noun} each turn`((side, most, phrase) => (scope) => ({
    rule: 'no-cast',
    group: { side, filter: filterOf(phrase, scope, 'spell') },
    most,
  })),
  rule`${players} can't cast ${oneOf(kinds('spell'), chosenSpell)}`((side, filter) => (scope) => ({
    rule: 'no-cast',
    group: { side, filter: filter(scope) },
  })),
  rule`${kinds('spell')} can't be cast`((filter) => (scope) => ({
    rule: 'no-cast',
    group: { side: 'all', filter: filter(scope) },
  })),
  rule`${noun} ${causing} don't cause abilities ${optional(
    rule`of ${some}`((group) => group),
    undefined,
  )} to trigger`((phrase, on, watchers) => (scope) => ({
    rule: 'no-triggers',
    causes: everyones(phrase)(scope),
    on,
    ...(watchers && { watchers: watchers(scope) }),
  })),
  rule`if ${indefinite} ${causing} ${ECHOED}`((phrase, on) => (scope) => ({
    rule: 'more-triggers',
    watchers: ours(),
    causes: everyones(phrase)(scope),
    // What watches a permanent leave is set off by its dying too.
    on: on.includes('dies') ? [...on, 'leaves'] : on,
  })),
  rule`if you casting [or copying] ${indefinite} ${ECHOED}`((phrase) => (scope) => ({
    rule: 'more-triggers',
    watchers: ours(),
    causes: ours(filterOf(phrase, scope, 'spell')),
    on: ['cast'],
  })),
  table<Meaning<Restriction>>({
    "you can't lose the game and your opponents can't win the game": () => ({ rule: 'cannot-lose', side: 'you' }),
    "you can't win the game and your opponents can't lose the game": () => ({ rule: 'cannot-lose', side: 'opponents' }),
    "(your opponents|players) can't search libraries": () => ({ rule: 'no-search', group: theirs(ANYTHING) }),
  }),
);

/** The rules that are read only on a player's card. */
export const playersLaw: Parser<Meaning<Text>> = oneOf<Meaning<Text>>(
  map(restriction, (each) => (scope) => [restricting(each(scope))]),
  rule`${some} can't attack or block`((group) => (scope) => [
    restricting({ rule: 'no-attack', group: group(scope) }),
    restricting({ rule: 'no-block', group: group(scope) }),
  ]),
  // Whoever declares blockers obeys it.
  rule`no more than ${numeral} creatures? can block each combat`((most) => () => [
    { kind: 'reminder', text: `Each combat has at most ${most} blocking.` },
  ]),
  rule`during your turn, your opponents can't cast spells or activate abilities of ${noun}`((phrase) => (scope) => [
    { kind: 'restriction', rule: 'no-cast', group: theirs(ANYTHING), condition: { if: 'your-turn' } },
    {
      kind: 'continuous',
      group: theirs(filterOf(phrase, scope, 'permanent')),
      grant: ["can't activate"],
      condition: { if: 'your-turn' },
    },
  ]),
);
