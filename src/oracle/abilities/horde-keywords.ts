import type { Ability } from '../../model/ability.js';
import { isPermanentCard } from '../../model/card.js';
import { MINUS_ONE, PLUS_ONE, type Effect } from '../../model/effect.js';
import type { Amount, Condition, Filter } from '../../model/selector.js';
import { backOf, turning } from '../effects/faces.js';
import { cost } from '../effects/payments.js';
import { DAWN, setTrack } from '../effects/tracks.js';
import {
  list,
  map,
  oneOf,
  optional,
  rest,
  rule,
  table,
  unlessYours,
  wordsUntil,
  type Parser,
} from '../parsing/combinators.js';
import { mana, numeral, subtype } from '../phrases/atoms.js';
import { compared } from '../phrases/comparisons.js';
import { HAS_TEN, IS_NIGHT, tracked } from '../phrases/history.js';
import { filterOf, noun } from '../phrases/nouns.js';
import {
  allOf,
  alternative,
  anyOf,
  atLeast,
  countOf,
  CREATURE,
  inert,
  OTHER,
  ours,
  THIS,
  times,
  unless,
  whenever,
} from '../phrases/terms.js';
import { insist, refuse, type Meaning, type Text } from '../scope.js';
import { BUYBACK, hordeMechanic, afterResolving, upon } from './horde-mechanics.js';
import { shownKeyword } from './keywords.js';
import { counters, entersWith, mechanic, SACRIFICE, upkeep } from './mechanics.js';

/* Keywords that are run as the Horde plays them, which for a player are their own business. */

function atTwilight(condition: Condition, turn: Effect): Ability {
  return { kind: 'triggered', trigger: { on: 'day-night' }, static: true, condition, effects: [turn] };
}

const keyword: Parser<Meaning<Text>> = oneOf<Meaning<Text>>(
  // The engine puts a permanent spell onto the battlefield, and runs nothing after it.
  map(
    oneOf<Text>(hordeMechanic, shownKeyword, mechanic),
    (text) => (scope) => (text.includes(BUYBACK) && isPermanentCard(scope.card) ? refuse() : text),
  ),
  rule`champion a|an ${noun}`((phrase) => (scope) => {
    const group = ours(OTHER, filterOf(phrase, scope, 'permanent'));
    const effects: Effect[] = [{ do: 'exile', what: { pick: 'one', group }, until: 'source' }];
    return [
      whenever('enters', THIS, { do: 'if', condition: atLeast(1, countOf(group)), effects, otherwise: [SACRIFICE] }),
    ];
  }),
  rule`${subtype} offering`(() => () => [alternative('offering')]),
  rule`artifact landcycling ${mana}`((price) => () => [alternative('cycling', price)]),
  rule`devour ${numeral}`(() => () => [inert('devour, for which it sacrifices nothing')]),
  rule`gift a (card|food|treasure|tapped fish)`(() => () => [inert('a gift, which it does not promise')]),
  rule`amplify ${numeral}`((each) => ({ card }) => {
    const filter = anyOf(...card.subtypes.map((subtype): Filter => ({ is: 'subtype', subtype })));
    return [entersWith(times({ of: 'cards', zone: 'hand', filter }, each))];
  }),
  table<Meaning<Text>>({
    // It pays with as many colours as the cost has room for.
    sunburst: ({ card }) => [
      entersWith({ of: 'paid', colors: true }, card.types.includes('creature') ? PLUS_ONE : 'charge'),
    ],
    ascend: ({ card }) => {
      const blessed = setTrack('blessing', 1);
      if (!isPermanentCard(card)) return [afterResolving({ do: 'if', condition: HAS_TEN, effects: [blessed] })];
      const isNew: Condition = { if: 'all', conditions: [unless(atLeast(1, tracked('blessing'))), HAS_TEN] };
      return [upon(isNew, { ...whenever('enters', ours(), blessed), static: true })];
    },
    daybound: (scope) => [
      { kind: 'replacement', would: 'enter', group: THIS, face: backOf(scope), condition: IS_NIGHT },
      { ...whenever('enters', THIS, DAWN), static: true },
      atTwilight(IS_NIGHT, turning(scope)),
    ],
    nightbound: (scope) => [atTwilight(unless(IS_NIGHT), turning(scope))],
  }),
);

/** X-r */
const equip: Parser<Meaning<Text>> = rule`equip ${optional(noun, undefined)} ${mana}`((only, price) => (scope) => {
  const filter = allOf(CREATURE, ...(only ? [filterOf(only, scope, 'permanent')] : []));
  return [
    {
      kind: 'activated',
      mana: price,
      costs: [],
      effects: [{ do: 'attach', what: { pick: 'target', group: ours(filter) } }],
    },
  ];
});

const AGE = { of: 'counters', counter: 'age', subject: 'self' } as const;

/** Whether it can pay once for each age counter, and the paying. */
const agePrice = oneOf<Meaning<readonly [Condition, Effect[]]>>(
  rule`${mana} or ${mana}`((price) => () => [{ if: 'pays', mana: price, times: AGE }, []]),
  rule`— put a -1/-1 counter on ~.`(() => () => [atLeast(1, AGE), [counters(AGE, MINUS_ONE)]]),
  rule`— ${cost}.`((price) => (scope) => {
    const paid = price(scope);
    insist(paid.pay === 'sacrifice' || paid.pay === 'discard' || paid.pay === 'life');
    const amount = typeof paid.count === 'number' ? times(AGE, paid.count) : refuse();
    const [means, effect]: [Amount, Effect] =
      paid.pay === 'sacrifice'
        ? [countOf(ours(paid.filter)), { do: 'edict', who: 'you', filter: paid.filter, amount }]
        : paid.pay === 'life'
          ? [{ of: 'life' }, { do: 'lose-life', who: 'you', amount }]
          : [
              { of: 'hand', toDiscard: true },
              { do: 'discard', who: 'you', amount },
            ];
    return [compared(means, 'at-least', amount), [effect]];
  }),
);

const cumulativeUpkeep: Parser<Meaning<Text>> = rule`cumulative upkeep ${agePrice}`((price) => (scope) => {
  const [condition, effects] = price(scope);
  return [upkeep(counters(1, 'age'), { do: 'if', condition, effects, otherwise: [SACRIFICE] })];
});

export const hordeKeywords: Parser<Meaning<Text>> = unlessYours(
  oneOf<Meaning<Text>>(
    map(list(keyword, '(,|;)'), (all) => (scope) => all.flatMap((each) => each(scope))),
    equip,
    cumulativeUpkeep,
    rule`flashback ${mana}. ~ costs {x} less to cast this way, ${wordsUntil(/^\.$/)}.`((price) => () => [
      { kind: 'graveyard-cast', mana: price, flashback: true },
    ]),
    rule`flashback — ${optional(
      rule`${mana},`((price) => price),
      '',
    )} ${cost}.`((price, other) => (scope) => [
      { kind: 'graveyard-cast', mana: price, flashback: true, costs: [other(scope)] },
    ]),
    rule`${table({ kicker: false, buyback: true })} — ${optional(
      rule`${mana},`((price) => price),
      '',
    )} ${cost}.`((buys, price, other) => (scope) => {
      const kicker = { kind: 'kicker', mana: price, costs: [other(scope)] } as const;
      return buys ? [{ ...kicker, name: 'buyback' }, BUYBACK] : [kicker];
    }),
    rule`companion — ${rest}`(() => () => [inert('deck building')]),
    rule`${table({ kicker: 'kicker', buyback: 'buyback', replicate: 'replicate', flashback: 'flashback' })} — ${wordsUntil(/^\.$/)}.`(
      (name) => () => [alternative(`${name} for more than mana`)],
    ),
  ),
);
