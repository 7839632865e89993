import type { Ability, Replacement, Restriction } from '../../model/ability.js';
import type { Condition, Group, Side } from '../../model/selector.js';
import {
  flag,
  list,
  map,
  oneOf,
  optional,
  parseAll,
  rule,
  series,
  table,
  wordsUntil,
  type Parser,
} from '../parsing/combinators.js';
import { counterKind, mana, numeral } from '../phrases/atoms.js';
import { filterOf, groupOf, isTold, noun } from '../phrases/nouns.js';
import { ANYTHING, anyOf, atLeast, ATTACKING, countOf, CREATURE, inert } from '../phrases/terms.js';
import { insist, refuse, type Meaning, type Text } from '../scope.js';
import { everyones, players } from './laws.js';

/* What a player's card forbids, besides attacks and kinds of spell. */

type Static = Meaning<Text>;

function restricting(restriction: Restriction, condition?: Condition): Ability {
  return { kind: 'restriction', ...restriction, ...(condition && { condition }) };
}

function replacing(replacement: Replacement): Ability {
  return { kind: 'replacement', ...replacement };
}

function everything(side: Side): Group {
  return { side, filter: ANYTHING };
}

const IN_COMBAT = atLeast(1, countOf({ side: 'opponents', filter: ATTACKING }));
const some = rule`[all|each] ${noun}`(everyones);
const anyWords = wordsUntil(/^[.,:]$/);

/** What follows "players can't". */
const forbidden = oneOf<(side: Side) => Static>(
  rule`untap more than ${numeral} ${noun} during their untap steps?`((most, phrase) => (side: Side) => (scope) => [
    restricting({ rule: 'untap-limit', group: { side, filter: filterOf(phrase, scope, 'permanent') }, most }),
  ]),
  rule`draw more than ${numeral} cards? each turn`((most) => (side: Side) => () => [
    replacing({ would: 'draw', side, most }),
  ]),
  map(
    table<(side: Side) => Ability>({
      'draw cards': (side) => replacing({ would: 'draw', side, most: 0 }),
      'gain life': (side) => replacing({ would: 'gain-life', side, times: 0 }),
      'get poison counters': (side) => replacing({ would: 'poison', side }),
      'get counters': (side) => replacing({ would: 'poison', side, anyCounter: true }),
      'cast spells during combat': (side) => restricting({ rule: 'no-cast', group: everything(side) }, IN_COMBAT),
      'cast spells from graveyards': (side) => restricting({ rule: 'no-graveyard-cast', group: everything(side) }),
      // A card that the Horde reveals counts as cast from its hand.
      'cast spells from anywhere other than their hands': (side) =>
        restricting({ rule: 'no-graveyard-cast', group: everything(side) }),
      'activate abilities of cards in graveyards': (side) =>
        restricting({ rule: 'no-graveyard-use', group: everything(side) }),
      'cast spells that share a color with the spell most recently cast this turn': (side) =>
        restricting({ rule: 'no-like-cast', group: everything(side) }),
      'cycle cards': () => inert('cycling, which the Horde never does'),
    }),
    (build) => (side: Side) => () => [build(side)],
  ),
);

/** The Horde has no mana pool, taps no lands, plays every land that it turns up, and never discards for its hand's size. */
const unkept: Parser<string> = oneOf<string>(
  table({
    'players have no maximum hand size': 'hand size',
    'each player may play an additional land (on each of their turns|during each of their turns)': 'more lands',
    "players don't lose unspent mana as steps and phases end": 'mana',
  }),
  map(
    rule`whenever ${anyWords}, (that player|its controller) adds ${anyWords}`(
      (event, what) => [event.join(' '), what.join(' ')] as const,
    ),
    ([event, what]) =>
      /\b(taps .*|tapped) for mana\b/.test(event) && !/\b(and|then|life|damage)\b/.test(what) ? 'mana' : undefined,
  ),
);

const counterless = oneOf<Meaning<Replacement>>(
  rule`${some} can't have ${optional(counterKind, undefined)} counters put on them`((group, counter) => (scope) => ({
    would: 'counters',
    group: group(scope),
    ...(counter !== undefined && { counter }),
    times: 0,
  })),
  rule`counters can't be put on ${some}`((group) => (scope) => ({ would: 'counters', group: group(scope), times: 0 })),
);

export const ban: Parser<Static> = oneOf<Static>(
  rule`${players} can't ${series(forbidden, 'or')}`((side, all) => (scope) => all.flatMap((each) => each(side)(scope))),
  map(unkept, (label) => () => [inert(label)]),
  map(counterless, (each) => (scope) => [replacing(each(scope))]),
  rule`${noun} can't be the targets of spells ${flag('or abilities')}`((phrase, abilitiesToo) => (scope) => {
    const group = groupOf(phrase, scope);
    return isTold(group)
      ? refuse()
      : [restricting({ rule: 'no-target', group, ...(abilitiesToo && { abilitiesToo }) })];
  }),
  rule`${series(noun, 'and')} can't be countered`((all) => (scope) => {
    insist(all.every(({ head }) => head === 'spell'));
    const [side = 'all', other] = new Set(all.map((phrase) => phrase.side?.(scope) ?? 'all'));
    const group = { side, filter: anyOf(...all.map((phrase) => phrase.filter(scope))) };
    return other || isTold(group) ? refuse() : [restricting({ rule: 'uncounterable', group })];
  }),
  rule`${wordsUntil(/^you$/)} you cast ${optional(wordsUntil(/^cost$/), [])} cost ${mana} less to cast and can't be countered`(
    (head, tail) => (scope) => {
      const [phrase = refuse()] = parseAll(noun, [...head, ...tail]);
      return [restricting({ rule: 'uncounterable', group: { side: 'you', filter: filterOf(phrase, scope, 'spell') } })];
    },
  ),
  // Its power is asked for, since the counters on a player's creature are theirs to keep.
  rule`creatures with power less than ~'s power can't block ${some}`((attackers) => (scope) => [
    restricting({
      rule: 'no-block-of',
      group: { side: 'all', filter: CREATURE },
      attackers: attackers(scope),
      than: { of: 'told', text: 'its power' },
    }),
  ]),
  rule`${some} can't block ${some}`(
    (group, attackers) => (scope) =>
      group(scope).side === 'you'
        ? refuse()
        : [restricting({ rule: 'no-block-of', group: group(scope), attackers: attackers(scope) })],
  ),
  rule`players can't search libraries. any player may pay ${mana} for that player to ignore this effect until end of turn`(
    (price) => () => [restricting({ rule: 'no-search', group: everything('opponents'), unlessPaid: price })],
  ),
  rule`you ${optional(list(rule`, ${some}`((group) => group)), [])} [,] and ${some} have ${table({ hexproof: 'hexproof', shroud: 'shroud' })}`(
    (most, last, keyword) => (scope) => [
      restricting({ rule: 'untargetable', side: 'you' }),
      ...[...most, last].map((group): Ability => ({ kind: 'continuous', group: group(scope), grant: [keyword] })),
    ],
  ),
  rule`if ${table<Side>({ 'an opponent': 'opponents', 'a player': 'all' })} would begin an extra turn, that player skips that turn instead`(
    (side) => () => [replacing({ would: 'extra-turn', side })],
  ),
  table<Static>({
    "spells and abilities your opponents control can't cause their controller to search their library": () => [
      restricting({ rule: 'no-search', group: everything('opponents') }),
    ],
    'each opponent can cast spells only any time they could cast a sorcery': () => [
      restricting(
        { rule: 'no-cast', group: everything('opponents') },
        { if: 'any', conditions: [{ if: 'your-turn' }, IN_COMBAT] },
      ),
    ],
  }),
);
