import type { CardDef } from '../../../model/card.js';
import { MINUS_ONE, PLUS_ONE } from '../../../model/effect.js';
import type { Amount } from '../../../model/selector.js';
import {
  activated,
  at,
  create,
  entersWith,
  ENTERS_TAPPED,
  returnsOnce,
  whenever,
  whenThis,
} from '../../dsl/abilities.js';
import { creature, legendary, token } from '../../dsl/cards.js';
import {
  allOf,
  anyOf,
  anyones,
  atLeast,
  count,
  CREATURE,
  dead,
  each,
  ITSELF,
  not,
  OTHER,
  ours,
  SELF,
  target,
} from '../../dsl/selectors.js';
import { zombie } from '../tokens.js';
import { THIS_OR_ZOMBIE, ZOMBIE } from './tribe.js';

const OUR_ZOMBIES = count(ours(ZOMBIE));
const ZOMBIES_EVERYWHERE: Amount = { of: 'sum', amounts: [count(anyones(ZOMBIE)), count(dead(anyones(ZOMBIE)))] };
const zombieKnight = token('Zombie Knight', ['B'], [2, 2], ['menace']);

export const CREATURES: readonly CardDef[] = [
  creature(
    'Boneknitter',
    '{1}{B}',
    'Zombie Cleric',
    [1, 1],
    [
      activated('{1}{B}', [], { do: 'regenerate', what: target(anyones(ZOMBIE)) }),
      { kind: 'alternative', name: 'morph', mana: '{2}{B}' },
    ],
  ),
  creature('Butcher Ghoul', '{1}{B}', 'Zombie', [1, 1], [returnsOnce()]),
  creature(
    'Cackling Fiend',
    '{2}{B}{B}',
    'Zombie',
    [2, 1],
    [whenThis('enters', { do: 'discard', who: 'each-opponent', amount: 1 })],
  ),
  creature(
    'Champion of the Perished',
    '{B}',
    'Zombie',
    [1, 1],
    [whenever('enters', ours(OTHER, ZOMBIE), { do: 'counters', what: SELF, counter: PLUS_ONE, count: 1 })],
  ),
  creature('Cursed Minotaur', '{2}{B}', 'Zombie Minotaur', [3, 2], ['menace']),
  creature(
    'Diregraf Colossus',
    '{2}{B}',
    'Zombie Giant',
    [2, 2],
    [entersWith(count(dead(ours(ZOMBIE)))), whenever('cast', ours(ZOMBIE), create(1, zombie, { tapped: true }))],
  ),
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
  creature('Gluttonous Zombie', '{4}{B}', 'Zombie', [3, 3], ['fear']),
  creature(
    'Grave Titan',
    '{4}{B}{B}',
    'Giant',
    [6, 6],
    ['deathtouch', whenThis('enters', create(2, zombie)), whenThis('attacks', create(2, zombie))],
  ),
  creature(
    'Graveborn Muse',
    '{2}{B}{B}',
    'Zombie Spirit',
    [3, 3],
    [
      at(
        'upkeep',
        'you',
        { do: 'draw', who: 'you', amount: OUR_ZOMBIES },
        { do: 'lose-life', who: 'you', amount: OUR_ZOMBIES },
      ),
    ],
  ),
  creature(
    'Gravecrawler',
    '{B}',
    'Zombie',
    [2, 1],
    ["can't block", { kind: 'graveyard-cast', mana: '{B}', condition: atLeast(1, OUR_ZOMBIES) }],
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
    'Headless Rider',
    '{2}{B}',
    'Zombie',
    [3, 1],
    [whenever('dies', ours(anyOf(ITSELF, allOf(not({ is: 'token' }), ZOMBIE))), create(1, zombie))],
  ),
  creature(
    'Infectious Horror',
    '{3}{B}',
    'Zombie Horror',
    [2, 2],
    [whenThis('attacks', { do: 'lose-life', who: 'each-opponent', amount: 2 })],
  ),
  legendary(
    creature(
      'Josu Vess, Lich Knight',
      '{2}{B}{B}',
      'Zombie Knight',
      [4, 5],
      [
        { kind: 'kicker', mana: '{5}{B}' },
        'menace',
        { ...whenThis('enters', create(8, zombieKnight)), condition: { if: 'kicked' } },
      ],
    ),
  ),
  creature(
    "Liliana's Reaver",
    '{2}{B}{B}',
    'Zombie',
    [4, 3],
    [
      'deathtouch',
      whenThis('hits', { do: 'discard', who: 'defender', amount: 1 }, create(1, zombie, { tapped: true })),
    ],
  ),
  creature('Maalfeld Twins', '{5}{B}', 'Zombie', [4, 4], [whenThis('dies', create(2, zombie))]),
  creature(
    'Noxious Ghoul',
    '{3}{B}{B}',
    'Zombie',
    [3, 3],
    [
      whenever('enters', anyones(THIS_OR_ZOMBIE), {
        do: 'modify',
        what: each(anyones(not(ZOMBIE), CREATURE)),
        power: -1,
        toughness: -1,
      }),
    ],
  ),
  creature(
    'Rotting Regisaur',
    '{2}{B}',
    'Zombie Dinosaur',
    [7, 6],
    [at('upkeep', 'you', { do: 'discard', who: 'you', amount: 1 })],
  ),
  creature('Shambling Ghoul', '{1}{B}', 'Zombie', [2, 3], [ENTERS_TAPPED]),
  creature(
    'Skinrender',
    '{2}{B}{B}',
    'Phyrexian Zombie',
    [3, 3],
    [whenThis('enters', { do: 'counters', what: target(anyones(CREATURE)), counter: MINUS_ONE, count: 3 })],
  ),
  creature(
    'Soulless One',
    '{3}{B}',
    'Zombie Avatar',
    [0, 0],
    [{ kind: 'size', power: ZOMBIES_EVERYWHERE, toughness: ZOMBIES_EVERYWHERE }],
  ),
  creature(
    'Twisted Abomination',
    '{5}{B}',
    'Zombie Mutant',
    [5, 3],
    [activated('{B}', [], { do: 'regenerate', what: SELF }), { kind: 'alternative', name: 'cycling', mana: '{2}' }],
  ),
  creature(
    'Vengeful Dead',
    '{3}{B}',
    'Zombie',
    [3, 2],
    [whenever('dies', anyones(THIS_OR_ZOMBIE), { do: 'lose-life', who: 'each-opponent', amount: 1 })],
  ),
  creature('Walking Corpse', '{1}{B}', 'Zombie', [2, 2]),
  creature('Walking Dead', '{1}{B}', 'Zombie', [1, 1], [activated('{B}', [], { do: 'regenerate', what: SELF })]),
];
