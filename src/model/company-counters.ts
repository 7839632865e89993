import type { Ability } from './ability.js';
import type { Alteration } from './alteration.js';
import type { Company } from './company.js';
import { PLUS_ONE, type Effect } from './effect.js';
import { onlySelf } from './selector.js';

/* The counters and boosts that some cards can give. */

/** Whether it only adds as many counters to something as that has already. */
export function doublesCounters(effect: Effect): boolean {
  if (effect.do !== 'counters' || typeof effect.count !== 'object' || effect.count.of !== 'counters') return false;
  return effect.count.subject === effect.what.pick && effect.count.counter === effect.counter;
}

/** The kinds of counter that it puts, and whether only on its own card. */
function countersBy(piece: Ability | Effect): { readonly counter: string; readonly isOwn: boolean }[] {
  if ('kind' in piece)
    return piece.kind === 'replacement' && piece.would === 'enter' && piece.counters
      ? [{ counter: piece.counters.counter, isOwn: onlySelf(piece.group.filter) }]
      : [];
  switch (piece.do) {
    case 'counters':
      return doublesCounters(piece) ? [] : [{ counter: piece.counter, isOwn: piece.what.pick === 'self' }];
    case 'reanimate':
      return piece.counters ? [{ counter: piece.counters.counter, isOwn: piece.what.pick === 'self' }] : [];
    case 'amass':
      return [{ counter: PLUS_ONE, isOwn: true }];
    case 'fight':
      return piece.counters ? [{ counter: PLUS_ONE, isOwn: piece.fighter === 'self' }] : [];
    default:
      return [];
  }
}

/** Whether anything gets a counter of that kind, or with none of any. With `toOthers`, from another card than itself. */
export function givesCounters(company: Company, kind?: string, toOthers = false): boolean {
  const { abilities, effects, changes, words } = company;
  if (words.includes(kind === undefined ? 'counter' : `${kind} counter`)) return true;
  const put = [...abilities, ...effects].flatMap(countersBy).filter(({ counter }) => counter === (kind ?? counter));
  // What a card does for itself reaches others where its abilities or its counters are passed on.
  const spreads = changes.some((each) => each.abilities?.length) || effects.some((each) => each.do === 'inherit');
  return put.some(({ isOwn }) => !toOthers || !isOwn || spreads);
}

export function resizes(company: Company): boolean {
  const isResizing = ({ power, toughness, base, switched }: Alteration): boolean =>
    [power, toughness, base, switched].some(Boolean);
  return (
    company.changes.some(isResizing) ||
    company.words.includes('/') ||
    company.effects.some((each) => each.do === 'fight' && each.boost) ||
    [...company.abilities, ...company.effects].flatMap(countersBy).some(({ counter }) => counter.includes('/'))
  );
}
