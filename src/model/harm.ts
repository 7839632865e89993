import { abilitiesOf, type Ability } from './ability.js';
import type { Alteration } from './alteration.js';
import type { CardDef } from './card.js';
import { FACTS } from './effect-facts.js';
import type { Effect, ObjectEffect } from './effect.js';
import type { Keyword } from './keyword.js';
import { isOnAttackers, needsAttacker, type Amount } from './selector.js';
import { hasTest, piecesOf } from './walk.js';

const HANDICAPS: readonly Keyword[] = ["can't block", "can't attack", 'defender', 'no combat damage'];

const USUAL_LIFE = 20;

function isNegative(amount: Amount = 0): boolean {
  return typeof amount === 'number' ? amount < 0 : amount.of === 'times' && amount.factor < 0;
}

/** Whether having it is bad for a permanent: it is exiled for dying, or the damage that it deals is prevented. */
function isBurden(ability: Ability): boolean {
  if (ability.kind !== 'replacement') return false;
  return ability.would === 'bury' || (ability.would === 'damage' && ability.times === 0 && ability.from !== undefined);
}

export function isHandicap(alteration: Alteration): boolean {
  const { power, toughness, grant = [], abilities = [], control, blank, lose, base, switched } = alteration;
  const hobbles = grant.some((keyword) => HANDICAPS.includes(keyword)) || abilities.some(isBurden);
  const shrinks =
    isNegative(power) || isNegative(toughness) || (base !== undefined && base.power + base.toughness <= 2);
  return hobbles || shrinks || control === true || blank === true || switched === true || !!lose;
}

/** Whether it is bad for the object or the player that it falls on. */
export function isHarmful(effect: Effect): boolean {
  switch (effect.do) {
    case 'bounce':
    case 'tuck':
      return !('group' in effect.what && effect.what.group.zone === 'graveyard');
    case 'phase-out':
      return effect.what.pick !== 'self' && !('group' in effect.what && effect.what.group.side === 'you');
    case 'modify':
      return isHandicap(effect);
    case 'choose':
    case 'attach':
      return effect.harm === true;
    case 'set-life':
      return typeof effect.amount === 'number' && effect.amount < USUAL_LIFE;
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

function countsAttackers(amount: Exclude<Amount, number>): boolean {
  return (
    amount.of === 'count' &&
    amount.group.side !== 'opponents' &&
    needsAttacker(amount.group.filter) &&
    hasTest(amount.group.filter, ({ is }) => is === 'attacking')
  );
}

/** An instant that works on the Horde's attackers or counts them, and so waits for them. */
export function isCombatTrick(card: CardDef): boolean {
  if (!card.types.includes('instant')) return false;
  const { effects, amounts } = piecesOf({ abilities: abilitiesOf(card, 'spell') });
  const onAttackers = effects.flatMap((effect) => ('what' in effect && isOnAttackers(effect.what) ? [effect] : []));
  if (onAttackers.length === 0) return amounts.some(countsAttackers);
  return onAttackers.some((effect) => sidesOf(effect).yours && !isHarmful(effect));
}

/** A spell that untaps a creature for another combat, and so waits until that has attacked. */
export function followsCombat(card: CardDef): boolean {
  return abilitiesOf(card, 'spell').some(
    ({ effects: [first, second] }) => first?.do === 'untap' && second?.do === 'extra-combat',
  );
}
