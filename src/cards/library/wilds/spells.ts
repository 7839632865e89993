import type { CardDef } from '../../../model/card.js';
import type { FightEffect } from '../../../model/effect.js';
import { spell } from '../../dsl/abilities.js';
import { instant, sorcery } from '../../dsl/cards.js';
import { anyOf, anyones, atLeast, count, CREATURE, dead, each, not, ours, target, type } from '../../dsl/selectors.js';

const FIGHT: FightEffect = { do: 'fight', fighter: 'target', victim: CREATURE };
const FEROCIOUS = atLeast(1, count(ours(CREATURE, { is: 'stat', stat: 'power', min: 4 })));

export const SPELLS: readonly CardDef[] = [
  sorcery('Bramblecrush', '{2}{G}{G}', [spell({ do: 'destroy', what: target(anyones(not(CREATURE))) })]),
  sorcery('Hunt the Weak', '{3}{G}', [spell({ ...FIGHT, counters: 1 })]),
  instant('Naturalize', '{1}{G}', [
    spell({ do: 'destroy', what: target(anyones(anyOf(type('artifact'), type('enchantment')))) }),
  ]),
  sorcery('Overrun', '{2}{G}{G}{G}', [
    spell({ do: 'modify', what: each(ours(CREATURE)), power: 3, toughness: 3, grant: ['trample'] }),
  ]),
  sorcery('Prey Upon', '{G}', [spell(FIGHT)]),
  sorcery('Rabid Bite', '{1}{G}', [spell({ ...FIGHT, bite: true })]),
  sorcery('Regrowth', '{1}{G}', [spell({ do: 'bounce', what: target(dead(ours())) })]),
  sorcery('Savage Punch', '{1}{G}', [spell({ ...FIGHT, boost: { power: 2, toughness: 2, condition: FEROCIOUS } })]),
];
