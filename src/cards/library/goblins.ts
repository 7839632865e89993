import type { CardDef } from '../../model/card.js';
import { PLUS_ONE, type Effect } from '../../model/effect.js';
import { label } from '../../model/keyword.js';
import type { Amount, Filter, Subject } from '../../model/selector.js';
import { activated, anthem, at, create, echo, inert, protection, spell, whenever, whenThis } from '../dsl/abilities.js';
import { creature, enchantment, instant, legendary, sorcery, token } from '../dsl/cards.js';
import {
  allOf,
  anyOf,
  anyones,
  color,
  count,
  CREATURE,
  each,
  IT,
  not,
  OTHER,
  ours,
  SELF,
  subtype,
  target,
  theirs,
  type,
} from '../dsl/selectors.js';
import { goblin } from './tokens.js';

const hastyGoblin = token('Goblin', ['R'], [1, 1], ['haste']);

const GOBLIN = subtype('Goblin');
const ATTACKING: Filter = { is: 'attacking' };
const ALL_GOBLINS = count(anyones(GOBLIN));
const OWN_CREATURES = count(ours(CREATURE));
const OTHER_GOBLINS = count(ours(OTHER, GOBLIN));
const FELLOW_ATTACKERS = count(ours(OTHER, ATTACKING, GOBLIN));
const SACRIFICE_A_GOBLIN = { pay: 'sacrifice', filter: GOBLIN, count: 1 } as const;

function morePower(what: Subject, power: Amount): Effect {
  return { do: 'modify', what, power, toughness: 0 };
}

const RANK_AND_FILE: readonly CardDef[] = [
  creature(
    'Battle Squadron',
    '{3}{R}{R}',
    'Goblin',
    [0, 0],
    ['flying', { kind: 'size', power: OWN_CREATURES, toughness: OWN_CREATURES }],
  ),
  creature('Beetleback Chief', '{2}{R}{R}', 'Goblin Warrior', [2, 2], [whenThis('enters', create(2, goblin))]),
  creature('Boggart Brute', '{2}{R}', 'Goblin Warrior', [3, 2], ['menace']),
  creature(
    'Foundry Street Denizen',
    '{R}',
    'Goblin Warrior',
    [1, 1],
    [whenever('enters', ours(OTHER, color('R'), CREATURE), morePower(SELF, 1))],
  ),
  creature(
    'Goblin Assault Team',
    '{3}{R}',
    'Goblin Warrior',
    [4, 1],
    ['haste', whenThis('dies', { do: 'counters', what: target(ours(CREATURE)), counter: PLUS_ONE, count: 1 })],
  ),
  creature('Goblin Berserker', '{3}{R}', 'Goblin Berserker', [2, 2], ['first strike', 'haste']),
  creature(
    'Goblin Chainwhirler',
    '{R}{R}{R}',
    'Goblin Warrior',
    [3, 3],
    [
      'first strike',
      whenThis(
        'enters',
        { do: 'damage-player', who: 'each-opponent', amount: 1 },
        { do: 'damage', what: each(theirs(anyOf(CREATURE, type('planeswalker')))), amount: 1 },
      ),
    ],
  ),
  creature('Goblin Chariot', '{2}{R}', 'Goblin Warrior', [2, 2], ['haste']),
  creature('Goblin Instigator', '{1}{R}', 'Goblin Rogue', [1, 1], [whenThis('enters', create(1, goblin))]),
  creature('Goblin Piker', '{1}{R}', 'Goblin Warrior', [2, 1]),
  creature(
    'Goblin Piledriver',
    '{1}{R}',
    'Goblin Warrior',
    [1, 2],
    [protection('U'), whenThis('attacks', morePower(SELF, { of: 'times', amount: FELLOW_ATTACKERS, factor: 2 }))],
  ),
  creature(
    'Mudbutton Torchrunner',
    '{2}{R}',
    'Goblin Warrior',
    [1, 1],
    [whenThis('dies', { do: 'damage-any', amount: 3 })],
  ),
  creature(
    'Reckless One',
    '{3}{R}',
    'Goblin Avatar',
    [0, 0],
    ['haste', { kind: 'size', power: ALL_GOBLINS, toughness: ALL_GOBLINS }],
  ),
  creature(
    'Volley Veteran',
    '{3}{R}',
    'Goblin Warrior',
    [4, 2],
    [whenThis('enters', { do: 'damage', what: target(theirs(CREATURE)), amount: count(ours(GOBLIN)) })],
  ),
];

const LEADERS: readonly CardDef[] = [
  creature(
    'Goblin Chieftain',
    '{1}{R}{R}',
    'Goblin',
    [2, 2],
    ['haste', anthem(ours(OTHER, GOBLIN, CREATURE), { power: 1, toughness: 1, grant: ['haste'] })],
  ),
  creature(
    'Goblin General',
    '{1}{R}{R}',
    'Goblin Warrior',
    [1, 1],
    [whenThis('attacks', { do: 'modify', what: each(ours(GOBLIN, CREATURE)), power: 1, toughness: 1 })],
  ),
  creature(
    'Goblin King',
    '{1}{R}{R}',
    'Goblin',
    [2, 2],
    [anthem(anyones(OTHER, GOBLIN), { power: 1, toughness: 1, grant: [label('mountainwalk')] })],
  ),
  creature(
    'Goblin Marshal',
    '{4}{R}{R}',
    'Goblin Warrior',
    [3, 3],
    [echo('{4}{R}{R}'), whenThis('enters', create(2, goblin)), whenThis('dies', create(2, goblin))],
  ),
  creature(
    'Goblin Rabblemaster',
    '{2}{R}',
    'Goblin Warrior',
    [2, 2],
    [
      { kind: 'restriction', rule: 'must-attack', group: ours(OTHER, GOBLIN, CREATURE) },
      at('combat', 'you', create(1, hastyGoblin)),
      whenThis('attacks', morePower(SELF, FELLOW_ATTACKERS)),
    ],
  ),
  creature(
    'Goblin Ringleader',
    '{3}{R}',
    'Goblin',
    [2, 2],
    ['haste', whenThis('enters', { do: 'dig', depth: 4, filter: GOBLIN, to: 'hand', rest: 'bottom' })],
  ),
  creature(
    'Goblin Warchief',
    '{1}{R}{R}',
    'Goblin Warrior',
    [2, 2],
    [inert('cheaper Goblin spells'), anthem(ours(GOBLIN), { grant: ['haste'] })],
  ),
  creature(
    'Goblin Wardriver',
    '{R}{R}',
    'Goblin Warrior',
    [2, 2],
    [whenThis('attacks', morePower(each(ours(OTHER, ATTACKING, CREATURE)), 1))],
  ),
  legendary(
    creature(
      'Krenko, Tin Street Kingpin',
      '{2}{R}',
      'Goblin',
      [1, 2],
      [
        whenThis(
          'attacks',
          { do: 'counters', what: SELF, counter: PLUS_ONE, count: 1 },
          create({ of: 'stat', stat: 'power', subject: 'self' }, goblin),
        ),
      ],
    ),
  ),
  legendary(
    creature(
      'Muxus, Goblin Grandee',
      '{4}{R}{R}',
      'Goblin Noble',
      [4, 4],
      [
        whenThis('enters', {
          do: 'dig',
          depth: 6,
          filter: allOf(GOBLIN, CREATURE, { is: 'stat', stat: 'manaValue', max: 5 }),
          to: 'battlefield',
          rest: 'bottom',
        }),
        whenThis('attacks', { do: 'modify', what: SELF, power: OTHER_GOBLINS, toughness: OTHER_GOBLINS }),
      ],
    ),
  ),
  creature(
    'Siege-Gang Commander',
    '{3}{R}{R}',
    'Goblin',
    [2, 2],
    [whenThis('enters', create(3, goblin)), activated('{1}{R}', [SACRIFICE_A_GOBLIN], { do: 'damage-any', amount: 2 })],
  ),
];

const SPELLS: readonly CardDef[] = [
  sorcery('Dragon Fodder', '{1}{R}', [spell(create(2, goblin))]),
  enchantment('Goblin Assault', '{2}{R}', [
    at('upkeep', 'you', create(1, hastyGoblin)),
    { kind: 'reminder', text: 'Every Goblin that can attack has to, yours too.' },
  ]),
  sorcery('Goblin Grenade', '{R}', [
    { kind: 'additional-cost', costs: [SACRIFICE_A_GOBLIN] },
    spell({ do: 'damage-any', amount: 5 }),
  ]),
  enchantment('Goblin Oriflamme', '{1}{R}', [anthem(ours(ATTACKING, CREATURE), { power: 1, toughness: 0 })]),
  sorcery('Goblin Rally', '{3}{R}{R}', [spell(create(4, goblin))]),
  enchantment('Goblin War Drums', '{2}{R}', [anthem(ours(CREATURE), { grant: ['menace'] })]),
  sorcery('Goblin War Strike', '{R}', [
    spell({ do: 'damage-player', who: 'target-opponent', amount: count(ours(GOBLIN)) }),
  ]),
  sorcery('Hordeling Outburst', '{1}{R}{R}', [spell(create(3, goblin))]),
  enchantment('Impact Tremors', '{1}{R}', [
    whenever('enters', ours(CREATURE), { do: 'damage-player', who: 'each-opponent', amount: 1 }),
  ]),
  sorcery("Krenko's Command", '{1}{R}', [spell(create(2, goblin))]),
  instant('Massive Raid', '{1}{R}{R}', [spell({ do: 'damage-any', amount: OWN_CREATURES })]),
  enchantment('Shared Animosity', '{2}{R}', [
    whenever(
      'attacks',
      ours(CREATURE),
      morePower(IT, count(ours(not({ is: 'it' }), ATTACKING, CREATURE, { is: 'kin' }))),
    ),
  ]),
];

export const GOBLIN_CARDS: readonly CardDef[] = [...RANK_AND_FILE, ...LEADERS, ...SPELLS];
