import type { CardDef } from '../../../model/card.js';
import { at, create, flashback, spell } from '../../dsl/abilities.js';
import { enchantment, instant, sorcery } from '../../dsl/cards.js';
import { anyones, count, CREATURE, dead, each, not, ours, subtype, target, theirs } from '../../dsl/selectors.js';
import { zombie } from '../tokens.js';
import { ZOMBIE } from './tribe.js';

export const SPELLS: readonly CardDef[] = [
  sorcery('Army of the Damned', '{5}{B}{B}{B}', [
    spell(create(13, zombie, { tapped: true })),
    flashback('{7}{B}{B}{B}'),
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
  sorcery('Living Death', '{3}{B}{B}', [spell({ do: 'swap-dead' })]),
  sorcery('Moan of the Unhallowed', '{2}{B}{B}', [spell(create(2, zombie)), flashback('{5}{B}{B}')]),
  sorcery('Plague Wind', '{7}{B}{B}', [spell({ do: 'destroy', what: each(theirs(CREATURE)), noRegeneration: true })]),
  sorcery('Reap the Seagraf', '{2}{B}', [spell(create(1, zombie)), flashback('{4}{U}')]),
  sorcery('Rise of the Dark Realms', '{7}{B}{B}', [
    spell({ do: 'reanimate', what: each(dead(anyones(CREATURE))), under: 'you' }),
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
