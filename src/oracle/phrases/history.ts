import { isPermanentCard } from '../../model/card.js';
import { manaValue } from '../../model/mana.js';
import type { Amount, Condition, Filter } from '../../model/selector.js';
import { DAY, HORDE_REIGNS, MAX_SPEED, NIGHT, type Doing, type Track } from '../../model/tracks.js';
import { hasTest } from '../../model/walk.js';
import { lazy, map, oneOf, optional, rule, table, unlessYours, type Parser } from '../parsing/combinators.js';
import { insist, refuse, type Meaning } from '../scope.js';
import { color, numeral, subtype, symbols } from './atoms.js';
import { another, filterOf, noun, type Noun } from './nouns.js';
import { ANYTHING, CREATURE, LAND, allOf, anyOf, atLeast, countOf, not, ours, selfIs, unless } from './terms.js';

/* What the bot keeps of the Horde's own game: its turn so far, its hidden zones, and the numbers that cards give it. */

export function tracked(track: Track): Amount {
  return { of: 'track', track };
}

function done(doing: Doing): Amount {
  return { of: 'done', doing };
}

export const IS_NIGHT = atLeast(NIGHT, tracked('daylight'));
export const IS_MONARCH = atLeast(HORDE_REIGNS, tracked('monarch'));
export const AT_MAX_SPEED = atLeast(MAX_SPEED, tracked('speed'));
export const HAS_TEN = atLeast(10, countOf(ours()));
const IS_DAY: Condition = { if: 'all', conditions: [atLeast(DAY, tracked('daylight')), unless(IS_NIGHT)] };
/** The bot has counted the Horde's own turn, and asks about the players'. */
function lastTurn(its: Condition, theirs: string): Condition {
  return {
    if: 'any',
    conditions: [its, { if: 'all', conditions: [{ if: 'your-turn' }, { if: 'told', text: theirs }] }],
  };
}

const NO_SPELLS = lastTurn(unless(atLeast(1, { of: 'last-spells' })), 'nobody cast a spell last turn');
const TWO_SPELLS = lastTurn(atLeast(2, { of: 'last-spells' }), 'one player cast at least two spells last turn');
const FROM_GRAVEYARD: Filter = { is: 'cast-from', zone: 'graveyard' };
const FROM_EXILE: Filter = { is: 'cast-from', zone: 'exile' };

export const castFrom: Parser<Filter> = table<Filter>({
  'from your|a graveyard': FROM_GRAVEYARD,
  'from exile': FROM_EXILE,
  'from anywhere other than your hand': anyOf(FROM_GRAVEYARD, FROM_EXILE),
});

function cardsIn(zone: 'hand' | 'exile' | 'library', phrase: Noun): Meaning<Amount> {
  return (scope) => ({ of: 'cards', zone, filter: filterOf(phrase, scope, 'card') });
}

function spellsCast(phrase: Noun): Meaning<Amount> {
  return (scope) => ({ of: 'cast', filter: filterOf(phrase, scope, 'spell') });
}

const PARTY: Amount = { of: 'variety', among: 'party', group: ours(CREATURE) };
const GAINED: Amount = { of: 'gained', side: 'you' };
const LOST_LIFE: Amount = { of: 'lost', side: 'you' };
const DESCENTS: Amount = {
  of: 'done',
  doing: 'buried',
  filter: not(anyOf({ is: 'token' }, { is: 'type', type: 'instant' }, { is: 'type', type: 'sorcery' })),
};

/** Those of its own that it has happened to this turn. They are judged as printed, so nothing that changes may be tested. */
function doneTo(doing: Doing, phrase: Noun): Meaning<Amount> {
  return (scope) => {
    insist(!phrase.zone && (phrase.side?.(scope) ?? 'you') === 'you' && phrase.head !== 'spell');
    const filter = filterOf({ ...phrase, side: undefined }, scope, phrase.head);
    insist(!hasTest(filter, ({ is }) => !PRINTED.includes(is)));
    return { of: 'done', doing, filter: phrase.head === 'card' ? allOf(filter, not({ is: 'token' })) : filter };
  };
}

const PRINTED: readonly Filter['is'][] = [
  'type',
  'subtype',
  'color',
  'token',
  'legendary',
  'named',
  'self',
  'colorless',
  'multicolored',
];

const happened = table<Doing>({
  '(entered|enter) [the battlefield] under your control': 'entered',
  '(died under your control|you controlled that died)': 'died',
  '[was|were] put into your graveyard from the battlefield': 'died',
  '[was|were] put into your graveyard from anywhere': 'buried',
  '(left the battlefield under your control|you controlled left the battlefield)': 'left',
  'left your graveyard': 'unburied',
});

const did = table<Doing>({
  sacrificed: 'sacrificed',
  discarded: 'discarded',
  'attacked with': 'attacked',
  created: 'created',
});

/** Only tokens are created. */
function didTo(doing: Doing, phrase: Noun): Meaning<Amount> | undefined {
  return doing === 'created' && !/tokens?$/.test(phrase.text) ? undefined : doneTo(doing, phrase);
}

/** Each spell counts as paid in full, and a card that was not cast as paid with nothing. */
export const manaSpent: Parser<Meaning<Amount>> = unlessYours(
  rule`the amount of mana spent to cast ${lazy(() => spell)}`((amount) => amount),
);

const spell = table<Meaning<Amount>>({
  '(that spell|it)': ({ spell: cast }) => (cast ? { of: 'spent', subject: 'it', name: 'trigger' } : refuse()),
  '(~|it)': ({ card, it }) => (it.is === 'self' || !isPermanentCard(card) ? { of: 'paid' } : refuse()),
});

/** It pays with whatever colours help it, as far as the cost has room for them. */
function paidWith(colors: readonly string[]): Meaning<Condition> {
  return ({ card }) => {
    const bound = (card.cost.match(/\{[^}]*\}/g) ?? []).filter(
      (each) => /[WUBRG]/.test(each) && !colors.some((one) => each.includes(one)),
    );
    return manaValue(card.cost) - bound.length >= colors.length ? atLeast(colors.length, { of: 'paid' }) : refuse();
  };
}

/** What follows "the number of" or "for each". */
export const ownCount: Parser<Meaning<Amount>> = unlessYours(
  oneOf<Meaning<Amount>>(
    map(
      table<Amount>({
        "cards? (you've|you have) drawn this turn": done('drawn'),
        "cards? you've (discarded|cycled or discarded) this turn": done('discarded'),
        'creatures? that entered the battlefield under your control this turn': done('entered'),
        "permanents? you've sacrificed this turn": done('sacrificed'),
        'creatures? in your party': PARTY,
        'basic land types? among lands you control': { of: 'variety', among: 'domain', group: ours(LAND) },
        'times? you descended this turn': DESCENTS,
        'experience counters? you have': tracked('experience'),
        '{e} you have': tracked('energy'),
        'cards? in your library': { of: 'cards', zone: 'library', filter: ANYTHING },
      }),
      (amount) => () => amount,
    ),
    rule`colors? of mana spent to cast it|~`(() => () => ({ of: 'paid', colors: true })),
    rule`${noun} [that|you had] ${happened} this turn`((phrase, doing) => doneTo(doing, phrase)),
    rule`${noun} (you|you've) ${did} this turn`((phrase, doing) => didTo(doing, phrase)),
    rule`${color} mana symbols? in the mana costs of permanents you control`((letter) => () => ({
      of: 'devotion',
      color: letter,
    })),
    // "And" adds up the two zones, and what follows them is about both.
    rule`${noun} you own in exile and in your graveyard ${optional(
      rule`that are ${subtype} or are named ~`((name) => name),
      undefined,
    )}`((phrase, name) => (scope) => {
      const kin =
        name === undefined ? [] : [anyOf({ is: 'subtype', subtype: name }, { is: 'named', name: scope.card.name })];
      const filter = allOf(filterOf(phrase, scope, 'card'), ...kin);
      return {
        of: 'sum',
        amounts: [{ of: 'cards', zone: 'exile', filter }, countOf({ ...ours(filter), zone: 'graveyard' })],
      };
    }),
    rule`${noun} in your hand`((phrase) => cardsIn('hand', phrase)),
    rule`${noun} you own in exile`((phrase) => cardsIn('exile', phrase)),
    rule`${noun} you've cast this turn`(spellsCast),
  ),
);

const least = oneOf(
  rule`${numeral} or more`((count) => count),
  table({ 'a|an': 1 }),
);

const several = oneOf<readonly [number, Noun]>(
  rule`${least} ${noun}`((count, phrase) => [count, phrase] as const),
  rule`another ${noun}`((phrase) => [1, another(phrase)] as const),
);

const fixed: Parser<Condition> = oneOf<Condition>(
  rule`(you've drawn|you drew|you have drawn) ${least} cards? this turn`((count) => atLeast(count, done('drawn'))),
  rule`(you've|you) (discarded|cycled or discarded) ${least} cards? this turn`((count) =>
    atLeast(count, done('discarded')),
  ),
  rule`(you've|you) sacrificed ${least} permanents? this turn`((count) => atLeast(count, done('sacrificed'))),
  rule`${least} creatures? entered the battlefield under your control this turn`((count) =>
    atLeast(count, done('entered')),
  ),
  rule`${least} cards? left your graveyard this turn`((count) => atLeast(count, done('unburied'))),
  rule`an opponent lost ${optional(least, 1)} life this turn`((count) =>
    atLeast(count, { of: 'lost', side: 'opponents' }),
  ),
  rule`you have ${least} {e}`((count) => atLeast(count, tracked('energy'))),
  rule`you've cast ${least} spells? this turn`((count) => atLeast(count, { of: 'spells' })),
  rule`you have ${least} cards in your library`((count) =>
    atLeast(count, { of: 'cards', zone: 'library', filter: ANYTHING }),
  ),
  rule`an opponent has ${least} poison counters?`((count) => atLeast(count, { of: 'most-poison' })),
  table<Condition>({
    'you have a full party': atLeast(4, PARTY),
    'you descended this turn': atLeast(1, DESCENTS),
    "you've drawn more than one card this turn": atLeast(2, done('drawn')),
    "(you|you've) gained or lost life this turn": atLeast(1, { of: 'sum', amounts: [GAINED, LOST_LIFE] }),
    "(you|you've) gained and lost life this turn": {
      if: 'all',
      conditions: [atLeast(1, GAINED), atLeast(1, LOST_LIFE)],
    },
    "you didn't lose life this turn": unless(atLeast(1, LOST_LIFE)),
    "you didn't play a card from exile this turn": unless(
      atLeast(1, { of: 'done', doing: 'exile-played', filter: ANYTHING }),
    ),
    "you didn't play a land this turn": unless(atLeast(1, { of: 'done', doing: 'entered', filter: LAND })),
    'you had a card in hand': atLeast(1, { of: 'hand' }),
    'a permanent (left the battlefield under your control|you controlled left the battlefield) this turn': atLeast(
      1,
      done('left'),
    ),
    'an opponent is poisoned': atLeast(1, { of: 'player', has: 'poison', whose: 'defender' }),
    'no spells were cast last turn': NO_SPELLS,
    "it's night": IS_NIGHT,
    "it's day": IS_DAY,
    "it's neither day nor night": unless(atLeast(DAY, tracked('daylight'))),
    "you're the monarch": IS_MONARCH,
    'you have max speed': AT_MAX_SPEED,
    "you have the city's blessing": { if: 'any', conditions: [atLeast(1, tracked('blessing')), HAS_TEN] },
    "it's the first combat phase of the turn": unless({ if: 'extra-combat' }),
    "you haven't cast a spell [from your hand] this turn": unless(atLeast(1, { of: 'spells' })),
    "you didn't cast a spell this turn": unless(atLeast(1, { of: 'spells' })),
    "you didn't attack with a creature this turn": unless({ if: 'attacked' }),
  }),
);

export const ownFact: Parser<Meaning<Condition>> = unlessYours(
  oneOf<Meaning<Condition>>(
    map(fixed, (condition) => () => condition),
    rule`${table({ '(~ was cast|you cast ~)': true, '(it was cast|you cast it)': false })} ${castFrom}`(
      (named, filter) =>
        ({ it }) =>
          !named && it.is === 'ours' ? { if: 'matches', subject: 'it', filter } : selfIs(filter),
    ),
    rule`a player cast two or more spells last turn`(() => () => TWO_SPELLS),
    rule`(you've|you) cast ${least} ${noun} this turn`(
      (count, phrase) => (scope) => atLeast(count, spellsCast(phrase)(scope)),
    ),
    rule`[you had] ${several} ${happened} this turn`(
      ([count, phrase], doing) =>
        (scope) =>
          atLeast(count, doneTo(doing, phrase)(scope)),
    ),
    rule`(you|you've) ${did} ${several} this turn`((doing, [count, phrase]) => {
      const amount = didTo(doing, phrase);
      return amount && ((scope) => atLeast(count, amount(scope)));
    }),
    rule`${table({ '~': true, it: false })} entered [the battlefield] this turn`(
      (named) =>
        ({ it }) =>
          named || it.is === 'self' ? { if: 'entered' } : refuse(),
    ),
    rule`you control ${numeral} or more ${noun} with different ${table({ powers: 'power', names: 'names' })}`(
      (count, phrase, among) => (scope) => {
        insist(!scope.standing || among === 'names');
        return atLeast(count, { of: 'variety', among, group: ours(filterOf(phrase, scope, 'permanent')) });
      },
    ),
    rule`${oneOf(
      least,
      rule`at least ${numeral}`((count) => count),
    )} mana was spent to cast ${spell}`((count, amount) => (scope) => atLeast(count, amount(scope))),
    rule`${symbols} was spent to cast ~|it`((pips) =>
      /^(\{[WUBRG]\})+$/.test(pips) ? paidWith(pips.match(/\w/g) ?? []) : undefined,
    ),
    rule`at least ${numeral} ${color} mana was spent to cast ~|it`((count, letter) =>
      paidWith(new Array<string>(count).fill(letter)),
    ),
    rule`(you've|you) cast another ${noun} this turn`((phrase) => (scope) => {
      // An instant or sorcery of that colour has been counted itself.
      const filter = filterOf(phrase, scope, 'spell');
      insist(!isPermanentCard(scope.card) && filter.is === 'color' && scope.card.colors.includes(filter.color));
      return atLeast(2, { of: 'cast', filter });
    }),
    // The card itself has been counted by the time that it resolves.
    rule`(you've|you) cast another spell this turn`(
      () =>
        ({ home, card }) =>
          home === 'stack' && isPermanentCard(card) ? refuse() : atLeast(2, { of: 'spells' }),
    ),
  ),
);
