import type { Ability, AbilityOf } from '../../model/ability.js';
import { PLUS_ONE } from '../../model/effect.js';
import { isAbility, isKeyword, label } from '../../model/keyword.js';
import { onlySelf, type Amount, type Side } from '../../model/selector.js';
import { hasTest, needsOffset, piecesOf, questionsIn } from '../../model/walk.js';
import { changes, type Change } from '../effects/boosts.js';
import { cost } from '../effects/payments.js';
import { flag, map, oneOf, optional, rule, table, words, type Parser } from '../parsing/combinators.js';
import { formula, measured, perEach, quantity, scaled, type Quantity } from '../phrases/amounts.js';
import { counterKind, numeral } from '../phrases/atoms.js';
import { condition, type Test } from '../phrases/conditions.js';
import { filterOf, groupOf, indefinite, isTold, noun } from '../phrases/nouns.js';
import { everyOne, type Thing } from '../phrases/subjects.js';
import { ANYTHING, ATTACHED, ours, SELF, THIS, unless } from '../phrases/terms.js';
import { insist, refuse, type Meaning, type Scope, type Text } from '../scope.js';
import { law } from './laws.js';

type Static = Meaning<Text>;

const bearer: Parser<Thing> = oneOf<Thing>(
  table<Thing>({ '~': () => SELF, 'it|he|she': ({ it }) => (it.is === 'self' ? SELF : refuse()) }),
  table<Thing>({
    'enchanted creature|permanent': ({ card }) =>
      card.subtypes.includes('Aura') ? { pick: 'each', group: ATTACHED } : refuse(),
  }),
  everyOne,
);

/** The engine looks for these among what a permanent has gained. It reads the other kinds only where they are printed. */
function canBeGranted(ability: Ability): boolean {
  if (ability.kind === 'triggered')
    return !('group' in ability.trigger) || (ability.trigger.group.side === 'you' && ability.trigger.on !== 'buried');
  if (ability.kind === 'restriction') return ability.rule === 'must-attack' && onlySelf(ability.group.filter);
  if (ability.kind === 'unread') return ability.activated === true || ability.after !== undefined;
  return ability.kind === 'activated' || ability.kind === 'inert' || ability.kind === 'alternative';
}

/** Whether it is about each permanent that is boosted. */
function readsIt(amount: Amount): boolean {
  const { amounts, filters } = piecesOf({ amount });
  return (
    amounts.some((each) => 'subject' in each && each.subject === 'it') ||
    filters.some(({ is }) => is === 'it' || is === 'kin' || is === 'namesake')
  );
}

function anthem(subject: Thing, all: readonly Change[], test?: Test, x?: Quantity): Static {
  return (scope) => {
    scope.standing = true;
    scope.it = { is: 'self' };
    const holds = test?.(scope);
    const what = subject(scope);
    const group = 'group' in what ? what.group : THIS;
    const own = onlySelf(group.filter);
    insist(!group.zone && !isTold(group) && !all.some(({ brief }) => brief));
    if (!own) Object.assign(scope, { it: { is: 'ours' }, that: { is: 'ours' }, other: 'it' } satisfies Partial<Scope>);
    scope.x = x;
    const [size, second] = all.flatMap((change) => change.boost?.(scope) ?? []);
    const gains = all.flatMap((change) => change.gains?.(scope) ?? []);
    const grant = gains.filter(isKeyword);
    const abilities = gains.filter(isAbility);
    insist(!second && abilities.every(canBeGranted));
    // What one lord grants is not seen by another that grants.
    insist(
      gains.length === 0 ||
        group.side === 'opponents' ||
        !hasTest(group.filter, (each) => each.is === 'keyword' && each.keyword !== 'defender'),
    );
    const each = !own && size !== undefined && [size.power, size.toughness].some(readsIt);
    // What is enchanted may be a paper card, which cannot be read and sets nothing off.
    insist(group !== ATTACHED || (!each && abilities.length === 0));
    if (own && !size && !holds) return gains;
    return [
      {
        kind: 'continuous',
        group,
        ...size,
        ...(grant.length > 0 && { grant }),
        ...(abilities.length > 0 && { abilities }),
        ...(each && { each }),
        ...(holds && { condition: holds }),
      },
    ];
  };
}

const YOUR_TURN: Test = () => ({ if: 'your-turn' });
const whereX = optional(
  rule`, where x is ${formula}`((value) => value),
  undefined,
);

const lasting: Parser<Test> = oneOf<Test>(
  rule`as long as ${condition}`((test) => test),
  table<Test>({ 'during your turn': YOUR_TURN, 'during turns other than yours': (scope) => unless(YOUR_TURN(scope)) }),
);

const boosting: Parser<Static> = oneOf<Static>(
  rule`${bearer} ${changes} ${whereX}`((subject, all, x) => anthem(subject, all, undefined, x)),
  rule`${lasting}, ${bearer} ${changes} ${whereX}`((test, subject, all, x) => anthem(subject, all, test, x)),
  // With a group as its subject, "it" in a closing condition would be each of them.
  rule`${bearer} ${changes} ${map(
    oneOf<Test>(
      lasting,
      rule`unless ${condition}`((test) => (scope) => unless(test(scope))),
      rule`if ${condition}`((test) => test),
    ),
    (test, tokens) => ({
      test,
      aboutIt: tokens.some((word) => /^(it|its|they)$/.test(word) || (word === "it's" && !tokens.includes('turn'))),
    }),
  )}`((subject, all, { test, aboutIt }) => (scope) => {
    insist(!aboutIt || subject({ ...scope, it: { is: 'self' } }).pick === 'self');
    return anthem(subject, all, test)(scope);
  }),
);

function sized(build: (amount: Amount) => Omit<AbilityOf<'size'>, 'kind'>, value: Quantity): Static {
  return (scope) => [{ kind: 'size', ...build(value({ ...scope, standing: true, it: { is: 'self' } })) }];
}

const size: Parser<Static> = oneOf<Static>(
  rule`~'s power and toughness are each equal to ${formula}`((value) =>
    sized((amount) => ({ power: amount, toughness: amount }), value),
  ),
  rule`~'s power is equal to ${formula}`((value) => sized((power) => ({ power }), value)),
  rule`~'s toughness is equal to ${formula}`((value) => sized((toughness) => ({ toughness }), value)),
  rule`~'s power is equal to ${formula} and its toughness is equal to that number plus ${numeral}`((value, more) =>
    sized((power) => ({ power, toughness: { of: 'sum', amounts: [power, more] } }), value),
  ),
);

const counters = oneOf<readonly [Quantity, string]>(
  measured(rule`${counterKind} counters? on it|him|her`((counter) => counter)),
  rule`${quantity} ${counterKind} counters? on it ${perEach}, where x is ${formula}`(
    (count, counter, each, x) => [(scope: Scope) => scaled(count, each)({ ...scope, x }), counter] as const,
  ),
);

const entry = rule`~|it enters ${flag('tapped')} ${optional(
  rule`[and] with ${counters}`((each) => each),
  undefined,
)}`((tapped, put) => (test?: Test): Static => (scope) => {
  scope.it = { is: 'self' };
  if (scope.card.cost.includes('X')) scope.x = () => ({ of: 'x' });
  const holds = test?.(scope);
  const count = put?.[0](scope);
  // Nothing can be asked while a card is entering.
  insist(
    (tapped || put) &&
      put?.[1] !== 'stun' &&
      questionsIn({ condition: holds, amount: count }) === 0 &&
      !needsOffset(count ?? 0),
  );
  return [
    {
      kind: 'replacement',
      would: 'enter',
      group: THIS,
      ...(tapped && { tapped }),
      ...(put && count !== undefined && { counters: { counter: put[1], count } }),
      ...(holds && { condition: holds }),
    },
  ];
});

const entering: Parser<Static> = oneOf<Static>(
  map(entry, (build) => build()),
  rule`if ${condition}, ${entry}`((test, build) => build(test)),
  rule`${entry} if ${condition}`((build, test) => build(test)),
  rule`${entry} unless ${condition}`((build, test) => build((scope) => unless(test(scope)))),
);

const more = table({
  'twice that many': { times: 2 },
  'three times that many': { times: 3 },
  'that many plus one': { plus: 1 },
});
const gainers = table<Side>({ players: 'all', 'your opponents': 'opponents', you: 'you' });
const PREVENT = words('prevent that damage (and|.) remove a +1/+1 counter from ~|it');

const replacing: Parser<Static> = oneOf<Static>(
  rule`if one or more +1/+1 counters would be put on ${indefinite}, ${more} +1/+1 counters are put on (it|that creature|that permanent) instead`(
    (phrase, how) => (scope) => {
      const group = groupOf(phrase, { ...scope, standing: true });
      return group.side === 'you'
        ? [{ kind: 'replacement', would: 'counters', group, counter: PLUS_ONE, ...how }]
        : refuse();
    },
  ),
  rule`if an effect would create one or more tokens under your control, it creates ${more} of those tokens instead`(
    (how) => () => [{ kind: 'replacement', would: 'create', group: ours(), ...how }],
  ),
  rule`if one or more ${noun} would be created under your control, ${more} of those tokens are created instead`(
    (phrase, how) => (scope) => [
      { kind: 'replacement', would: 'create', group: ours(filterOf(phrase, scope, 'permanent')), ...how },
    ],
  ),
  rule`${gainers} can't gain life`((side) => () => [{ kind: 'replacement', would: 'gain-life', side, times: 0 }]),
  rule`if an opponent would gain life, that player loses that much life instead`(() => () => [
    { kind: 'replacement', would: 'gain-life', side: 'opponents', times: -1 },
  ]),
  rule`if (damage would be dealt to ~|~ would be dealt damage), ${PREVENT}`(() => () => [
    { kind: 'replacement', would: 'damage', group: THIS, times: 0, removes: PLUS_ONE },
  ]),
  rule`if a card or token would be put into a graveyard from anywhere, exile it instead`(() => () => [
    { kind: 'replacement', would: 'bury', group: { side: 'all', filter: ANYTHING } },
  ]),
);

const casting: Parser<Static> = oneOf<Static>(
  rule`as an additional cost to cast ~, ${cost}`((price) => (scope) => [
    { kind: 'additional-cost', costs: [price(scope)] },
  ]),
  rule`~ can't be countered`(() => () => ["can't be countered"]),
  rule`you may cast ~ from your graveyard ${optional(
    rule`(as long as|if) ${condition}`((test) => test),
    undefined,
  )}`((test) => (scope) => [
    { kind: 'graveyard-cast', mana: scope.card.cost, ...(test && { condition: test({ ...scope, standing: true }) }) },
  ]),
);

/** An Aura's keyword. */
export const enchant: Parser<Static> = rule`enchant ${noun}`((phrase) => (scope) => {
  const group = groupOf(phrase, scope);
  insist(scope.card.subtypes.includes('Aura') && !group.zone && !isTold(group));
  return [{ kind: 'enchant', group }];
});

/** The static abilities that the engine applies. */
export const staticAbility: Parser<Static> = rule`${oneOf<Static>(
  boosting,
  size,
  entering,
  replacing,
  casting,
  map(law, (ability) => (scope) => [ability(scope)]),
  rule`as long as ${condition}, ~ isn't a creature`((test) => (scope) => [
    { kind: 'continuous', group: THIS, loseTypes: ['creature'], condition: test({ ...scope, standing: true }) },
  ]),
  table<Static>({
    'all creatures able to block ~ do so': () => [label('must be blocked by all that can')],
    "creatures with power less than ~'s power can't block it": () => [label("can't be blocked by lesser power")],
    "~ doesn't untap during your untap step": () => ["doesn't untap"],
  }),
)}.`((meaning) => meaning);
