import type { Ability } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import type { Amount } from '../../model/selector.js';
import { DAY, HORDE_REIGNS, NIGHT, PLAYERS_REIGN, type Track } from '../../model/tracks.js';
import { oneOf, optional, rule, table, token, unlessYours, wordsUntil, type Parser } from '../parsing/combinators.js';
import { forEach, formula, measured, quantity, scaled, type Quantity } from '../phrases/amounts.js';
import { symbols } from '../phrases/atoms.js';
import { AT_MAX_SPEED, IS_MONARCH, tracked } from '../phrases/history.js';
import { atLeast, CREATURE, ours, unless } from '../phrases/terms.js';
import { doing, emit, type Deed } from '../scope.js';

/* What cards give to the Horde itself, and mana, which it never keeps. */

export function setTrack(track: Track, amount: number): Effect {
  return { do: 'track', track, amount, set: true };
}

export function addTo(track: Track, amount: Amount): Effect {
  return { do: 'track', track, amount };
}

/** The rules that go with a track are an emblem, which the Horde gets as the track begins. */
function beginning(track: Track, name: string, abilities: readonly Ability[], ...more: Effect[]): Effect {
  const card = { name, cost: '', types: [], subtypes: [], colors: [], keywords: [], abilities };
  return {
    do: 'if',
    condition: unless(atLeast(1, tracked(track))),
    effects: [{ do: 'emblem', card, until: 'forever' }, ...more],
  };
}

/** CR 702.179 */
export const START_ENGINES = beginning(
  'speed',
  'Speed',
  [
    {
      kind: 'triggered',
      trigger: { on: 'loses-life', whose: 'opponents' },
      when: { if: 'your-turn' },
      condition: unless(AT_MAX_SPEED),
      oncePerTurn: true,
      effects: [addTo('speed', 1)],
    },
  ],
  setTrack('speed', 1),
);

/** CR 724 */
const CROWNING = beginning('monarch', 'The monarch', [
  {
    kind: 'triggered',
    trigger: { on: 'step', step: 'end', whose: 'you' },
    condition: IS_MONARCH,
    effects: [{ do: 'draw', who: 'you', amount: 1 }],
  },
  {
    kind: 'triggered',
    trigger: { on: 'hits', group: { side: 'opponents', filter: CREATURE }, together: true },
    condition: IS_MONARCH,
    effects: [setTrack('monarch', PLAYERS_REIGN)],
  },
  {
    kind: 'triggered',
    trigger: { on: 'hits', group: ours(CREATURE), together: true },
    condition: unless(IS_MONARCH),
    effects: [setTrack('monarch', HORDE_REIGNS)],
  },
]);

export const DAWN: Effect = {
  do: 'if',
  condition: unless(atLeast(DAY, tracked('daylight'))),
  effects: [setTrack('daylight', DAY)],
};

export const energy: Parser<number> = token((word) => (/^(\{e\})+$/.test(word) ? word.length / 3 : undefined));

const energyGained = oneOf<Quantity>(
  rule`${energy} ${optional(forEach, undefined)}`((count, each) => scaled(() => count, each)),
  rule`${quantity} {e}`((count) => count),
  rule`an amount of {e} equal to ${formula}`((count) => count),
);

const someMana = oneOf<unknown>(
  rule`${optional(quantity, undefined)} [an additional] ${symbols} ${optional(
    rule`or ${symbols}`(() => true),
    true,
  )} ${optional(forEach, undefined)}`(() => true),
  rule`${quantity} mana (of any color|of any one color|in any combination of colors|of the chosen color) ${optional(forEach, undefined)}`(
    () => true,
  ),
  rule`an amount of ${symbols} equal to ${formula}`(() => true),
);

const manaRider = optional(
  oneOf<unknown>(
    rule`. (spend this mana only|this mana can't be spent) ${wordsUntil(/^\.$/)}`(() => true),
    rule`. until end of (turn|combat), you don't lose this mana as steps [and phases] end`(() => true),
  ),
  true,
);

export const trackDeed: Parser<Deed> = unlessYours(
  oneOf<Deed>(
    rule`[you] get ${energyGained}`((count) => (scope) => emit(scope, addTo('energy', count(scope)))),
    rule`[you] get ${measured(table({ 'experience counters?': true }))}`(
      ([count]) =>
        (scope) =>
          emit(scope, addTo('experience', count(scope))),
    ),
    rule`[you] add ${someMana} ${manaRider}`(() => doing()),
    table<Deed>({
      '[you] become the monarch': doing(CROWNING, setTrack('monarch', HORDE_REIGNS)),
      'it becomes day': doing(setTrack('daylight', DAY)),
      'it becomes night': doing(setTrack('daylight', NIGHT)),
      'after this (phase|combat phase|main phase), there is an additional combat phase [followed by an additional main phase]':
        doing({ do: 'extra-combat' }),
      'there is an additional combat phase after this phase': doing({ do: 'extra-combat' }),
    }),
  ),
);
