import type { RuleAbility } from '../../engine/for-parts.js';
import type { Ability } from '../../model/ability.js';
import type { Group, Side } from '../../model/selector.js';

export const ITS_CREATURES: Group = { side: 'you', filter: { is: 'type', type: 'creature' } };

/** The layers keep what they have derived for as long as they meet the same ability. */
const BOOSTS: Ability[] = [];

/** What a lord with no card would give each of the Horde's creatures. */
export function powerBoost(from: string, power: number): RuleAbility[] {
  if (power <= 0) return [];
  return [{ from, ability: (BOOSTS[power] ??= { kind: 'continuous', group: ITS_CREATURES, power, toughness: 0 }) }];
}

/** Puts one card of the game under a rule, once the card has been dealt. */
export function onCard(
  from: string,
  rule: 'untouchable' | 'unsearchable' | 'vital',
  side: Side,
  id: number | undefined,
): RuleAbility[] {
  if (id === undefined) return [];
  return [{ from, ability: { kind: 'restriction', rule, group: { side, filter: { is: 'card', id } } } }];
}
