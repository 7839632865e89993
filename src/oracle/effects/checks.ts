import type { Effect } from '../../model/effect.js';
import { sidesOf } from '../../model/harm.js';
import { allEffects, piecesOf, whenTaken } from '../../model/walk.js';
import { insist } from '../scope.js';

function hasTarget(effect: Effect): boolean {
  if (effect.do === 'fight') return true;
  if (effect.do === 'copy') return effect.of.pick === 'target';
  return 'what' in effect && effect.what.pick === 'target' && !effect.what.optional;
}

/** The engine checks only the targets at the top of an ability, so no other effect may hang on one that lies deeper. */
export function checkTargets(written: readonly Effect[]): void {
  const effects = whenTaken(written);
  for (const effect of effects) {
    if (effect.do === 'modes') for (const each of effect.modes) checkTargets(each.effects);
    if (!('effects' in effect)) continue;
    const inner = allEffects([effect])
      .slice(1)
      .filter((each) => each.do !== 'may' || each.condition);
    if (inner.some(hasTarget)) insist(inner.length === 1);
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
  // Losing its target would end the spell, though another target is left.
  const any = effects.findIndex((effect) => effect.do === 'damage-any');
  insist(
    any < 0 ||
      !effects
        .slice(any + 1)
        .some((effect) => effect.do === 'damage-any' || ('what' in effect && effect.what.pick === 'target')),
  );
  const fight = effects.findIndex((effect) => effect.do === 'fight');
  insist(fight < 0 || fight === effects.length - 1);
}

/** A creature that the players describe has no mana value here, and nothing is done later to one that is only borrowed. */
export function checkTaken(effects: readonly Effect[]): void {
  const { effects: all, amounts } = piecesOf({ effects });
  if (all.some((effect) => effect.do === 'control' || (effect.do === 'reanimate' && sidesOf(effect).theirs)))
    insist(!amounts.some((each) => each.of === 'stat' && each.stat === 'manaValue' && each.subject === 'it'));
  if (all.some((effect) => effect.do === 'control' && effect.until))
    insist(!all.some((effect) => effect.do === 'later' && effect.at === 'end'));
}
