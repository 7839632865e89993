import type { Ability } from '../../model/ability.js';
import { isPermanentCard, type CardDef, type Color } from '../../model/card.js';
import { PLUS_ONE, type Effect } from '../../model/effect.js';
import { manaValue } from '../../model/mana.js';
import type { Condition, Filter, Group } from '../../model/selector.js';
import { cascading } from '../effects/casting.js';
import { backOf, turning } from '../effects/faces.js';
import { DAWN, setTrack, START_ENGINES } from '../effects/tracks.js';
import {
  list,
  map,
  oneOf,
  optional,
  rule,
  table,
  unlessYours,
  wordsUntil,
  type Parser,
} from '../parsing/combinators.js';
import { mana, numeral } from '../phrases/atoms.js';
import { HAS_TEN, IS_NIGHT, tracked } from '../phrases/history.js';
import { filterOf, noun } from '../phrases/nouns.js';
import {
  allOf,
  alternative,
  anyOf,
  atLeast,
  CREATURE,
  inert,
  may,
  not,
  OTHER,
  ours,
  SELF,
  selfIs,
  THIS,
  times,
  unless,
  whenever,
} from '../phrases/terms.js';
import { type Meaning, type Text } from '../scope.js';
import { shownKeyword } from './keywords.js';
import { counters, entersWith, mechanic } from './mechanics.js';
import { smallToken } from './tokens.js';

/* Keywords that are run as the Horde plays them, which for a player are their own business. */

const IT = { pick: 'it' } as const;
const KICKED: Condition = { if: 'kicked' };
export const RENOWNED: Filter = { is: 'countered', counter: 'renown' };

function upon(condition: Condition, ability: ReturnType<typeof whenever>): Ability {
  return { ...ability, condition };
}

export function cascadeOf(group: Group): Ability {
  const subject = group === THIS ? 'self' : 'it';
  return whenever('cast', group, cascading('less', { of: 'stat', stat: 'manaValue', subject }));
}

function copying(count: Extract<Effect, { do: 'copy-spell' }>['times']): Effect {
  return { do: 'copy-spell', of: IT, times: count };
}

function carriedBy(subtypes: readonly string[], colors: readonly Color[], size: number): Text {
  const token: CardDef = { ...smallToken(subtypes.join(' '), colors), subtypes, power: size, toughness: size };
  return [whenever('enters', THIS, { do: 'create', token, count: 1 }, { do: 'attach', what: IT })];
}

function atTwilight(condition: Condition, turn: Effect): Ability {
  return { kind: 'triggered', trigger: { on: 'day-night' }, condition, effects: [turn] };
}

/** The spell comes back after its other effects. */
function afterResolving(...effects: Effect[]): Ability {
  return { kind: 'spell', effects };
}

const CAST_AGAIN: Filter = anyOf({ is: 'cast-from', zone: 'exile' }, { is: 'cast-from', zone: 'graveyard' });

const REBOUND = afterResolving({
  do: 'if',
  condition: unless(selfIs(CAST_AGAIN)),
  effects: [
    { do: 'exile', what: SELF },
    { do: 'later', at: 'upkeep', own: true, effects: [{ do: 'cast', what: SELF, from: 'exile' }] },
  ],
});

const fixed: Parser<Text> = oneOf<Text>(
  table<Text>({
    cascade: [cascadeOf(THIS)],
    // It is among the turn's spells by the time that its trigger resolves.
    storm: [whenever('cast', THIS, copying({ of: 'excess', amount: { of: 'spells' }, than: 1 }))],
    rebound: [REBOUND],
    'living weapon': carriedBy(['Phyrexian', 'Germ'], ['B'], 0),
    'job select': carriedBy(['Hero'], [], 1),
    'for mirrodin !': carriedBy(['Rebel'], ['R'], 2),
    'start your engines !': [whenever('enters', THIS, START_ENGINES)],
    dethrone: [
      {
        ...whenever('attacks', THIS, counters(1)),
        when: unless({
          if: 'more',
          amount: { of: 'lives', end: 'most', side: 'all' },
          than: { of: 'player', has: 'life', whose: 'defender' },
        }),
      },
    ],
    provoke: [
      whenever(
        'attacks',
        THIS,
        may({
          do: 'impose',
          what: { pick: 'target', group: { side: 'opponents', whose: 'defender', filter: CREATURE } },
          text: 'untap, and block it if that is possible',
        }),
      ),
    ],
    exploit: [inert('exploit, which is part of its next ability')],
    enlist: [inert('enlist, since all that can attack do')],
    bargain: [alternative('bargain')],
    conspire: [alternative('conspire')],
    fuse: [alternative('fuse')],
    demonstrate: [alternative('demonstrate')],
  }),
  rule`renown ${numeral}`((count) => [
    upon(selfIs(not(RENOWNED)), whenever('hits', THIS, counters(count), counters(1, 'renown'))),
  ]),
  // It is a legal choice of target, and the one that keeps its own abilities at work.
  rule`backup ${numeral}`((count) => [whenever('enters', THIS, counters(count))]),
  rule`graft ${numeral}`((count) => [
    entersWith(count),
    // It keeps its last counter.
    upon(
      atLeast(2, { of: 'counters', counter: PLUS_ONE, subject: 'self' }),
      whenever('enters', ours(OTHER, CREATURE), counters(1, PLUS_ONE, IT), counters(-1)),
    ),
  ]),
  rule`casualty ${numeral}`(() => [alternative('casualty')]),
  rule`offspring ${mana}`((price) => [
    { kind: 'kicker', mana: price },
    upon(
      KICKED,
      whenever('enters', THIS, { do: 'copy', of: SELF, count: 1, except: { base: { power: 1, toughness: 1 } } }),
    ),
  ]),
  rule`replicate ${mana}`((price) => [
    { kind: 'kicker', mana: price },
    upon(KICKED, whenever('cast', THIS, copying(1))),
  ]),
  rule`buyback ${mana}`((price) => [
    { kind: 'kicker', mana: price },
    afterResolving({ do: 'if', condition: KICKED, effects: [{ do: 'bounce', what: SELF }] }),
  ]),
  rule`kicker ${mana} and/or ${mana}`((one, two) => [{ kind: 'kicker', mana: one + two }]),
);

const keyword: Parser<Meaning<Text>> = oneOf<Meaning<Text>>(
  map(oneOf<Text>(fixed, shownKeyword, mechanic), (text) => () => text),
  rule`devour ${numeral}`(() => () => [inert('devour, for which it sacrifices nothing')]),
  rule`gift a (card|food|treasure|tapped fish)`(() => () => [inert('a gift, which it does not promise')]),
  rule`amplify ${numeral}`((each) => ({ card }) => {
    const filter = anyOf(...card.subtypes.map((subtype): Filter => ({ is: 'subtype', subtype })));
    return [entersWith(times({ of: 'cards', zone: 'hand', filter }, each))];
  }),
  table<Meaning<Text>>({
    // It pays with as many colours as the cost has room for.
    sunburst: ({ card }) => [
      entersWith(Math.min(5, manaValue(card.cost)), card.types.includes('creature') ? PLUS_ONE : 'charge'),
    ],
    ascend: ({ card }) => {
      const blessed = setTrack('blessing', 1);
      if (!isPermanentCard(card)) return [afterResolving({ do: 'if', condition: HAS_TEN, effects: [blessed] })];
      const isNew: Condition = { if: 'all', conditions: [unless(atLeast(1, tracked('blessing'))), HAS_TEN] };
      return [upon(isNew, whenever('enters', ours(), blessed))];
    },
    daybound: (scope) => [
      { kind: 'replacement', would: 'enter', group: THIS, face: backOf(scope), condition: IS_NIGHT },
      whenever('enters', THIS, DAWN),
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

export const hordeKeywords: Parser<Meaning<Text>> = unlessYours(
  oneOf<Meaning<Text>>(
    map(list(keyword, '(,|;)'), (all) => (scope) => all.flatMap((each) => each(scope))),
    equip,
    rule`${table({ kicker: 'kicker', buyback: 'buyback', replicate: 'replicate', flashback: 'flashback' })} — ${wordsUntil(/^\.$/)}.`(
      (name) => () => [alternative(`${name} for more than mana`)],
    ),
  ),
);
