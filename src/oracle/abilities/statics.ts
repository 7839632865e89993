import type { Ability, AbilityOf } from '../../model/ability.js';
import { countsUnseen, onlySelf, type Amount, type Side } from '../../model/selector.js';
import { changes, type Change } from '../effects/boosts.js';
import { cost } from '../effects/payments.js';
import { flag, map, oneOf, optional, rule, table, words, type Parser } from '../parsing/combinators.js';
import { formula, measured, perEach, quantity, scaled, type Quantity } from '../phrases/amounts.js';
import { counterKind, numeral } from '../phrases/atoms.js';
import { condition, type Test } from '../phrases/conditions.js';
import { filterOf, groupOf, indefinite, isTold, noun } from '../phrases/nouns.js';
import { everyOne, type Thing } from '../phrases/subjects.js';
import { ANYTHING, hasTest, SELF, THIS, unless } from '../phrases/terms.js';
import { insist, refuse, type Meaning, type Scope, type Text } from '../scope.js';

type Static = Meaning<Text>;

const bearer: Parser<Thing> = oneOf<Thing>(
  table<Thing>({ '~': () => SELF, 'it|he|she': ({ it }) => (it.is === 'self' ? SELF : refuse()) }),
  everyOne,
);

/** The engine looks for these among what a permanent has gained. It reads the other kinds only where they are printed. */
function canBeGranted(ability: Ability): boolean {
  if (ability.kind === 'triggered')
    return !('group' in ability.trigger) || (ability.trigger.group.side === 'you' && ability.trigger.on !== 'buried');
  return (
    ability.kind === 'activated' ||
    ability.kind === 'inert' ||
    (ability.kind === 'unread' && ability.activated === true)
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
    insist(!group.zone && !isTold(group.filter) && !all.some(({ brief }) => brief));
    if (!own) Object.assign(scope, { it: { is: 'ours' }, that: { is: 'ours' }, other: 'it' } satisfies Partial<Scope>);
    scope.x = x;
    const [size, second] = all.flatMap((change) => change.boost?.(scope) ?? []);
    const gains = all.flatMap((change) => change.gains?.(scope) ?? []);
    const grant = gains.filter((gift) => typeof gift === 'string');
    const abilities = gains.filter((gift) => typeof gift !== 'string');
    insist(!second && abilities.every(canBeGranted));
    // What one lord grants is not seen by another that grants.
    insist(
      gains.length === 0 ||
        group.side === 'opponents' ||
        !hasTest(group.filter, (each) => each.is === 'keyword' && each.keyword !== 'defender'),
    );
    const each = !own && /"(it|kin|namesake)"/.test(JSON.stringify(size ?? {}));
    if (own && !size && !holds) return gains;
    return [
      {
        kind: 'anthem',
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
  insist((tapped || put) && put?.[1] !== 'stun' && scope.effects.length === 0 && !countsUnseen(count ?? 0));
  return [
    {
      kind: 'enters-with',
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
  'twice that many': { plus: 0, times: 2 },
  'three times that many': { plus: 0, times: 3 },
  'that many plus one': { plus: 1, times: 1 },
});
const gainers = table<Side>({ players: 'all', 'your opponents': 'opponents', you: 'you' });
const PREVENT = words('prevent that damage (and|.) remove a +1/+1 counter from ~|it');

const replacing: Parser<Static> = oneOf<Static>(
  rule`if one or more +1/+1 counters would be put on ${indefinite}, ${more} +1/+1 counters are put on (it|that creature|that permanent) instead`(
    (phrase, how) => (scope) => {
      const { side, filter } = groupOf(phrase, { ...scope, standing: true });
      return side === 'you' ? [{ kind: 'multiplies', what: 'counters', filter, ...how }] : refuse();
    },
  ),
  rule`if an effect would create one or more tokens under your control, it creates ${more} of those tokens instead`(
    (how) => () => [{ kind: 'multiplies', what: 'tokens', filter: ANYTHING, ...how }],
  ),
  rule`if one or more ${noun} would be created under your control, ${more} of those tokens are created instead`(
    (phrase, how) => (scope) => [
      { kind: 'multiplies', what: 'tokens', filter: filterOf(phrase, scope, 'permanent'), ...how },
    ],
  ),
  rule`${gainers} can't gain life`((side) => () => [{ kind: 'life-gain', side, instead: 'nothing' }]),
  rule`if an opponent would gain life, that player loses that much life instead`(() => () => [
    { kind: 'life-gain', side: 'opponents', instead: 'lose' },
  ]),
  rule`if (damage would be dealt to ~|~ would be dealt damage), ${PREVENT}`(() => () => [{ kind: 'phantom' }]),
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

/** The static abilities that the engine applies. */
export const staticAbility: Parser<Static> = rule`${oneOf<Static>(
  boosting,
  size,
  entering,
  replacing,
  casting,
  rule`as long as ${condition}, ~ isn't a creature`((test) => (scope) => [
    { kind: 'awake', condition: unless(test({ ...scope, standing: true })) },
  ]),
  table<Static>({
    'all creatures able to block ~ do so': () => ['must be blocked by all that can'],
    "creatures with power less than ~'s power can't block it": () => ["can't be blocked by lesser power"],
    "~ doesn't untap during your untap step": () => ["doesn't untap"],
  }),
)}.`((meaning) => meaning);
