import type { CardDef } from '../../../model/card.js';
import { MINUS_ONE, PLUS_ONE } from '../../../model/effect.js';
import { create, entersWith, inert, returnsOnce, whenThis } from '../../dsl/abilities.js';
import { creature, legendary, token } from '../../dsl/cards.js';
import { anyOf, anyones, count, CREATURE, each, IT, not, OTHER, ours, target, type } from '../../dsl/selectors.js';

const HERD = count(ours(CREATURE));

/** The creatures that are the same however much mana there is. */
export const BEASTS: readonly CardDef[] = [
  creature(
    'Acidic Slime',
    '{3}{G}{G}',
    'Ooze',
    [2, 2],
    [
      'deathtouch',
      whenThis('enters', {
        do: 'destroy',
        what: target(anyones(anyOf(type('artifact'), type('enchantment'), type('land')))),
      }),
    ],
  ),
  creature('Carnage Tyrant', '{4}{G}{G}', 'Dinosaur', [7, 6], ["can't be countered", 'trample', 'hexproof']),
  creature(
    'Craterhoof Behemoth',
    '{5}{G}{G}{G}',
    'Beast',
    [5, 5],
    [
      'haste',
      whenThis('enters', {
        do: 'modify',
        what: each(ours(CREATURE)),
        power: HERD,
        toughness: HERD,
        grant: ['trample'],
      }),
    ],
  ),
  creature('Craw Wurm', '{4}{G}{G}', 'Wurm', [6, 4]),
  creature('Elvish Mystic', '{G}', 'Elf Druid', [1, 1], [inert('makes mana')]),
  creature(
    'Elvish Visionary',
    '{1}{G}',
    'Elf Shaman',
    [1, 1],
    [whenThis('enters', { do: 'draw', who: 'you', amount: 1 })],
  ),
  creature(
    'End-Raze Forerunners',
    '{5}{G}{G}{G}',
    'Boar',
    [7, 7],
    [
      'vigilance',
      'trample',
      'haste',
      whenThis('enters', {
        do: 'modify',
        what: each(ours(OTHER, CREATURE)),
        power: 2,
        toughness: 2,
        grant: ['vigilance', 'trample'],
      }),
    ],
  ),
  legendary(
    creature(
      'Ghalta, Primal Hunger',
      '{10}{G}{G}',
      'Elder Dinosaur',
      [12, 12],
      [inert('cheaper for the power that it joins'), 'trample'],
    ),
  ),
  creature('Grizzly Bears', '{1}{G}', 'Bear', [2, 2]),
  creature(
    'Ironshell Beetle',
    '{1}{G}',
    'Insect',
    [1, 1],
    [whenThis('enters', { do: 'counters', what: target(anyones(CREATURE)), counter: PLUS_ONE, count: 1 })],
  ),
  creature(
    'Kalonian Hydra',
    '{3}{G}{G}',
    'Hydra',
    [0, 0],
    [
      'trample',
      entersWith(4),
      whenThis(
        'attacks',
        { do: 'choose', what: each(ours(CREATURE)), harm: false },
        {
          do: 'for-each',
          effects: [
            {
              do: 'counters',
              what: IT,
              counter: PLUS_ONE,
              count: { of: 'counters', counter: PLUS_ONE, subject: 'it' },
            },
          ],
        },
      ),
    ],
  ),
  creature('Kalonian Tusker', '{G}{G}', 'Beast', [3, 3]),
  creature('Llanowar Elves', '{G}', 'Elf Druid', [1, 1], [inert('makes mana')]),
  creature('Norwood Ranger', '{G}', 'Elf Scout Ranger', [1, 2]),
  creature(
    'Pelakka Wurm',
    '{4}{G}{G}{G}',
    'Wurm',
    [7, 7],
    [
      'trample',
      whenThis('enters', { do: 'gain-life', who: 'you', amount: 7 }),
      whenThis('dies', { do: 'draw', who: 'you', amount: 1 }),
    ],
  ),
  creature('Strangleroot Geist', '{G}{G}', 'Spirit', [2, 1], ['haste', returnsOnce()]),
  creature(
    'Thragtusk',
    '{4}{G}',
    'Beast',
    [5, 3],
    [
      whenThis('enters', { do: 'gain-life', who: 'you', amount: 5 }),
      whenThis('leaves', create(1, token('Beast', ['G'], [3, 3]))),
    ],
  ),
  creature('Vorapede', '{2}{G}{G}{G}', 'Insect', [5, 4], ['vigilance', 'trample', returnsOnce()]),
  creature(
    'Woodfall Primus',
    '{5}{G}{G}{G}',
    'Treefolk Shaman',
    [6, 6],
    ['trample', whenThis('enters', { do: 'destroy', what: target(anyones(not(CREATURE))) }), returnsOnce(MINUS_ONE)],
  ),
];
