import { COLORS, isPermanentCard } from '../../model/card.js';
import { manaValue } from '../../model/mana.js';
import type { Amount, Condition, Filter } from '../../model/selector.js';
import { DAY, HORDE_REIGNS, MAX_SPEED, NIGHT, type Doing, type Track } from '../../model/tracks.js';
import { map, oneOf, optional, rule, table, unlessYours, type Parser } from '../parsing/combinators.js';
import { refuse, type Meaning } from '../scope.js';
import { numeral } from './atoms.js';
import { filterOf, noun, type Noun } from './nouns.js';
import { ANYTHING, anyOf, atLeast, countOf, ours, selfIs, unless } from './terms.js';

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
const NO_SPELLS = unless(atLeast(1, { of: 'last-spells' }));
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

/** What follows "the number of" or "for each". */
export const ownCount: Parser<Meaning<Amount>> = unlessYours(
  oneOf<Meaning<Amount>>(
    map(
      table<Amount>({
        "cards? (you've|you have) drawn this turn": done('drawn'),
        "cards? you've (discarded|cycled or discarded) this turn": done('discarded'),
        'creatures? that entered the battlefield under your control this turn': done('entered'),
        "permanents? you've sacrificed this turn": done('sacrificed'),
        'experience counters? you have': tracked('experience'),
        '{e} you have': tracked('energy'),
        'cards? in your library': { of: 'cards', zone: 'library', filter: ANYTHING },
      }),
      (amount) => () => amount,
    ),
    // It pays with as many colours as the cost has room for.
    rule`colors? of mana spent to cast it|~`(
      () =>
        ({ card }) =>
          Math.min(COLORS.length, manaValue(card.cost.replaceAll('{X}', ''))),
    ),
    rule`${noun} in your hand`((phrase) => cardsIn('hand', phrase)),
    rule`${noun} you own in exile`((phrase) => cardsIn('exile', phrase)),
    rule`${noun} you've cast this turn`(spellsCast),
  ),
);

const least = oneOf(
  rule`${numeral} or more`((count) => count),
  table({ 'a|an': 1 }),
);

/** The card itself is among them if it came this turn. */
function anotherEntered(): Condition {
  const came: Condition = { if: 'cast' };
  return {
    if: 'any',
    conditions: [atLeast(2, done('entered')), { if: 'all', conditions: [unless(came), atLeast(1, done('entered'))] }],
  };
}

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
  rule`an opponent has ${least} poison counters?`((count) =>
    atLeast(count, { of: 'player', has: 'poison', whose: 'defender' }),
  ),
  rule`(~|it) was cast ${castFrom}`(selfIs),
  rule`you cast ~|it ${castFrom}`(selfIs),
  table<Condition>({
    '(another creature entered the battlefield under your control|you had another creature enter the battlefield under your control) this turn':
      anotherEntered(),
    'a permanent (left the battlefield under your control|you controlled left the battlefield) this turn': atLeast(
      1,
      done('left'),
    ),
    'an opponent is poisoned': atLeast(1, { of: 'player', has: 'poison', whose: 'defender' }),
    'no spells were cast last turn': NO_SPELLS,
    'a player cast two or more spells last turn': atLeast(2, { of: 'last-spells' }),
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
    rule`(you've|you) cast ${least} ${noun} this turn`(
      (count, phrase) => (scope) => atLeast(count, spellsCast(phrase)(scope)),
    ),
    // The card itself has been counted by the time that it resolves.
    rule`(you've|you) cast another spell this turn`(
      () =>
        ({ home, card }) =>
          home === 'stack' && isPermanentCard(card) ? refuse() : atLeast(2, { of: 'spells' }),
    ),
  ),
);
