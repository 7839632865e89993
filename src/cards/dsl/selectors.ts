import type { CardType, Color } from '../../model/card.js';
import type { Amount, Condition, Filter, Group, Subject } from '../../model/selector.js';

export function type(name: CardType): Filter {
  return { is: 'type', type: name };
}

export function subtype(name: string): Filter {
  return { is: 'subtype', subtype: name };
}

export function color(letter: Color): Filter {
  return { is: 'color', color: letter };
}

export function not(filter: Filter): Filter {
  return { is: 'not', filter };
}

export function allOf(...filters: Filter[]): Filter {
  const [only] = filters;
  return only && filters.length === 1 ? only : { is: 'all', filters };
}

export function anyOf(...filters: Filter[]): Filter {
  return { is: 'any', filters };
}

export const CREATURE = type('creature');
export const ITSELF: Filter = { is: 'self' };
export const OTHER = not(ITSELF);

export function ours(...filters: Filter[]): Group {
  return { side: 'you', filter: allOf(...filters) };
}

export function theirs(...filters: Filter[]): Group {
  return { side: 'opponents', filter: allOf(...filters) };
}

export function anyones(...filters: Filter[]): Group {
  return { side: 'all', filter: allOf(...filters) };
}

export function dead(group: Group): Group {
  return { ...group, zone: 'graveyard' };
}

/** The ability's own card, for a trigger or a boost. */
export const THIS = ours(ITSELF);
export const SELF: Subject = { pick: 'self' };
export const IT: Subject = { pick: 'it' };

export function each(group: Group): Subject {
  return { pick: 'each', group };
}

export function target(group: Group): Subject {
  return { pick: 'target', group };
}

export function count(group: Group): Amount {
  return { of: 'count', group };
}

export function atLeast(least: number, amount: Amount): Condition {
  return { if: 'at-least', amount, least };
}
