import type { CardDef } from '../../../model/card.js';
import { label } from '../../../model/keyword.js';
import { activated, anthem, create, inert, returnsOnce, whenever, whenThis } from '../../dsl/abilities.js';
import { creature, enchantment, legendary } from '../../dsl/cards.js';
import {
  allOf,
  anyOf,
  anyones,
  color,
  CREATURE,
  dead,
  each,
  IT,
  not,
  OTHER,
  ours,
  SELF,
  subtype,
  target,
  theirs,
} from '../../dsl/selectors.js';
import { zombie } from '../tokens.js';
import { ZOMBIE } from './tribe.js';

const HUMAN = subtype('Human');
const ONE_BIGGER = { power: 1, toughness: 1 };

/** The cards that make the rest bigger, or harder to kill. */
export const LORDS: readonly CardDef[] = [
  enchantment('Bad Moon', '{1}{B}', [anthem(anyones(color('B'), CREATURE), ONE_BIGGER)]),
  creature(
    'Death Baron',
    '{1}{B}{B}',
    'Zombie Wizard',
    [2, 2],
    [anthem(ours(anyOf(subtype('Skeleton'), allOf(OTHER, ZOMBIE))), { ...ONE_BIGGER, grant: ['deathtouch'] })],
  ),
  creature(
    'Diregraf Captain',
    '{1}{U}{B}',
    'Zombie Soldier',
    [2, 2],
    [
      'deathtouch',
      anthem(ours(OTHER, ZOMBIE, CREATURE), ONE_BIGGER),
      whenever('dies', ours(OTHER, ZOMBIE), { do: 'lose-life', who: 'target-opponent', amount: 1 }),
    ],
  ),
  enchantment("Liliana's Mastery", '{3}{B}{B}', [
    anthem(ours(ZOMBIE), ONE_BIGGER),
    whenThis('enters', create(2, zombie)),
  ]),
  creature(
    'Lord of the Accursed',
    '{2}{B}',
    'Zombie',
    [2, 3],
    [
      anthem(ours(OTHER, ZOMBIE), ONE_BIGGER),
      activated('{1}{B}', [{ pay: 'tap' }], {
        do: 'modify',
        what: each(anyones(ZOMBIE)),
        power: 0,
        toughness: 0,
        grant: ['menace'],
      }),
    ],
  ),
  creature(
    'Lord of the Undead',
    '{1}{B}{B}',
    'Zombie',
    [2, 2],
    [
      anthem(anyones(OTHER, ZOMBIE, CREATURE), ONE_BIGGER),
      activated('{1}{B}', [{ pay: 'tap' }], { do: 'bounce', what: target(dead(ours(ZOMBIE))) }),
    ],
  ),
  legendary(
    creature(
      'Mikaeus, the Unhallowed',
      '{3}{B}{B}{B}',
      'Zombie Cleric',
      [5, 5],
      [
        'intimidate',
        {
          kind: 'triggered',
          trigger: { on: 'hits', group: theirs(HUMAN), at: 'you', anyDamage: true },
          effects: [{ do: 'destroy', what: IT }],
        },
        anthem(ours(OTHER, not(HUMAN), CREATURE), { ...ONE_BIGGER, abilities: [returnsOnce()] }),
      ],
    ),
  ),
  creature(
    'Undead Warchief',
    '{2}{B}{B}',
    'Zombie',
    [1, 1],
    [inert('cheaper Zombie spells'), anthem(ours(ZOMBIE, CREATURE), { power: 2, toughness: 1 })],
  ),
  creature(
    'Zombie Master',
    '{1}{B}{B}',
    'Zombie',
    [2, 3],
    [
      anthem(anyones(OTHER, ZOMBIE, CREATURE), { grant: [label('swampwalk')] }),
      anthem(anyones(OTHER, ZOMBIE), { abilities: [activated('{B}', [], { do: 'regenerate', what: SELF })] }),
    ],
  ),
];
