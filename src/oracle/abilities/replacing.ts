import type { Replacement, Scale } from '../../model/ability.js';
import { PLUS_ONE } from '../../model/effect.js';
import type { Filter, Group, Side } from '../../model/selector.js';
import { hasTest } from '../../model/walk.js';
import { body } from '../effects/sentences.js';
import { flag, list, map, oneOf, optional, rule, table, words, type Parser } from '../parsing/combinators.js';
import { kind } from '../phrases/adjectives.js';
import { numeral } from '../phrases/atoms.js';
import { adjective, filterOf, groupOf, indefinite, noun } from '../phrases/nouns.js';
import { allOf, ANYTHING, not, OTHER, ours, THIS } from '../phrases/terms.js';
import { insist, mention, refuse, type Deed, type Meaning, type Text } from '../scope.js';
import { host } from './happenings.js';
import { everyones } from './laws.js';
import { moreTokens } from './more-tokens.js';
import { onlyYours } from './yours.js';

type Static = Meaning<Text>;

const more = table({
  'twice that many': { times: 2 },
  'three times that many': { times: 3 },
  'that many plus one': { plus: 1 },
});
const gainers = table<Side>({ players: 'all', 'your opponents': 'opponents', you: 'you' });
const PREVENT = words('prevent that damage (and|.) remove a +1/+1 counter from ~|it');

const forEither: Parser<Static> = oneOf<Static>(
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

const controlled = optional(
  table<Side>({ 'you control': 'you', '(an opponent controls|your opponents control)': 'opponents' }),
  'all' as const,
);

const thing = oneOf<Meaning<Group>>(table({ '~': () => THIS }), host, map(oneOf(indefinite, noun), everyones));

const source = oneOf<Meaning<Group>>(
  table<Meaning<Group>>({ "sources you don't control": () => ({ side: 'opponents', filter: ANYTHING }) }),
  rule`${table<Filter>({ '[a|an]': ANYTHING, another: OTHER })} ${optional(list(adjective), [])} ${optional(list(kind), [])} sources? ${controlled}`(
    (which, tests, kinds, side) => () => ({ side, filter: allOf(which, ...tests, ...kinds) }),
  ),
  thing,
);

type Victims = Pick<Extract<Replacement, { would: 'damage' }>, 'side' | 'group'>;

function sideAndCards(side: Side): Meaning<Victims> {
  return () => ({ side, group: { side, filter: ANYTHING } });
}

const players = table<Side>({ you: 'you', 'an opponent': 'opponents', 'a player': 'all' });

const victims = oneOf<Meaning<Victims>>(
  table<Meaning<Victims>>({
    '(a permanent or player|a creature or player|any target)': () => ({}),
    '(an opponent or a permanent an opponent controls|a permanent an opponent controls or an opponent)':
      sideAndCards('opponents'),
    'you (or a permanent|and permanents) you control': sideAndCards('you'),
  }),
  map(players, (side) => () => ({ side })),
  map(thing, (group) => (scope) => ({ group: group(scope) })),
  table<Meaning<Victims>>({ '(enchanted|the chosen) player': () => ({ side: 'host' }) }),
  rule`you and|or ${thing}`((group) => (scope) => ({ side: 'you', group: group(scope) })),
);

const damage = table<{ readonly combat?: boolean }>({
  damage: {},
  'combat damage': { combat: true },
  'noncombat damage': { combat: false },
});

const again = flag(
  'to (that permanent or player|that player or permanent|that creature or player|that player|that creature|that permanent|it)',
);

const instead = oneOf<Scale>(
  rule`(it|that source|that creature|~) deals ${oneOf<Scale>(
    table({ '(double that damage|twice that much damage)': { times: 2 }, 'triple that damage': { times: 3 } }),
    rule`that much damage plus ${numeral}`((plus) => ({ plus })),
    rule`that much damage minus ${numeral}`((less) => ({ plus: -less })),
  )} ${again} instead`((scale) => scale),
  rule`prevent ${numeral} of that damage`((less) => ({ plus: -less })),
  table({
    'prevent that damage': { times: 0 },
    '(prevent half that damage, rounded up|it deals half that damage, rounded down, to that permanent or player instead)':
      { times: 0.5 },
  }),
);

const gained = oneOf<Scale>(
  table({ 'twice that much life': { times: 2 }, 'no life': { times: 0 } }),
  rule`that much life plus ${numeral}`((plus) => ({ plus })),
);

const toWhom = optional(
  rule`to ${victims}`((whom) => whom),
  () => ({}),
);

const whoseGraveyard = table<Side>({ a: 'all', "an opponent's": 'opponents', your: 'you' });
const EXILED = words('(exile it instead|instead exile it|exile that card instead|instead exile that card)');

/** The rest of the line as effects. Its full stop is left for the static ability to end with. */
const sequel: Parser<Deed> = (input, at) =>
  body(input, at).flatMap(([deed, next]) => (next === input.tokens.length ? [[deed, next - 1] as const] : []));

const others = oneOf<Meaning<readonly Replacement[]>>(
  rule`if ${players} would ${table({ gain: 'gain-life', lose: 'lose-life' })} life, (you|they|that player) gains?|loses? ${gained} instead`(
    (side, would, scale) => () => [{ would, side, ...scale }],
  ),
  rule`if an effect would put one or more counters on ${thing}, it puts ${more} of those counters on that permanent instead`(
    (group, scale) => (scope) => [{ would: 'counters', group: group(scope), ...scale }],
  ),
  map(moreTokens, (making) => (scope) => [making(scope)]),
  rule`if one or more tokens would be created, ${more} of those tokens are created instead`((scale) => () => [
    { would: 'create', group: { side: 'all', filter: ANYTHING }, ...scale },
  ]),
  rule`if one or more +1/+1 counters would be put on ${thing}, ${more} +1/+1 counters are put on (it|that creature) instead`(
    (group, scale) => (scope) => [{ would: 'counters', group: group(scope), counter: PLUS_ONE, ...scale }],
  ),
  rule`your life total can't change`(() => () => [
    { would: 'gain-life', side: 'you', times: 0 },
    { would: 'lose-life', side: 'you', times: 0 },
  ]),
  rule`if ${source} would deal ${damage} ${toWhom}, ${instead}`((from, kind, whom, scale) => (scope) => [
    { would: 'damage', from: from(scope), ...kind, ...whom(scope), ...scale },
  ]),
  rule`prevent all ${damage} that would be dealt ${toWhom} ${optional(
    rule`by ${source}`((from) => from),
    undefined,
  )}`((kind, whom, from) => (scope) => [
    { would: 'damage', ...(from && { from: from(scope) }), ...kind, ...whom(scope), times: 0 },
  ]),
  rule`prevent all ${damage} [that] ${source} would deal ${toWhom}`((kind, from, whom) => (scope) => [
    { would: 'damage', from: from(scope), ...kind, ...whom(scope), times: 0 },
  ]),
  rule`prevent all ${damage} that would be dealt to and dealt by ${thing}`((kind, which) => (scope) => {
    const stop = { would: 'damage', ...kind, times: 0 } as const;
    return [
      { ...stop, from: which(scope) },
      { ...stop, group: which(scope) },
    ];
  }),
  rule`if ${thing} would die, ${EXILED}`((group) => (scope) => [{ would: 'bury', group: group(scope), dying: true }]),
  rule`if ${indefinite} ${flag('or token')} would be put into ${whoseGraveyard} graveyard from anywhere, ${EXILED}`(
    (phrase, tokens, side) => (scope) => {
      const filter = filterOf(phrase, scope, 'card');
      return [{ would: 'bury', group: { side, filter: tokens ? filter : allOf(filter, not({ is: 'token' })) } }];
    },
  ),
  rule`${noun} enter tapped`((phrase) => (scope) => {
    insist(!/\bpower|toughness\b/.test(phrase.text));
    return [{ would: 'enter', group: everyones(phrase)(scope), tapped: true }];
  }),
);

/** The players report their damage without its source, and the Horde's tokens are not made in others' place. */
function suitsHorde(replacement: Replacement): boolean {
  if (replacement.would === 'create-other' || ('side' in replacement && replacement.side === 'host')) return false;
  if (replacement.would !== 'damage') return true;
  const { from, side, combat } = replacement;
  const isAnySource =
    !from || from.side === 'you' || from.filter.is === 'attached' || !hasTest(from.filter, () => true);
  return isAnySource && (combat === undefined || (side !== 'you' && side !== 'all'));
}

/** Static abilities that say what happens instead. */
export const replacing: Parser<Static> = oneOf<Static>(
  forEither,
  map(
    others,
    (all) => (scope) =>
      all(scope).map((each) => ((scope.card.yours ?? suitsHorde(each)) ? { kind: 'replacement', ...each } : refuse())),
  ),
  rule`if ${thing} would die, ${EXILED} (and|. when you do,|. if you do,) ${sequel}`((which, _, deed) =>
    onlyYours((scope) => {
      const group = which(scope);
      // The death of a paper card is reported only once it has died.
      insist(group.side === 'opponents');
      mention(scope, { is: 'either', gone: true });
      deed(scope);
      return [{ kind: 'replacement', would: 'bury', group, dying: true, effects: scope.effects }];
    }),
  ),
  rule`if an opponent would lose life during your turn, (they|that player) loses? ${gained} instead`((scale) => () => [
    { kind: 'replacement', would: 'lose-life', side: 'opponents', ...scale, condition: { if: 'your-turn' } },
  ]),
);
