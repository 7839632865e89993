import type { Ability, AbilityOf } from '../../../model/ability.js';
import type { CardDef } from '../../../model/card.js';
import type { Effect } from '../../../model/effect.js';
import { label } from '../../../model/keyword.js';
import type { Who } from '../../../model/selector.js';
import { activated, at, create, entersWith, may, whenever, whenThis } from '../../dsl/abilities.js';
import { creature, legendary, token } from '../../dsl/cards.js';
import {
  anyOf,
  anyones,
  count,
  CREATURE,
  dead,
  each,
  ITSELF,
  ours,
  SELF,
  target,
  theirs,
} from '../../dsl/selectors.js';
import { zombie } from '../tokens.js';

const spirit = token('Spirit', ['W', 'B'], [1, 1], ['flying']);

function drain(who: Who, amount: number): Effect[] {
  return [
    { do: 'lose-life', who, amount },
    { do: 'gain-life', who: 'you', amount },
  ];
}

function fromGraveyard(ability: AbilityOf<'activated'>): Ability {
  return { ...ability, zone: 'graveyard' };
}

export const CREATURES: readonly CardDef[] = [
  creature('Bogstomper', '{4}{B}{B}', 'Beast', [6, 5]),
  creature('Child of Night', '{1}{B}', 'Vampire', [2, 1], ['lifelink']),
  creature('Doomed Dissenter', '{1}{B}', 'Human', [1, 1], [whenThis('dies', create(1, zombie))]),
  creature(
    'Dread Shade',
    '{B}{B}{B}',
    'Shade',
    [3, 3],
    [activated('{B}', [], { do: 'modify', what: SELF, power: 1, toughness: 1 })],
  ),
  creature(
    'Epicure of Blood',
    '{4}{B}',
    'Vampire',
    [4, 4],
    [
      {
        kind: 'triggered',
        trigger: { on: 'gains-life' },
        effects: [{ do: 'lose-life', who: 'each-opponent', amount: 1 }],
      },
    ],
  ),
  creature(
    'Falkenrath Noble',
    '{3}{B}',
    'Vampire Noble',
    [2, 2],
    ['flying', whenever('dies', anyones(anyOf(ITSELF, CREATURE)), ...drain('target-opponent', 1))],
  ),
  creature(
    'Festering Goblin',
    '{B}',
    'Zombie Goblin',
    [1, 1],
    [whenThis('dies', { do: 'modify', what: target(anyones(CREATURE)), power: -1, toughness: -1 })],
  ),
  creature(
    'Ghastly Gloomhunter',
    '{1}{B}',
    'Zombie Bat',
    [1, 1],
    [{ kind: 'kicker', mana: '{3}{B}' }, 'flying', 'lifelink', entersWith(2, { if: 'kicked' })],
  ),
  creature(
    "Ghoulcaller's Accomplice",
    '{1}{B}',
    'Human Rogue',
    [2, 2],
    [
      // Its sorcery timing needs no saying: the Horde uses a graveyard's abilities only in its main phase.
      fromGraveyard(activated('{3}{B}', [{ pay: 'exile-self' }], create(1, zombie))),
    ],
  ),
  creature(
    'Gravedigger',
    '{3}{B}',
    'Zombie',
    [2, 2],
    [whenThis('enters', may({ do: 'bounce', what: target(dead(ours(CREATURE))) }))],
  ),
  creature(
    'Gravewaker',
    '{4}{B}{B}',
    'Bird Spirit',
    [5, 5],
    [
      'flying',
      activated('{5}{B}{B}', [], { do: 'reanimate', what: target(dead(ours(CREATURE))), under: 'you', tapped: true }),
    ],
  ),
  creature('Imperious Oligarch', '{W}{B}', 'Human Cleric', [2, 1], ['vigilance', whenThis('dies', create(1, spirit))]),
  creature(
    'Massacre Wurm',
    '{3}{B}{B}{B}',
    'Phyrexian Wurm',
    [6, 5],
    [
      whenThis('enters', { do: 'modify', what: each(theirs(CREATURE)), power: -2, toughness: -2 }),
      whenever('dies', theirs(CREATURE), { do: 'lose-life', who: 'that-player', amount: 2 }),
    ],
  ),
  creature(
    'Miasmic Mummy',
    '{1}{B}',
    'Zombie Jackal',
    [2, 2],
    [whenThis('enters', { do: 'discard', who: 'each-player', amount: 1 })],
  ),
  creature(
    'Ravenous Chupacabra',
    '{2}{B}{B}',
    'Beast Horror',
    [2, 2],
    [whenThis('enters', { do: 'destroy', what: target(theirs(CREATURE)) })],
  ),
  creature(
    'Reassembling Skeleton',
    '{1}{B}',
    'Skeleton Warrior',
    [1, 1],
    [fromGraveyard(activated('{1}{B}', [], { do: 'reanimate', what: SELF, under: 'you', tapped: true }))],
  ),
  creature(
    'Sanitarium Skeleton',
    '{B}',
    'Skeleton',
    [1, 2],
    [fromGraveyard(activated('{2}{B}', [], { do: 'bounce', what: SELF }))],
  ),
  creature(
    'Sentry of the Underworld',
    '{3}{W}{B}',
    'Griffin Skeleton',
    [3, 3],
    ['flying', 'vigilance', activated('{W}{B}', [{ pay: 'life', count: 3 }], { do: 'regenerate', what: SELF })],
  ),
  legendary(
    creature(
      'Sheoldred, Whispering One',
      '{5}{B}{B}',
      'Phyrexian Praetor',
      [6, 6],
      [
        label('swampwalk'),
        at('upkeep', 'you', { do: 'reanimate', what: target(dead(ours(CREATURE))), under: 'you' }),
        at('upkeep', 'opponents', { do: 'edict', who: 'active', filter: CREATURE, amount: 1 }),
      ],
    ),
  ),
  creature(
    'Skymarch Bloodletter',
    '{2}{B}',
    'Vampire Soldier',
    [2, 2],
    ['flying', whenThis('enters', ...drain('target-opponent', 1))],
  ),
  creature(
    'Undead Servant',
    '{3}{B}',
    'Zombie',
    [3, 2],
    [whenThis('enters', create(count(dead(ours({ is: 'named', name: 'Undead Servant' }))), zombie))],
  ),
  creature(
    'Vampire Neonate',
    '{B}',
    'Vampire',
    [0, 3],
    [activated('{2}', [{ pay: 'tap' }], ...drain('each-opponent', 1))],
  ),
  creature('Vampire Nighthawk', '{1}{B}{B}', 'Vampire Shaman', [2, 3], ['flying', 'deathtouch', 'lifelink']),
  creature(
    'Vampire Sovereign',
    '{3}{B}{B}',
    'Vampire Noble',
    [3, 4],
    ['flying', whenThis('enters', ...drain('target-opponent', 3))],
  ),
];
