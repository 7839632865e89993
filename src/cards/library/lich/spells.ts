import type { CardDef } from '../../../model/card.js';
import { PLUS_ONE, type Effect } from '../../../model/effect.js';
import { may, spell } from '../../dsl/abilities.js';
import { instant, sorcery } from '../../dsl/cards.js';
import { anyOf, anyones, atLeast, count, CREATURE, dead, ours, target, type } from '../../dsl/selectors.js';

const OUR_DEAD = dead(ours(CREATURE));
const SUMMON = { do: 'reanimate', what: target(dead(anyones(CREATURE))), under: 'you' } satisfies Effect;

export const SPELLS: readonly CardDef[] = [
  instant('Corpse Churn', '{1}{B}', [
    spell(
      { do: 'mill', who: 'you', amount: 3 },
      may({ do: 'bounce', what: { pick: 'one', group: OUR_DEAD, optional: true } }),
    ),
  ]),
  sorcery('Disentomb', '{B}', [spell({ do: 'bounce', what: target(OUR_DEAD) })]),
  sorcery('Essence Drain', '{4}{B}', [
    spell({ do: 'damage-any', amount: 3 }, { do: 'gain-life', who: 'you', amount: 3 }),
  ]),
  sorcery('Mind Rot', '{2}{B}', [spell({ do: 'discard', who: 'target-opponent', amount: 2 })]),
  instant('Murder', '{1}{B}{B}', [spell({ do: 'destroy', what: target(anyones(CREATURE)) })]),
  sorcery('Necromantic Summons', '{4}{B}', [
    spell({
      do: 'if',
      condition: atLeast(2, count(dead(ours(anyOf(type('instant'), type('sorcery')))))),
      effects: [{ ...SUMMON, counters: { counter: PLUS_ONE, count: 2 } }],
      otherwise: [SUMMON],
    }),
  ]),
  sorcery('Soul Salvage', '{2}{B}', [
    spell({ do: 'bounce', what: { pick: 'target', group: OUR_DEAD, count: 2, optional: true } }),
  ]),
];
