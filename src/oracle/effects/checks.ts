import { isDeepStrictEqual } from 'node:util';
import type { Effect } from '../../model/effect.js';
import { allEffects, whenTaken } from '../../model/walk.js';
import { insist } from '../scope.js';

export function hasTarget(effect: Effect): boolean {
  if (effect.do === 'fight') return true;
  if (effect.do === 'copy') return effect.of.pick === 'target';
  return 'what' in effect && effect.what.pick === 'target' && !effect.what.optional;
}

/** The spell to counter is picked as the card is cast, before any condition is read, so every branch must take the same. */
function checkCounter(holder: Effect, inner: readonly Effect[]): void {
  const filters = inner.flatMap((effect) => (effect.do === 'counter-spell' ? [effect.filter] : []));
  insist(holder.do === 'if' && !inner.some((effect) => 'effects' in effect));
  insist(filters.every((filter) => isDeepStrictEqual(filter, filters[0])));
}

/** The engine checks the targets at the top of an ability and of a condition, so no other effect may hang on a deeper one. */
export function checkTargets(written: readonly Effect[], yours = false): void {
  const effects = whenTaken(written);
  for (const effect of effects) {
    if (effect.do === 'modes') for (const each of effect.modes) checkTargets(each.effects, yours);
    if (!('effects' in effect)) continue;
    const inner = allEffects([effect])
      .slice(1)
      .filter((each) => each.do !== 'may' || each.condition);
    if (inner.some((each) => each.do === 'counter-spell')) checkCounter(effect, inner);
    if (effect.do === 'if' || effect.do === 'may')
      for (const each of [effect.effects, effect.otherwise ?? []]) checkTargets(each, yours);
    else if (inner.some(hasTarget) && !yours) insist(inner.length === 1);
  }
  // It also checks them before the first effect, which is when a card chooses them, but picks them only later.
  const fromGraveyard = effects.findIndex(
    (effect) => hasTarget(effect) && 'what' in effect && 'group' in effect.what && effect.what.group.zone,
  );
  insist(
    !effects
      .slice(0, Math.max(0, fromGraveyard))
      .some((effect) => effect.do === 'mill' || effect.do === 'edict' || effect.do === 'discard'),
  );
  // The Horde's spell would end on losing its target, though another is left. A player's resolves as it is aimed.
  const any = effects.findIndex((effect) => effect.do === 'damage-any');
  insist(
    any < 0 ||
      yours ||
      !effects
        .slice(any + 1)
        .some((effect) => effect.do === 'damage-any' || ('what' in effect && effect.what.pick === 'target')),
  );
  insist(effects.filter((effect) => effect.do === 'counter-spell').length < 2);
  // A miss ends the ability, which is right only where it could not have been cast.
  const fight = effects.findIndex((effect) => effect.do === 'fight' && effect.fighter === 'self');
  insist(fight < 0 || fight === effects.length - 1);
}

/** Nothing is done later to a creature that is only borrowed, since one that was described is forgotten as it goes back. */
export function checkTaken(effects: readonly Effect[]): void {
  const all = allEffects(effects);
  if (all.some((effect) => effect.do === 'control' && effect.until))
    insist(!all.some((effect) => effect.do === 'later' && effect.at === 'end'));
}
