import type { Alteration } from './alteration.js';
import { FACTS, type Effect, type ObjectEffect } from './effect.js';
import type { Keyword } from './keyword.js';
import type { Amount } from './selector.js';

const HANDICAPS: readonly Keyword[] = ["can't block", "can't attack", 'defender'];

function isNegative(amount: Amount = 0): boolean {
  return typeof amount === 'number' ? amount < 0 : amount.of === 'times' && amount.factor < 0;
}

export function isHandicap({ power, toughness, grant = [], control, blank, lose }: Alteration): boolean {
  const hobbles = grant.some((keyword) => HANDICAPS.includes(keyword));
  return hobbles || isNegative(power) || isNegative(toughness) || control === true || blank === true || !!lose;
}

/** Whether it is bad for the object or the player that it falls on. */
export function isHarmful(effect: Effect): boolean {
  switch (effect.do) {
    case 'bounce':
    case 'tuck':
      return !('group' in effect.what && effect.what.group.zone === 'graveyard');
    case 'modify':
      return isHandicap(effect);
    case 'counters':
      return (effect.counter.startsWith('-') || effect.counter === 'stun') !== isNegative(effect.count);
    default:
      return FACTS[effect.do].harm === true;
  }
}

/**
 * Whose objects the effect acts on when its controller names none: where a card allows either side, harm goes to the
 * opponents' and help to one's own.
 */
export function sidesOf(effect: ObjectEffect): { readonly yours: boolean; readonly theirs: boolean } {
  const { what } = effect;
  if (!('group' in what)) return { yours: true, theirs: false };
  const { side, whose } = what.group;
  if (side !== 'all') return { yours: side === 'you', theirs: side === 'opponents' };
  if (!whose && (what.pick === 'each' || effect.do === 'reanimate')) return { yours: true, theirs: true };
  const harmful = isHarmful(effect);
  return { yours: !harmful, theirs: harmful };
}
