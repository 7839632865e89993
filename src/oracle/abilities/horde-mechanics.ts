import type { Ability } from '../../model/ability.js';
import { type CardDef, type Color } from '../../model/card.js';
import { PLUS_ONE, type Effect } from '../../model/effect.js';
import type { Condition, Filter, Group } from '../../model/selector.js';
import { cascading } from '../effects/casting.js';
import { START_ENGINES } from '../effects/tracks.js';
import { oneOf, rule, table, type Parser } from '../parsing/combinators.js';
import { mana, numeral } from '../phrases/atoms.js';
import {
  alternative,
  atLeast,
  CAST_AGAIN,
  CREATURE,
  inert,
  may,
  not,
  OTHER,
  ours,
  SELF,
  selfIs,
  THIS,
  unless,
  whenever,
} from '../phrases/terms.js';
import type { Text } from '../scope.js';
import { counters, entersWith } from './mechanics.js';
import { smallToken } from './tokens.js';

/* Keywords that stand for whole abilities, as the Horde plays them. */

const IT = { pick: 'it' } as const;
const KICKED: Condition = { if: 'kicked' };
export const RENOWNED: Filter = { is: 'marked', mark: 'renowned' };
const GAIN_RENOWN: Effect = { do: 'modify', what: SELF, mark: 'renowned', until: 'forever' };

export function upon(condition: Condition, ability: ReturnType<typeof whenever>): Ability {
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

/** The spell comes back after its other effects. */
export function afterResolving(...effects: Effect[]): Ability {
  return { kind: 'spell', effects };
}

export const BUYBACK = afterResolving({ do: 'if', condition: KICKED, effects: [{ do: 'bounce', what: SELF }] });

const REBOUND = afterResolving({
  do: 'if',
  condition: unless(selfIs(CAST_AGAIN)),
  effects: [
    { do: 'exile', what: SELF },
    { do: 'later', at: 'upkeep', own: true, effects: [may({ do: 'cast', what: SELF, from: 'exile', free: true })] },
  ],
});

export const hordeMechanic: Parser<Text> = oneOf<Text>(
  table<Text>({
    cascade: [cascadeOf(THIS)],
    // It is among the turn's spells by the time that its trigger resolves.
    storm: [whenever('cast', THIS, copying({ of: 'excess', amount: { of: 'spells', anyones: true }, than: 1 }))],
    rebound: [REBOUND],
    'living weapon': carriedBy(['Phyrexian', 'Germ'], ['B'], 0),
    'job select': carriedBy(['Hero'], [], 1),
    'for mirrodin !': carriedBy(['Rebel'], ['R'], 2),
    'start your engines !': [{ ...whenever('enters', THIS, START_ENGINES), static: true }],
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
          text: 'untap, and block this attacker if that is possible',
        }),
      ),
    ],
    exploit: [inert('exploit, which is part of its next ability')],
    enlist: [inert('enlist, since all that can attack do')],
    increment: [
      upon(
        {
          if: 'any',
          conditions: (['power', 'toughness'] as const).map((stat) => ({
            if: 'more',
            amount: { of: 'spent', subject: 'it' },
            than: { of: 'stat', stat, subject: 'self' },
          })),
        },
        whenever('cast', ours(), counters(1)),
      ),
    ],
    banding: [{ kind: 'unread', text: 'Banding', after: 'a band' }],
    bargain: [alternative('bargain')],
    conspire: [alternative('conspire')],
    fuse: [alternative('fuse')],
    demonstrate: [alternative('demonstrate')],
  }),
  rule`renown ${numeral}`((count) => [
    upon(selfIs(not(RENOWNED)), whenever('hits', THIS, counters(count), GAIN_RENOWN)),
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
    { kind: 'kicker', name: 'offspring', mana: price },
    upon(
      KICKED,
      whenever('enters', THIS, { do: 'copy', of: SELF, count: 1, except: { base: { power: 1, toughness: 1 } } }),
    ),
  ]),
  rule`replicate ${mana}`((price) => [
    { kind: 'kicker', name: 'replicate', mana: price },
    upon(KICKED, whenever('cast', THIS, copying(1))),
  ]),
  rule`buyback ${mana}`((price) => [{ kind: 'kicker', name: 'buyback', mana: price }, BUYBACK]),
  rule`kicker ${mana} and/or ${mana}`((one, two) => [{ kind: 'kicker', mana: one + two, twice: true }]),
);
