import type { Amount, Comparison, Filter, Group, Side, Stat, WhichPlayer } from '../../model/selector.js';
import {
  flag,
  list,
  map,
  oneOf,
  optional,
  peek,
  rule,
  series,
  table,
  unlessYours,
  words,
  type Parser,
} from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { forHorde, forPlayers, insist, refuse, type Meaning, type Scope } from '../scope.js';
import { adjective, BLOCKING, kind } from './adjectives.js';
import { color, counterKind, numeral, plainKeyword, properName, stat } from './atoms.js';
import { ofChosen } from './choices.js';
import { known, seen, someones, whose } from './references.js';
import { allOf, anyOf, ATTACKING, CREATURE, not } from './terms.js';

/** What follows a noun and narrows it: "you control", "with flying". */
export interface Qualifier {
  readonly filter?: Meaning<Filter>;
  readonly side?: Meaning<Side>;
  readonly whose?: Meaning<Group['whose']>;
  readonly zone?: 'graveyard';
  readonly creaturesOnly?: boolean;
}

function testing(filter: Filter, creaturesOnly = false): Qualifier {
  return { filter: () => filter, creaturesOnly };
}

const thatPlayers: Qualifier = {
  whose: ({ player }) => (player === 'each-opponent' || player === 'you' ? undefined : 'that-player'),
  side({ player, targeted, helps }) {
    if (player === 'you') return player;
    insist(player && player !== 'each-player' && player !== 'active' && !targeted?.helped && !helps);
    return 'opponents';
  },
};

function heldBy(holder: Meaning<WhichPlayer | 'you'>): Qualifier {
  return {
    side(scope) {
      const who = holder(scope);
      return who === 'you' ? who : who === 'target-opponent' || who === 'defender' ? 'opponents' : 'all';
    },
    whose(scope) {
      const who = holder(scope);
      return who === 'you' ? undefined : who;
    },
  };
}

function likeIt(is: 'kin' | 'namesake'): Qualifier {
  return { filter: ({ it }) => (it.is === 'ours' || (it.is === 'theirs' && is === 'namesake') ? { is } : refuse()) };
}

/** A rule set may give every creature haste without the keyword. */
const ownKeyword = map(plainKeyword, (keyword) => (keyword === 'haste' ? undefined : keyword));

const keywords = map(series(ownKeyword, 'or'), (all) =>
  anyOf(...all.map((keyword): Filter => ({ is: 'keyword', keyword }))),
);

const stats = oneOf<readonly Stat[]>(
  map(stat, (one) => [one]),
  table({ 'power or toughness': ['power', 'toughness'] }),
);

export const comparison = table<Comparison>({
  'less than': 'less',
  'less than or equal to': 'at-most',
  'equal to': 'equal',
  'greater than or equal to': 'at-least',
  'greater than': 'more',
});

const bound = optional(table<Comparison>({ 'or less': 'at-most', 'or greater|more': 'at-least' }), 'equal' as const);

/** The effect's own pick is not yet "it", so only a named object's numbers will do. */
const measure = oneOf<Meaning<Amount>>(
  map(
    rule`${whose} ${stat}`((subject, which): Meaning<Amount> => (scope) => ({
      of: 'stat',
      stat: which,
      ...subject(scope),
    })),
    (meaning, [first]) => (first === 'its' ? undefined : meaning),
  ),
  map(
    rule`the number of ${counterKind} counters on ${known}`((counter, subject): Meaning<Amount> => (scope) => ({
      of: 'counters',
      counter,
      ...subject(scope),
    })),
    (meaning, tokens) => (tokens.at(-1) === '~' ? meaning : undefined),
  ),
);

function comparing(which: Stat, how: Comparison, value: Meaning<Amount>): Qualifier {
  return {
    filter: (scope) => ({ is: 'compared', stat: which, how, amount: value(scope) }),
    creaturesOnly: which !== 'manaValue',
  };
}

function ranging(which: readonly Stat[], min: number | undefined, max: number | undefined): Qualifier {
  const range = { ...(min !== undefined && { min }), ...(max !== undefined && { max }) };
  return testing(
    anyOf(...which.map((each): Filter => ({ is: 'stat', stat: each, ...range }))),
    !which.includes('manaValue'),
  );
}

/** What follows "that is". */
const description = oneOf<Filter>(
  adjective,
  rule`[a|an] ${series(kind, '(or|and/or)')}`((kinds) => anyOf(...kinds)),
  table<Filter>({
    'tokens?': { is: 'token' },
    'a token': { is: 'token' },
    enchanted: { is: 'wearing', subtype: 'Aura' },
    equipped: { is: 'wearing', subtype: 'Equipment' },
  }),
);

/** "With power at least your life total", given the amounts that a player's card may compare with. */
export function measuredLimit(amount: Parser<Meaning<Amount>>): Parser<Qualifier> {
  // The effect's own pick is not yet "it".
  const named = map(amount, (value, tokens) =>
    tokens.some((word) => /^(its?|their|that)$/.test(word)) ? undefined : value,
  );
  return oneOf(
    rule`with ${stat} ${comparison} ${named}`((which, how, value) => comparing(which, how, value)),
    rule`with the greatest ${stat} among creatures on the battlefield`((which) =>
      comparing(
        which,
        'at-least',
        forPlayers(() => ({ of: 'greatest', stat: which, group: { side: 'all', filter: CREATURE } })),
      ),
    ),
  );
}

/** "With mana value at most the number of lands you control", given what such a count is. */
export function countedLimit(count: Parser<Meaning<Amount>>): Parser<Qualifier> {
  return rule`with ${stat} ${comparison} the number of ${count}`(comparing);
}

/** What the bot keeps no record of, though the table has seen it. */
const UNRECORDED = oneOf<unknown>(
  words('that (dealt damage|dealt damage to you|entered|blocked|attacked|attacked or blocked|attacked you) this turn'),
  words('that entered since your last turn ended'),
  rule`that blocked or was blocked by a|an ${optional(adjective, undefined)} ${kind} this turn`(() => true),
);

/** What would go on describing an exception, and could be taken for a test of the whole group. */
const NARROWS_EXCEPTION = /^(and|,|you|your|an|they|with|without|that|that's|named|target|defending)$/;

export const qualifier: Parser<Qualifier> = oneOf<Qualifier>(
  table<Qualifier>({
    'you control': { side: () => 'you' },
    "(you don't control|an opponent controls|your opponents control)": { side: () => 'opponents' },
    'target player controls': { side: () => 'all', whose: () => 'target-player' },
    'target opponent controls': { side: () => 'opponents', whose: () => 'target-opponent' },
    'defending player controls': { side: ({ combat }) => (combat ? 'opponents' : refuse()), whose: () => 'defender' },
    "(that player controls|they control|that opponent controls|that player or that planeswalker's controller controls)":
      thatPlayers,
    'its controller controls': {
      side: forPlayers(() => 'all'),
      whose: ({ that }) => (that.is === 'theirs' ? 'its-controller' : refuse()),
    },
    'attached to (it|that creature)': {
      filter: ({ it, that, card }) =>
        that.is === 'theirs' && !that.gone
          ? { is: 'on-it' }
          : it.is === 'self' && that.is !== 'foes' && !card.yours
            ? { is: 'on-self' }
            : refuse(),
      side: ({ it, that }) => (it.is === 'self' && that.is !== 'theirs' ? 'you' : 'all'),
    },
    'attached to ~': { filter: forHorde(() => ({ is: 'on-self' })), side: () => 'you' },
    '(your team controls|you own|you both own and control|you own and control)': { side: forHorde(() => 'you') },
    'with lesser power': {
      filter: forHorde(({ it }) =>
        it.is === 'self'
          ? { is: 'compared', stat: 'power', how: 'less', amount: { of: 'stat', stat: 'power', subject: 'self' } }
          : refuse(),
      ),
    },
    'with lesser mana value': {
      filter: forHorde((scope) => ({
        is: 'compared',
        stat: 'manaValue',
        how: 'less',
        amount: { of: 'stat', stat: 'manaValue', ...seen(scope.it) },
      })),
    },
    'attached to (a creature|creatures)': { filter: () => ({ is: 'worn' }) },
    "that's attacking or blocking": { filter: forPlayers(() => anyOf(ATTACKING, BLOCKING)) },
    'except for commanders': { filter: forPlayers(() => not({ is: 'told', text: 'commanders' })) },
    'put into a graveyard this way': {
      side: forPlayers(({ effects }) => (effects.at(-1)?.do === 'destroy' ? 'all' : refuse())),
      filter: () => ({ is: 'it' }),
      zone: 'graveyard',
    },
    'on the battlefield': { side: () => 'all' },
    'in|from your graveyard': { side: () => 'you', zone: 'graveyard' },
    'in|from (a graveyard|all graveyards|graveyards)': { side: () => 'all', zone: 'graveyard' },
    "in|from (an opponent's graveyard|your opponents' graveyards)": { side: () => 'opponents', zone: 'graveyard' },
    'from a single graveyard': { side: () => 'all', whose: () => 'target-player', zone: 'graveyard' },
    'in each graveyard': { side: () => 'all', zone: 'graveyard' },
    'other than ~': testing(not({ is: 'self' })),
    'not named ~': { filter: ({ card }) => not({ is: 'named', name: card.name }) },
    'with no counters on it|them': testing(not({ is: 'countered' })),
    'with [an] odd mana values?': testing({ is: 'odd' }),
    'with [an] even mana values?': testing({ is: 'even' }),
    "[that's|that are] attacking you": { filter: () => ({ is: 'incoming' }), creaturesOnly: true },
    "[that's|that are] attacking you (or a planeswalker|or planeswalkers|and/or planeswalkers) you control": {
      filter: () => ({ is: 'incoming', walkers: true }),
    },
    'named ~': { filter: ({ card }) => ({ is: 'named', name: card.name }) },
    "(that's|that are) one or more colors": testing(not({ is: 'colorless' })),
    '(with|that has) (a counter|counters|one or more counters) on it|them': testing({ is: 'countered' }),
    'that shares (a|at least one) creature type with it': likeIt('kin'),
    'with the same name as that creature|permanent': likeIt('namesake'),
    '[that was|that were] dealt damage this turn': testing({ is: 'damaged' }),
    '(blocking ~|blocking it)': {
      filter: () => ({ is: 'blocker' }),
      side: ({ combat }) => (combat ? 'opponents' : refuse()),
    },
  }),
  unlessYours(
    oneOf<Qualifier>(
      table<Qualifier>({
        'with no abilities': testing({ is: 'plain' }, true),
        'with mana value of (the chosen|that) quality': { filter: ({ parity }) => parity ?? refuse() },
        'in your graveyard destroyed this way': {
          side: () => 'you',
          zone: 'graveyard',
          filter: ({ effects }) => (effects.at(-1)?.do === 'destroy' ? { is: 'it' } : refuse()),
        },
      }),
      rule`(that's|that is|that are) both ${color} and ${color}`((...both) =>
        testing(allOf(...both.map((each): Filter => ({ is: 'color', color: each })))),
      ),
      rule`(that's|that is) a|an ${kind} or a|an ${kind}`((one, two) => testing(anyOf(one, two))),
      // The list runs to its end, so that its last kind is not taken for a second noun.
      rule`except for ${series(oneOf(kind, table<Filter>({ tokens: { is: 'token' } })), 'and')} ${peek}`(
        (kinds, next) => (NARROWS_EXCEPTION.test(next) ? undefined : testing(not(anyOf(...kinds)))),
      ),
    ),
  ),
  map(UNRECORDED, (_, tokens) => ({
    // The Horde's target is one of the players' cards, and theirs to pick.
    filter: ({ card }: Scope): Filter => {
      const text = untokenize(tokens);
      if (card.yours) return { is: 'vouched', text };
      const done = (['entered', 'attacked'] as const).find((each) => text === `that ${each} this turn`);
      return tokens.includes('you')
        ? refuse()
        : { is: 'told', text: text.replace('your', "the Horde's"), ...(done && { done }) };
    },
  })),
  rule`named ${list(properName, ',')}`((parts) => ({
    filter: forHorde((): Filter => ({ is: 'named', name: parts.join(', ') })),
  })),
  rule`with total power and toughness ${numeral} or less`((max) => testing({ is: 'bulk', max }, true)),
  rule`in|from ${someones} graveyard`((holder) => ({ ...heldBy(holder), zone: 'graveyard' })),
  map(ofChosen, (filter) => ({ filter })),
  rule`(that aren't|that isn't|not) ${ofChosen}`((chosen) => ({ filter: (scope: Scope) => not(chosen(scope)) })),
  rule`with ${keywords}`((filter) => testing(filter, true)),
  rule`without ${keywords}`((filter) => testing(not(filter), true)),
  rule`(that's|that is|that are) ${flag('not')} ${description}`((negated, filter) =>
    testing(negated ? not(filter) : filter),
  ),
  rule`that isn't|aren't ${description}`((filter) => testing(not(filter))),
  rule`without [a|an] ${counterKind} counters? on it|them`((counter) => testing(not({ is: 'countered', counter }))),
  rule`(with|that has) [a|an|one or more] ${counterKind} counters? on it|them`((counter) =>
    testing({ is: 'countered', counter }),
  ),
  rule`[each] with ${stats} ${numeral} ${bound}`((which, value, how) =>
    ranging(which, how === 'at-most' ? undefined : value, how === 'at-least' ? undefined : value),
  ),
  rule`with ${stats} less than ${numeral}`((which, value) => ranging(which, undefined, value - 1)),
  rule`with ${stats} greater than ${numeral}`((which, value) => ranging(which, value + 1, undefined)),
  rule`with ${stat} x ${bound}`((which, how) => comparing(which, how, (scope) => (scope.x ?? refuse)(scope))),
  rule`with ${stat} ${comparison} ${measure}`(comparing),
);
