import type { CardDef } from '../../model/card.js';
import {
  anthem,
  at,
  create,
  ENTERS_TAPPED,
  flashback,
  inert,
  returnsOnce,
  spell,
  whenever,
  whenThis,
  activated,
} from '../dsl/abilities.js';
import { creature, enchantment, sorcery } from '../dsl/cards.js';
import {
  allOf,
  anyOf,
  anyones,
  color,
  count,
  CREATURE,
  dead,
  each,
  ITSELF,
  not,
  OTHER,
  ours,
  subtype,
  theirs,
} from '../dsl/selectors.js';
import { PLUS_ONE } from '../../model/effect.js';
import { zombie } from './tokens.js';

const ZOMBIE = subtype('Zombie');
const THIS_OR_ZOMBIE = anyOf(ITSELF, ZOMBIE);
const ZOMBIES_EVERYWHERE = { of: 'sum', amounts: [count(anyones(ZOMBIE)), count(dead(anyones(ZOMBIE)))] } as const;

export const ZOMBIE_CARDS: readonly CardDef[] = [
  sorcery('Army of the Damned', '{5}{B}{B}{B}', [
    spell(create(13, zombie, { tapped: true })),
    flashback('{7}{B}{B}{B}'),
  ]),
  enchantment('Bad Moon', '{1}{B}', [anthem(anyones(color('B'), CREATURE), { power: 1, toughness: 1 })]),
  creature(
    'Death Baron',
    '{1}{B}{B}',
    'Zombie Wizard',
    [2, 2],
    [anthem(ours(anyOf(subtype('Skeleton'), allOf(OTHER, ZOMBIE))), { power: 1, toughness: 1, grant: ['deathtouch'] })],
  ),
  sorcery('Delirium Skeins', '{2}{B}', [spell({ do: 'discard', who: 'each-player', amount: 3 })]),
  creature(
    'Diregraf Captain',
    '{1}{U}{B}',
    'Zombie Soldier',
    [2, 2],
    [
      'deathtouch',
      anthem(ours(OTHER, ZOMBIE, CREATURE), { power: 1, toughness: 1 }),
      whenever('dies', ours(OTHER, ZOMBIE), { do: 'lose-life', who: 'target-opponent', amount: 1 }),
    ],
  ),
  creature(
    'Diregraf Colossus',
    '{2}{B}',
    'Zombie Giant',
    [2, 2],
    [
      { kind: 'enters-with', counters: { counter: PLUS_ONE, count: count(dead(ours(ZOMBIE))) } },
      whenever('cast', ours(ZOMBIE), create(1, zombie, { tapped: true })),
    ],
  ),
  enchantment('Endless Ranks of the Dead', '{2}{B}{B}', [
    at('upkeep', 'you', create({ of: 'half', amount: count(ours(ZOMBIE)), round: 'down' }, zombie)),
  ]),
  creature(
    'Fleshbag Marauder',
    '{2}{B}',
    'Zombie Warrior',
    [3, 1],
    [whenThis('enters', { do: 'edict', who: 'each-player', filter: CREATURE, amount: 1 })],
  ),
  creature(
    "Geralf's Messenger",
    '{B}{B}{B}',
    'Zombie',
    [3, 2],
    [ENTERS_TAPPED, whenThis('enters', { do: 'lose-life', who: 'target-opponent', amount: 2 }), returnsOnce()],
  ),
  creature(
    'Grave Titan',
    '{4}{B}{B}',
    'Giant',
    [6, 6],
    ['deathtouch', whenThis('enters', create(2, zombie)), whenThis('attacks', create(2, zombie))],
  ),
  creature(
    'Gray Merchant of Asphodel',
    '{3}{B}{B}',
    'Zombie',
    [2, 4],
    [
      whenThis(
        'enters',
        { do: 'lose-life', who: 'each-opponent', amount: { of: 'devotion', color: 'B' } },
        { do: 'gain-life', who: 'you', amount: { of: 'result' } },
      ),
    ],
  ),
  creature(
    'Lord of the Accursed',
    '{2}{B}',
    'Zombie',
    [2, 3],
    [
      anthem(ours(OTHER, ZOMBIE), { power: 1, toughness: 1 }),
      activated('{1}{B}', [{ pay: 'tap' }], {
        do: 'pump',
        what: each(anyones(ZOMBIE)),
        power: 0,
        toughness: 0,
        grant: ['menace'],
      }),
    ],
  ),
  sorcery('Moan of the Unhallowed', '{2}{B}{B}', [spell(create(2, zombie)), flashback('{5}{B}{B}')]),
  creature(
    'Noxious Ghoul',
    '{3}{B}{B}',
    'Zombie',
    [3, 3],
    [
      whenever('enters', anyones(THIS_OR_ZOMBIE), {
        do: 'pump',
        what: each(anyones(not(ZOMBIE), CREATURE)),
        power: -1,
        toughness: -1,
      }),
    ],
  ),
  sorcery('Plague Wind', '{7}{B}{B}', [spell({ do: 'destroy', what: each(theirs(CREATURE)), noRegeneration: true })]),
  creature('Shambling Ghoul', '{1}{B}', 'Zombie', [2, 3], [ENTERS_TAPPED]),
  creature(
    'Soulless One',
    '{3}{B}',
    'Zombie Avatar',
    [0, 0],
    [{ kind: 'size', power: ZOMBIES_EVERYWHERE, toughness: ZOMBIES_EVERYWHERE }],
  ),
  creature(
    'Undead Warchief',
    '{2}{B}{B}',
    'Zombie',
    [1, 1],
    [inert('cheaper Zombie spells'), anthem(ours(ZOMBIE, CREATURE), { power: 2, toughness: 1 })],
  ),
  creature(
    'Vengeful Dead',
    '{3}{B}',
    'Zombie',
    [3, 2],
    [whenever('dies', anyones(THIS_OR_ZOMBIE), { do: 'lose-life', who: 'each-opponent', amount: 1 })],
  ),
  creature('Walking Corpse', '{1}{B}', 'Zombie', [2, 2]),
];
