import type { Ability } from '../../../model/ability.js';
import type { CardDef } from '../../../model/card.js';
import { PLUS_ONE, type Effect } from '../../../model/effect.js';
import type { Amount, Condition } from '../../../model/selector.js';
import { activated, anthem, at, create, entersWith, protection, spell, whenThis } from '../../dsl/abilities.js';
import { creature, enchantment, sorcery, token } from '../../dsl/cards.js';
import { anyones, atLeast, CREATURE, each, not, OTHER, allOf, ours, SELF, target, THIS } from '../../dsl/selectors.js';

const saproling = token('Saproling', ['G'], [1, 1]);

const X: Amount = { of: 'x' };
const KICKED: Condition = { if: 'kicked' };
const OWN_POWER: Amount = { of: 'stat', stat: 'power', subject: 'self' };
const OWN_COUNTERS: Amount = { of: 'counters', counter: PLUS_ONE, subject: 'self' };
const X_COUNTERS: Ability = entersWith(X);

function kicker(mana: string): Ability {
  return { kind: 'kicker', mana };
}

function kickedCounters(count: number): Ability {
  return entersWith(count, KICKED);
}

function whenKicked(effect: Effect): Ability {
  return { ...whenThis('enters', effect), condition: KICKED };
}

/** The cards that grow with the Threat Level: by X, a kicker or an activation. */
export const SCALING: readonly CardDef[] = [
  creature('Baloth Gorger', '{2}{G}{G}', 'Beast', [4, 4], [kicker('{4}'), kickedCounters(3)]),
  enchantment('Centaur Glade', '{3}{G}{G}', [activated('{2}{G}{G}', [], create(1, token('Centaur', ['G'], [3, 3])))]),
  creature(
    'Citanul Woodreaders',
    '{2}{G}',
    'Human Druid',
    [1, 4],
    [kicker('{2}{G}'), whenKicked({ do: 'draw', who: 'you', amount: 2 })],
  ),
  creature(
    'Gnarlid Colony',
    '{1}{G}',
    'Beast',
    [2, 2],
    [
      kicker('{2}{G}'),
      kickedCounters(2),
      anthem(ours(CREATURE, { is: 'countered', counter: PLUS_ONE }), { grant: ['trample'] }),
    ],
  ),
  {
    ...sorcery('Hurricane', '{X}{G}', [
      spell(
        { do: 'damage', what: each(anyones(CREATURE, { is: 'keyword', keyword: 'flying' })), amount: X },
        { do: 'damage-player', who: 'each-player', amount: X },
      ),
    ]),
    x: 3,
  },
  creature('Ivy Elemental', '{X}{G}', 'Elemental', [0, 0], [X_COUNTERS]),
  creature('Jade Mage', '{1}{G}', 'Human Shaman', [2, 1], [activated('{2}{G}', [], create(1, saproling))]),
  creature(
    'Krakilin',
    '{X}{G}{G}',
    'Beast',
    [0, 0],
    [X_COUNTERS, activated('{1}{G}', [], { do: 'regenerate', what: SELF })],
  ),
  creature('Llanowar Elite', '{G}', 'Elf', [1, 1], [kicker('{8}'), 'trample', kickedCounters(5)]),
  creature('Mistcutter Hydra', '{X}{G}', 'Hydra', [0, 0], ["can't be countered", 'haste', protection('U'), X_COUNTERS]),
  creature(
    'Mold Shambler',
    '{3}{G}',
    'Fungus Beast',
    [3, 3],
    [kicker('{1}{G}'), whenKicked({ do: 'destroy', what: target(anyones(not(CREATURE))) })],
  ),
  creature(
    'Primordial Hydra',
    '{X}{G}{G}',
    'Hydra',
    [0, 0],
    [
      X_COUNTERS,
      at('upkeep', 'you', { do: 'counters', what: SELF, counter: PLUS_ONE, count: OWN_COUNTERS }),
      anthem(THIS, { grant: ['trample'], condition: atLeast(10, OWN_COUNTERS) }),
    ],
  ),
  sorcery('Saproling Migration', '{1}{G}', [
    kicker('{4}'),
    spell({ do: 'if', condition: KICKED, effects: [create(4, saproling)], otherwise: [create(2, saproling)] }),
  ]),
  creature(
    'Territorial Allosaurus',
    '{2}{G}{G}',
    'Dinosaur',
    [5, 5],
    [kicker('{2}{G}'), whenKicked({ do: 'fight', fighter: 'self', victim: allOf(OTHER, CREATURE) })],
  ),
  creature('Untamed Kavu', '{1}{G}', 'Kavu', [2, 2], [kicker('{3}'), 'vigilance', 'trample', kickedCounters(3)]),
  creature(
    'Yew Spirit',
    '{4}{G}',
    'Spirit Treefolk',
    [3, 3],
    [activated('{2}{G}{G}', [], { do: 'modify', what: SELF, power: OWN_POWER, toughness: OWN_POWER })],
  ),
];
