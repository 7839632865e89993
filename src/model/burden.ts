import type { Ability } from './ability.js';
import { isHarmful } from './harm.js';
import { allEffects } from './walk.js';

/** Whether it triggers to the cost of its own card or that card's controller, so that one would give it to an opponent's. */
export function isBurden(ability: Ability): boolean {
  if (ability.kind !== 'triggered') return false;
  return allEffects(ability.effects).some(
    (effect) =>
      isHarmful(effect) && ('what' in effect ? effect.what.pick === 'self' : 'who' in effect && effect.who === 'you'),
  );
}
