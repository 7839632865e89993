import type { CardDef } from '../../../model/card.js';
import { at, create, flashback, spell, whenever } from '../../dsl/abilities.js';
import { enchantment, instant, sorcery } from '../../dsl/cards.js';
import {
  allOf,
  anyOf,
  anyones,
  atLeast,
  count,
  CREATURE,
  dead,
  each,
  not,
  ours,
  SELF,
  subtype,
  target,
  theirs,
} from '../../dsl/selectors.js';
import { zombie } from '../tokens.js';
import { ZOMBIE } from './tribe.js';

export const SPELLS: readonly CardDef[] = [
  sorcery('Army of the Damned', '{5}{B}{B}{B}', [
    spell(create(13, zombie, { tapped: true })),
    flashback('{7}{B}{B}{B}'),
  ]),
  enchantment('Call to the Grave', '{4}{B}', [
    at('upkeep', 'all', { do: 'edict', who: 'active', filter: allOf(not(ZOMBIE), CREATURE), amount: 1 }),
    at('end', 'all', {
      do: 'if',
      condition: { if: 'not', condition: atLeast(1, { of: 'count', group: anyones(CREATURE), words: 'creatures' }) },
      effects: [{ do: 'sacrifice', what: SELF }],
    }),
  ]),
  sorcery("Chainer's Edict", '{1}{B}', [
    spell({ do: 'edict', who: 'target-opponent', filter: CREATURE, amount: 1 }),
    flashback('{5}{B}{B}'),
  ]),
  instant('Cruel Revival', '{4}{B}', [
    spell(
      { do: 'destroy', what: target(anyones(not(ZOMBIE), CREATURE)), noRegeneration: true },
      { do: 'bounce', what: { pick: 'target', group: dead(ours(ZOMBIE)), optional: true } },
    ),
  ]),
  sorcery('Delirium Skeins', '{2}{B}', [spell({ do: 'discard', who: 'each-player', amount: 3 })]),
  enchantment('Endless Ranks of the Dead', '{2}{B}{B}', [
    at('upkeep', 'you', create({ of: 'half', amount: count(ours(ZOMBIE)), round: 'down' }, zombie)),
  ]),
  enchantment('Grave Pact', '{1}{B}{B}{B}', [
    whenever('dies', ours(CREATURE), { do: 'edict', who: 'each-opponent', filter: CREATURE, amount: 1 }),
  ]),
  sorcery('Living Death', '{3}{B}{B}', [spell({ do: 'swap-dead' })]),
  sorcery('Moan of the Unhallowed', '{2}{B}{B}', [spell(create(2, zombie)), flashback('{5}{B}{B}')]),
  sorcery('Plague Wind', '{7}{B}{B}', [spell({ do: 'destroy', what: each(theirs(CREATURE)), noRegeneration: true })]),
  sorcery('Reap the Seagraf', '{2}{B}', [spell(create(1, zombie)), flashback('{4}{U}')]),
  sorcery('Rise of the Dark Realms', '{7}{B}{B}', [
    spell({ do: 'reanimate', what: each(dead(anyones(CREATURE))), under: 'you' }),
  ]),
  sorcery('Sever the Bloodline', '{3}{B}', [
    spell(
      { do: 'choose', what: target(anyones(CREATURE)), harm: true },
      { do: 'exile', what: each(anyones(anyOf({ is: 'it' }, allOf(CREATURE, { is: 'namesake' })))) },
    ),
    flashback('{5}{B}{B}'),
  ]),
  sorcery('Syphon Flesh', '{4}{B}', [
    spell(
      { do: 'edict', who: 'each-opponent', filter: CREATURE, amount: 1, counted: true },
      create({ of: 'result' }, zombie),
    ),
  ]),
  sorcery('Zombie Apocalypse', '{3}{B}{B}{B}', [
    spell(
      { do: 'reanimate', what: each(dead(ours(ZOMBIE, CREATURE))), under: 'you', tapped: true },
      { do: 'destroy', what: each(anyones(subtype('Human'))) },
    ),
  ]),
];
