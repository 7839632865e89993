import type { Ability } from './ability.js';
import { sidesOf } from './harm.js';
import type { Filter } from './selector.js';
import { allEffects, whenTaken } from './walk.js';
import { isCreatureType } from './subtypes.js';
import { goesOnTheirs } from './support.js';

function isCreature(filter: Filter): boolean {
  if (filter.is === 'all') return filter.filters.some(isCreature);
  if (filter.is === 'any') return filter.filters.every(isCreature);
  return filter.is === 'subtype' ? isCreatureType(filter.subtype) : filter.is === 'type' && filter.type === 'creature';
}

function mayBeCreature(filter: Filter): boolean {
  if (filter.is === 'all') return filter.filters.every(mayBeCreature);
  if (filter.is === 'any') return filter.filters.some(mayBeCreature);
  if (filter.is === 'not') return !isCreature(filter.filter);
  return (filter.is !== 'type' && filter.is !== 'subtype') || isCreature(filter);
}

/** What a spell of the Horde's targets, going by its text and the way in which the Horde aims. */
export function aimsAt(abilities: readonly Ability[], at: Extract<Filter, { is: 'aims' }>['at']): boolean {
  const written = abilities.flatMap((each) => (each.kind === 'spell' ? each.effects : []));
  const effects = at === 'perhaps' ? allEffects(written) : whenTaken(written);
  const fits = at === 'perhaps' ? mayBeCreature : isCreature;
  const enchants = abilities.some(
    (each) => each.kind === 'enchant' && fits(each.group.filter) && (at !== 'own' || !goesOnTheirs({ abilities })),
  );
  return (
    enchants ||
    effects.some((effect) => {
      if (effect.do === 'fight') return true;
      if (effect.do === 'damage-any') return at === 'perhaps';
      const what = 'what' in effect ? effect.what : effect.do === 'copy' ? effect.of : undefined;
      if (what?.pick !== 'target' || what.group.zone || !fits(what.group.filter)) return false;
      return at !== 'own' || !('what' in effect) || sidesOf(effect).yours;
    })
  );
}
