import type { Ability, AbilityOf, Happening } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import type { Amount, Condition, Filter, Group, Subject } from '../../model/selector.js';

export const ANYTHING: Filter = { is: 'all', filters: [] };
export const CREATURE: Filter = { is: 'type', type: 'creature' };
export const ARTIFACT: Filter = { is: 'type', type: 'artifact' };
export const LAND: Filter = { is: 'type', type: 'land' };
export const ATTACKING: Filter = { is: 'attacking' };
export const OTHER: Filter = { is: 'not', filter: { is: 'self' } };
export const THIS: Group = { side: 'you', filter: { is: 'self' } };
export const ATTACHED: Group = { side: 'all', filter: { is: 'attached' } };
export const SELF: Subject = { pick: 'self' };
export const RESULT: Amount = { of: 'result' };

export function not(filter: Filter): Filter {
  return { is: 'not', filter };
}

function joined(is: 'all' | 'any', parts: readonly Filter[]): Filter {
  const filters = parts.flatMap((part) => (part.is === is && 'filters' in part ? part.filters : [part]));
  const [only] = filters;
  return only && filters.length === 1 ? only : { is, filters };
}

export function allOf(...filters: readonly Filter[]): Filter {
  return joined('all', filters);
}

export function anyOf(...filters: readonly Filter[]): Filter {
  return joined('any', filters);
}

export function ours(...filters: readonly Filter[]): Group {
  return { side: 'you', filter: allOf(...filters) };
}

export function countOf(group: Group): Amount {
  return { of: 'count', group };
}

export function times(amount: Amount, factor: number): Amount {
  // Adding 0 turns -0 into 0.
  if (typeof amount === 'number') return amount * factor + 0;
  return factor === 0 ? 0 : factor === 1 ? amount : { of: 'times', amount, factor };
}

export function atLeast(least: number, amount: Amount): Condition {
  return { if: 'at-least', amount, least };
}

export function unless(condition: Condition): Condition {
  return condition.if === 'not' ? condition.condition : { if: 'not', condition };
}

export function selfIs(filter: Filter): Condition {
  return { if: 'matches', subject: 'self', filter };
}

export const ATTACKERS: Amount = countOf(ours(ATTACKING, CREATURE));

export function whenever(on: Happening, group: Group, ...effects: readonly Effect[]): AbilityOf<'triggered'> {
  return { kind: 'triggered', trigger: { on, group }, effects };
}

export function inert(label: string): Ability {
  return { kind: 'inert', label };
}

export function alternative(name: string, mana?: string): Ability {
  return { kind: 'alternative', name, ...(mana !== undefined && { mana }) };
}

export function may(...effects: readonly Effect[]): Effect {
  return { do: 'may', effects };
}

/** It was cast from anywhere but the hand. */
export const CAST_AGAIN: Filter = anyOf({ is: 'cast-from', zone: 'exile' }, { is: 'cast-from', zone: 'graveyard' });
