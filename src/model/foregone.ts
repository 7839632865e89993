import type { Effect } from './effect.js';
import type { Amount, Condition, Filter } from './selector.js';
import { isLandType } from './subtypes.js';

/* What is settled for a Horde before the game begins, since it has no lands and no commander, and pays in one way. */

export function needsLand(filter: Filter): boolean {
  if (filter.is === 'all') return filter.filters.some(needsLand);
  if (filter.is === 'any') return filter.filters.every(needsLand);
  if (filter.is === 'subtype') return isLandType(filter.subtype);
  return filter.is === 'type' && filter.type === 'land';
}

export function countsOwnLands(amount: Amount): boolean {
  if (typeof amount === 'number') return false;
  if (amount.of === 'times') return countsOwnLands(amount.amount);
  if (amount.of === 'done' || amount.of === 'cards') return amount.filter !== undefined && needsLand(amount.filter);
  if (amount.of === 'told') return amount.horde === 0 && /\blands?\b/.test(amount.text);
  return 'group' in amount && amount.group.side === 'you' && needsLand(amount.group.filter);
}

export function isAlwaysZero(amount: Amount): boolean {
  if (typeof amount === 'number') return amount === 0;
  if (amount.of === 'times' || amount.of === 'half') return isAlwaysZero(amount.amount);
  if (amount.of === 'sum') return amount.amounts.every(isAlwaysZero);
  return countsOwnLands(amount) || (amount.of === 'told' && amount.horde === 0);
}

/** Whether it always holds, or never does. Nothing, where the game decides. `known` may settle more of its plain parts. */
export function foregone(
  condition: Condition | undefined,
  known?: (part: Condition) => boolean | undefined,
): boolean | undefined {
  if (!condition) return true;
  if (condition.if === 'told') return condition.horde;
  if (condition.if === 'at-least' && condition.least > 0 && isAlwaysZero(condition.amount)) return false;
  if (condition.if === 'not') {
    const inner = foregone(condition.condition, known);
    return inner === undefined ? undefined : !inner;
  }
  if (condition.if !== 'all' && condition.if !== 'any') return known?.(condition);
  const [parts, decisive] = [condition.conditions.map((each) => foregone(each, known)), condition.if === 'any'];
  return parts.includes(decisive) ? decisive : parts.includes(undefined) ? undefined : !decisive;
}

/** The plain effects that can come about. What an effect grants is not among them. */
export function deedsIn(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => {
    if (effect.do === 'modes') return effect.modes.flatMap((mode) => deedsIn(mode.effects));
    if (!('effects' in effect)) return [effect];
    if (effect.do === 'repeat' && isAlwaysZero(effect.times)) return [];
    const holds = 'condition' in effect ? foregone(effect.condition) : undefined;
    const otherwise = 'otherwise' in effect ? (effect.otherwise ?? []) : [];
    return deedsIn([...(holds === false ? [] : effect.effects), ...(holds === true ? [] : otherwise)]);
  });
}
