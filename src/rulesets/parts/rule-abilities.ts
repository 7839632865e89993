import type { RuleAbility } from '../../engine/for-parts.js';
import type { Group, Side } from '../../model/selector.js';

export const ITS_CREATURES: Group = { side: 'you', filter: { is: 'type', type: 'creature' } };

/** What a lord with no card would give each of the Horde's creatures. */
export function powerBoost(from: string, power: number): RuleAbility[] {
  return power > 0 ? [{ from, ability: { kind: 'continuous', group: ITS_CREATURES, power, toughness: 0 } }] : [];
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
