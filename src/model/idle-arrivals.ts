import { abilitiesOf, type Ability, type AbilityOf } from './ability.js';
import type { CardDef } from './card.js';
import type { Effect } from './effect.js';
import { foregone, isAlwaysZero, needsLand } from './foregone.js';
import { onlyBoostsBy } from './idle-sizes.js';
import { onlySelf } from './selector.js';

/* Permanents that a Horde loses as soon as they have entered. */

/** Whether it can do something for a card that leaves as soon as it has entered. */
export function worksInPassing(ability: Ability): boolean {
  if (ability.kind !== 'triggered') return ability.kind === 'activated' && ability.zone !== undefined;
  const { trigger, zone } = ability;
  if (zone || !('group' in trigger)) return zone !== undefined;
  const isOwn = trigger.on !== 'cast' || onlySelf(trigger.group.filter);
  return isOwn && ['cast', 'enters', 'leaves', 'dies', 'buried', 'sacrificed'].includes(trigger.on);
}

export function addsNoCounters(ability: Ability): boolean {
  if (ability.kind !== 'replacement' || ability.would !== 'enter' || ability.tapped || ability.face) return false;
  return ability.counters !== undefined && isAlwaysZero(ability.counters.count);
}

export function diesAtOnce(card: CardDef): boolean {
  const toughness = abilitiesOf(card, 'size')[0]?.toughness ?? Math.max(0, card.toughness ?? 0);
  const grows = card.abilities.some((each) => {
    if (each.kind === 'continuous') return !onlyBoostsBy(each, isAlwaysZero);
    return each.kind === 'replacement' && !addsNoCounters(each);
  });
  return isAlwaysZero(toughness) && !grows && !card.token;
}

/** Whether an Equipment comes with a bearer of no toughness, and gives it nothing. */
export function bearerDies(card: CardDef): boolean {
  const [arrival, ...others] = abilitiesOf(card, 'triggered');
  const boosts = abilitiesOf(card, 'continuous');
  return (
    card.subtypes.includes('Equipment') &&
    others.length === 0 &&
    arrival?.effects.some((effect) => effect.do === 'create' && effect.token.toughness === 0) === true &&
    boosts.length > 0 &&
    boosts.every((each) => onlyBoostsBy(each, isAlwaysZero))
  );
}

/** Whether a permanent leaves as it enters, for want of a land, and does nothing on the way. */
export function leavesAtOnce(card: CardDef): boolean {
  const own = abilitiesOf(card, 'triggered').filter(
    ({ trigger }) => 'group' in trigger && onlySelf(trigger.group.filter),
  );
  const passing = own.filter(worksInPassing);
  const takesIt = (effect: Effect): boolean => {
    if (effect.do === 'sacrifice') return effect.what.pick === 'self';
    if (effect.do === 'edict') return effect.who === 'you' && card.types.includes('land') && needsLand(effect.filter);
    return (
      effect.do === 'unless' &&
      effect.payer === 'you' &&
      'filter' in effect.toll &&
      needsLand(effect.toll.filter) &&
      effect.effects.every(takesIt)
    );
  };
  const goes = ({ trigger, when, condition, effects }: AbilityOf<'triggered'>): boolean =>
    trigger.on === 'enters' &&
    foregone(when) === true &&
    foregone(condition) === true &&
    effects.every(
      (effect) =>
        takesIt(effect) ||
        (effect.do === 'if' && foregone(effect.condition) === false && effect.otherwise?.every(takesIt)),
    );
  return passing.length > 0 && passing.every(goes);
}
