import type { Ability, AbilityOf } from '../../model/ability.js';
import { MINUS_ONE, PLUS_ONE, type Effect } from '../../model/effect.js';
import type { Amount, Filter, Subject } from '../../model/selector.js';
import { oneOf, rule, table, words, type Parser } from '../parsing/combinators.js';
import { mana, numeral } from '../phrases/atoms.js';
import {
  allOf,
  ANYTHING,
  ARTIFACT,
  atLeast,
  ATTACKERS,
  ATTACKING,
  countOf,
  CREATURE,
  may,
  not,
  OTHER,
  ours,
  RESULT,
  SELF,
  selfIs,
  THIS,
  times,
  unless,
  whenever,
} from '../phrases/terms.js';
import type { Text } from '../scope.js';
import { smallToken } from './tokens.js';

const IT: Subject = { pick: 'it' };
export const SACRIFICE: Effect = { do: 'sacrifice', what: SELF };

function pump(what: Subject, power: Amount, toughness = power): Effect {
  return { do: 'modify', what, power, toughness };
}

export function counters(count: Amount, counter = PLUS_ONE, what = SELF): Effect {
  return { do: 'counters', what, counter, count };
}

export function entersWith(count: Amount, counter = PLUS_ONE): AbilityOf<'replacement'> {
  return { kind: 'replacement', would: 'enter', group: THIS, counters: { counter, count } };
}

export function upkeep(...effects: Effect[]): AbilityOf<'triggered'> {
  return { kind: 'triggered', trigger: { on: 'step', step: 'upkeep', whose: 'you' }, effects };
}

function bearing(counter: string): Filter {
  return { is: 'countered', counter };
}

function returnsOnce(counter: string): Ability {
  const back: Effect = { do: 'reanimate', what: SELF, under: 'owner', counters: { counter, count: 1 } };
  return { ...whenever('dies', THIS, back), condition: selfIs(not(bearing(counter))) };
}

function poisoning(amount: number): AbilityOf<'triggered'> {
  return whenever('hits', THIS, { do: 'poison', who: 'defender', amount });
}

const NUMBERED: Readonly<Record<string, (n: number) => Text>> = {
  afflict: (amount) => [whenever('blocked', THIS, { do: 'lose-life', who: 'defender', amount })],
  afterlife: (count) => [
    whenever('dies', THIS, { do: 'create', token: smallToken('Spirit', ['W', 'B'], ['flying']), count }),
  ],
  annihilator: (amount) => [whenever('attacks', THIS, { do: 'edict', who: 'defender', filter: ANYTHING, amount })],
  bloodthirst: (count) => [{ ...entersWith(count), condition: { if: 'bloodied' } }],
  bushido: (n) => [whenever('blocked', THIS, pump(SELF, n)), whenever('blocks', THIS, pump(SELF, n))],
  fabricate: (count) => {
    const token = { ...smallToken('Servo', []), types: ['artifact', 'creature'] } as const;
    const modes = [
      { label: 'counters', effects: [counters(count)] },
      { label: 'Servos', effects: [{ do: 'create', token, count } as const] },
    ];
    return [whenever('enters', THIS, { do: 'modes', count: 1, modes })];
  },
  fading: (n) => [
    entersWith(n, 'fade'),
    upkeep({ do: 'if', condition: selfIs(bearing('fade')), effects: [counters(-1, 'fade')], otherwise: [SACRIFICE] }),
  ],
  mobilize: (count) => [
    whenever(
      'attacks',
      THIS,
      { do: 'create', token: smallToken('Warrior', ['R']), count, tapped: true, attacking: true },
      { do: 'later', at: 'end', effects: [{ do: 'sacrifice', what: IT }] },
    ),
  ],
  modular: (n) => [
    entersWith(n),
    whenever(
      'dies',
      THIS,
      may(
        counters({ of: 'counters', counter: PLUS_ONE, subject: 'self' }, PLUS_ONE, {
          pick: 'target',
          group: ours(ARTIFACT, CREATURE),
        }),
      ),
    ),
  ],
  poisonous: (amount) => [poisoning(amount)],
  toxic: (amount) => [{ ...poisoning(amount), static: true }],
  rampage: (n) => [
    whenever(
      'blocked',
      THIS,
      { do: 'ask', text: 'how many blockers has it beyond the first?', answer: 'number', seen: 'more blockers' },
      pump(SELF, times(RESULT, n)),
    ),
  ],
  soulshift: (max) => {
    const group = {
      ...ours({ is: 'subtype', subtype: 'Spirit' }, { is: 'stat', stat: 'manaValue', max }),
      zone: 'graveyard',
    } as const;
    return [whenever('dies', THIS, may({ do: 'bounce', what: { pick: 'target', group } }))];
  },
  vanishing: (n) => [
    entersWith(n, 'time'),
    {
      ...upkeep(counters(-1, 'time'), { do: 'if', condition: selfIs(not(bearing('time'))), effects: [SACRIFICE] }),
      condition: selfIs(bearing('time')),
    },
  ],
};

const PRICED: Readonly<Record<string, (cost: string) => Text>> = {
  'kicker|multikicker': (cost) => [{ kind: 'kicker', mana: cost }],
  flashback: (cost) => [{ kind: 'graveyard-cast', mana: cost, flashback: true }],
  echo: (cost) => [
    {
      ...upkeep({ do: 'unless', payer: 'you', toll: { pay: 'mana', mana: cost }, effects: [SACRIFICE] }),
      condition: { if: 'new' },
    },
  ],
  'cumulative upkeep': (cost) => {
    const condition = unless({ if: 'pays', mana: cost, times: { of: 'counters', counter: 'age', subject: 'self' } });
    return [upkeep(counters(1, 'age'), { do: 'if', condition, effects: [SACRIFICE] })];
  },
  squad: (cost) => [
    { kind: 'kicker', name: 'squad', mana: cost },
    { ...whenever('enters', THIS, { do: 'copy', of: SELF, count: { of: 'kicks' } }), condition: { if: 'kicked' } },
  ],
};

const BARE: Readonly<Record<string, Text>> = {
  undying: [returnsOnce(PLUS_ONE)],
  persist: [returnsOnce(MINUS_ONE)],
  'battle cry': [whenever('attacks', THIS, pump({ pick: 'each', group: ours(OTHER, ATTACKING, CREATURE) }, 1, 0))],
  decayed: ["can't block", whenever('attacks', THIS, { do: 'later', at: 'end-of-combat', effects: [SACRIFICE] })],
  evolve: [
    {
      ...whenever('enters', ours(OTHER, CREATURE), counters(1)),
      condition: {
        if: 'any',
        conditions: (['power', 'toughness'] as const).map((stat) => ({
          if: 'more',
          amount: { of: 'stat', stat, subject: 'it' },
          than: { of: 'stat', stat, subject: 'self' },
        })),
      },
    },
  ],
  exalted: [{ ...whenever('attacks', ours(CREATURE), pump(IT, 1)), when: unless(atLeast(2, ATTACKERS)) }],
  extort: [
    whenever('cast', ours(), {
      do: 'may',
      condition: { if: 'pays', mana: '{W/B}' },
      effects: [
        { do: 'lose-life', who: 'each-opponent', amount: 1 },
        { do: 'gain-life', who: 'you', amount: RESULT },
      ],
    }),
  ],
  flanking: [
    'flanking',
    whenever(
      'blocked',
      THIS,
      pump(
        {
          pick: 'each',
          group: {
            side: 'opponents',
            filter: allOf(CREATURE, { is: 'blocker' }, not({ is: 'keyword', keyword: 'flanking' })),
          },
        },
        -1,
      ),
    ),
  ],
  ingest: [whenever('hits', THIS, { do: 'exile-top', who: 'defender', amount: 1 })],
  melee: [whenever('attacks', THIS, pump(SELF, 1))],
  mentor: [
    whenever(
      'attacks',
      THIS,
      counters(1, PLUS_ONE, { pick: 'target', group: ours(ATTACKING, CREATURE, { is: 'weaker' }) }),
    ),
  ],
  myriad: [
    whenever(
      'attacks',
      THIS,
      { do: 'copy', of: SELF, count: { of: 'other-defenders' }, tapped: true, attacking: true },
      { do: 'later', at: 'end-of-combat', effects: [{ do: 'exile', what: { pick: 'it', inPlay: true } }] },
    ),
  ],
  prowess: [whenever('cast', ours(not(CREATURE)), pump(SELF, 1))],
  ravenous: [
    entersWith({ of: 'x' }),
    { ...whenever('enters', THIS, { do: 'draw', who: 'you', amount: 1 }), condition: atLeast(5, { of: 'x' }) },
  ],
  riot: [entersWith(1)],
  training: [
    {
      ...whenever('attacks', THIS, counters(1)),
      when: atLeast(1, countOf(ours(ATTACKING, CREATURE, { is: 'stronger' }))),
    },
  ],
  unleash: [
    entersWith(1),
    { kind: 'continuous', group: THIS, grant: ["can't block"], condition: selfIs(bearing(PLUS_ONE)) },
  ],
};

/** The keywords that stand for whole abilities. */
export const mechanic: Parser<Text> = oneOf(
  table(BARE),
  ...Object.entries(NUMBERED).map(([name, build]) => rule`${words(name)} ${numeral}`((_, n) => build(n))),
  ...Object.entries(PRICED).map(([name, build]) => rule`${words(name)} ${mana}`((_, cost) => build(cost))),
);
