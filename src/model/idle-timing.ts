import type { Ability } from './ability.js';
import type { CardDef } from './card.js';
import type { Effect } from './effect.js';
import { isCombatTrick, isHarmful } from './harm.js';
import { onlyBoostsBy } from './idle-sizes.js';
import { onlySelf, type Amount, type Filter } from './selector.js';

/* What comes to nothing because of when the Horde casts its cards. */

/** Whether it prevents damage, and not that which blockers deal to the Horde's attackers alone. */
export function isGuard(effect: Effect): boolean {
  if (effect.do === 'regenerate') return true;
  if (effect.do !== 'emblem' || effect.until !== 'turn') return false;
  return effect.card.abilities.every(
    (each) =>
      each.kind === 'replacement' &&
      each.would === 'damage' &&
      each.times === 0 &&
      each.group?.side !== 'you' &&
      (each.side !== undefined || each.from?.side !== 'opponents'),
  );
}

/** Whether only a creature in combat can match. */
export function needsCombat(filter: Filter): boolean {
  if (filter.is === 'all') return filter.filters.some(needsCombat);
  if (filter.is === 'any') return filter.filters.every(needsCombat);
  if (filter.is === 'told') return /^that (dealt damage|blocked|attacked).* this turn$/.test(filter.text);
  return ['attacking', 'blocking', 'incoming'].includes(filter.is);
}

/** Only an instant that helps its attackers waits for them. Any other spell is cast before there is a combat. */
export function missesCombat(effect: Effect, card: CardDef): boolean {
  if (effect.do === 'edict') return needsCombat(effect.filter) && !isCombatTrick(card);
  if (!('what' in effect) || !('group' in effect.what) || !needsCombat(effect.what.group.filter)) return false;
  return !isCombatTrick(card);
}

/** Whether it harms a creature of the players' that has entered or been damaged in the Horde's turn, before combat. */
export function needsFresh(effect: Effect, card: CardDef): boolean {
  if (!('what' in effect) || !('group' in effect.what) || !isHarmful(effect) || isCombatTrick(card)) return false;
  const { filter } = effect.what.group;
  return (filter.is === 'all' ? filter.filters : [filter]).some(
    (test) => test.is === 'damaged' || (test.is === 'told' && test.text === 'that entered this turn'),
  );
}

/** Whether it only says how a creature of the players' attacks this turn, which is the Horde's. */
export function missesTurn(effect: Effect): boolean {
  if (!('what' in effect) || effect.what.pick !== 'target') return false;
  if (effect.do === 'impose') return effect.text.startsWith('attack this turn');
  if (effect.do !== 'modify' || (effect.until ?? 'turn') !== 'turn') return false;
  const { grant, ...rest } = effect;
  return grant?.every((keyword) => keyword === "can't attack") === true && onlyBoostsBy(rest, () => false);
}

/** Whether it waits, for this turn only, for a card that the Horde would have to cast after this one. */
export function waitsForNext(effect: Effect): boolean {
  if (effect.do !== 'emblem' || effect.until !== 'turn') return false;
  return effect.card.abilities.every(
    (each) =>
      each.kind === 'triggered' &&
      (each.trigger.on === 'cast' || each.trigger.on === 'enters') &&
      each.trigger.group.side !== 'opponents',
  );
}

/** Whether it wants the Horde to act in the players' turn, or to be hurt in its own. */
export function isOutOfTurn(ability: Ability): boolean {
  if (ability.kind === 'replacement')
    return (
      ability.would === 'damage' && ability.side === 'you' && !ability.group && ability.condition?.if === 'your-turn'
    );
  if (ability.kind !== 'triggered' || ability.trigger.on !== 'cast' || ability.trigger.group.side !== 'you')
    return false;
  return [ability.when, ability.condition].some((test) => test?.if === 'not' && test.condition.if === 'your-turn');
}

export function countsDeaths(amount: Amount): boolean {
  if (typeof amount === 'number') return false;
  return amount.of === 'deaths' || (amount.of === 'done' && amount.doing === 'died');
}

/** Whether an Aura is sacrificed as its creature attacks, and otherwise only waits for an upkeep. */
export function endsWithAttack({ abilities }: CardDef): boolean {
  const ends = (each: Ability): boolean =>
    each.kind === 'triggered' &&
    (each.trigger.on === 'attacks' || each.trigger.on === 'blocks') &&
    each.trigger.group.filter.is === 'attached' &&
    each.effects.every((effect) => effect.do === 'sacrifice' && effect.what.pick === 'self');
  const waits = (each: Ability): boolean =>
    each.kind === 'enchant' ||
    (each.kind === 'triggered' && each.trigger.on === 'step' && each.trigger.step === 'upkeep');
  return (
    abilities.some((each) => ends(each) && 'trigger' in each && each.trigger.on === 'attacks') &&
    abilities.every((each) => ends(each) || waits(each))
  );
}

/** Whether it is sacrificed as any creature of the Horde's attacks, and until then only changes permanents. */
export function endsWithAnyAttack({ abilities, types }: CardDef): boolean {
  const [only, ...others] = abilities.filter(({ kind }) => kind !== 'continuous');
  if (only?.kind !== 'triggered' || others.length > 0 || types.includes('creature')) return false;
  const { trigger, when, condition, effects } = only;
  if (trigger.on !== 'attacks' || trigger.group.side === 'opponents' || when || condition) return false;
  const { filter } = trigger.group;
  const ends = effects.every((effect) => effect.do === 'sacrifice' && effect.what.pick === 'self');
  return ends && filter.is === 'type' && filter.type === 'creature';
}

/** Whether it only prevents damage to or from its own card, which is nothing to one that is never in combat. */
export function isOwnShield(ability: Ability): boolean {
  if (ability.kind !== 'replacement' || ability.would !== 'damage' || ability.times !== 0) return false;
  return [ability.group, ability.from].some((group) => group !== undefined && onlySelf(group.filter));
}
