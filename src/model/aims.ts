import type { Ability } from './ability.js';
import type { Effect } from './effect.js';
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

/** A spell's effects, with the modes that were chosen as it was cast in place of the choice. */
export function withModes(effects: readonly Effect[], labels: readonly string[] | undefined): readonly Effect[] {
  if (!labels) return effects;
  return effects.flatMap((effect) =>
    effect.do === 'modes'
      ? labels.flatMap((label) => effect.modes.find((mode) => mode.label === label)?.effects ?? [])
      : [effect],
  );
}

/** What a spell of the Horde's targets, going by its text, its modes and the way in which the Horde aims. */
export function aimsAt(
  abilities: readonly Ability[],
  at: Extract<Filter, { is: 'aims' }>['at'],
  modes?: readonly string[],
): boolean {
  const written = withModes(
    abilities.flatMap((each) => (each.kind === 'spell' ? each.effects : [])),
    modes,
  );
  const effects = at === 'perhaps' ? allEffects(written) : whenTaken(written);
  const fits = at === 'perhaps' ? mayBeCreature : isCreature;
  const enchants = abilities.some(
    (each) => each.kind === 'enchant' && fits(each.group.filter) && (at !== 'own' || !goesOnTheirs({ abilities })),
  );
  const aims = (effect: Effect): boolean => {
    if (effect.do === 'if') return effect.effects.some(aims) && (effect.otherwise ?? []).some(aims);
    if (effect.do === 'fight') return true;
    if (effect.do === 'damage-any') return at === 'perhaps';
    const what = 'what' in effect ? effect.what : effect.do === 'copy' ? effect.of : undefined;
    if (what?.pick !== 'target' || what.group.zone || !fits(what.group.filter)) return false;
    return at !== 'own' || !('what' in effect) || sidesOf(effect).yours;
  };
  return enchants || effects.some(aims);
}
