import type { AbilityOf } from './ability.js';
import type { Effect } from './effect.js';
import { isHarmful } from './harm.js';

/** Whether it only helps the permanent that set the trigger off, or whoever controls that. */
function isGift(effect: Effect): boolean {
  if (effect.do === 'create') return effect.under === 'its-controller';
  if (!('what' in effect) || effect.what.pick !== 'it' || isHarmful(effect)) return false;
  // A harmful Aura does not move either, since it began on their best.
  return ['attach', 'counters', 'modify', 'untap', 'regenerate'].includes(effect.do);
}

/** Whether the Horde declines all that this trigger offers when a card of the players' sets it off, so that they need not report it. */
export function offersOnlyGifts({ effects }: AbilityOf<'triggered'>): boolean {
  return (
    effects.every((option) => option.do === 'may' && !option.otherwise?.length && option.effects.every(isGift)) &&
    effects.length > 0
  );
}
