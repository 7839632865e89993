import type { Ability, Cost } from './ability.js';
import type { CardDef } from './card.js';
import type { Effect } from './effect.js';
import type { Amount, Condition, Filter, Group, Subject } from './selector.js';

/** Every piece of the language within something, at any depth. The cards of tokens and emblems are not entered. */
export interface Pieces {
  readonly effects: Effect[];
  readonly conditions: Condition[];
  readonly amounts: Exclude<Amount, number>[];
  readonly subjects: Subject[];
  readonly filters: Filter[];
}

/** Some pieces of the language to start from. */
export interface Roots {
  readonly abilities?: readonly Ability[];
  readonly effects?: readonly Effect[];
  readonly condition?: Condition;
  readonly amount?: Amount;
  readonly filter?: Filter;
}

/**
 * A field has one name and one type wherever it stands in the language, so a new effect or ability is walked as it is.
 * The checker holds each of them to this shape.
 */
interface Node extends Roots {
  readonly what?: Subject;
  readonly group?: Group;
  readonly from?: Group | string;
  readonly take?: Amount;
  readonly watchers?: Group;
  readonly causes?: Group;
  readonly trigger?: { readonly on: string; readonly group?: Group };
  readonly costs?: readonly Cost[];
  readonly otherwise?: readonly Effect[];
  readonly modes?: readonly { readonly effects: readonly Effect[] }[];
  readonly when?: Condition;
  readonly conditions?: readonly Condition[];
  readonly filters?: readonly Filter[];
  readonly chosen?: Filter;
  readonly victim?: Filter;
  readonly amounts?: readonly Amount[];
  readonly count?: Amount;
  readonly times?: Amount;
  readonly than?: Amount;
  readonly depth?: Amount;
  readonly unless?: Amount;
  readonly power?: Amount;
  readonly toughness?: Amount;
  readonly boost?: { readonly power: number; readonly condition?: Condition };
  readonly counters?: number | { readonly count: Amount };
}

export type Tagged = Node & { readonly [tag in 'kind' | 'do' | 'if' | 'is' | 'of' | 'pick' | 'pay' | 'on']?: unknown };

function walk(node: Tagged, found: Pieces): void {
  const take = <T extends Tagged>(list: T[] | undefined, items: readonly (T | undefined)[]): void => {
    for (const item of items) {
      if (!item) continue;
      list?.push(item);
      walk(item, found);
    }
  };
  const effects = [...(node.effects ?? []), ...(node.otherwise ?? [])];
  const { amount, count, times, than, depth, unless, power, toughness, amounts = [], counters } = node;
  const numbers = [node.take, amount, count, times, than, depth, unless, power, toughness, ...amounts];
  take(
    found.amounts,
    numbers.filter((each) => typeof each === 'object'),
  );
  take(found.conditions, [node.condition, node.when, ...(node.conditions ?? [])]);
  take(found.subjects, [node.what]);
  take(found.filters, [node.filter, node.chosen, node.victim, ...(node.filters ?? [])]);
  take<Tagged>(undefined, [
    node.group,
    typeof node.from === 'object' ? node.from : undefined,
    node.watchers,
    node.causes,
    node.trigger,
    node.boost,
  ]);
  take<Tagged>(undefined, [typeof counters === 'object' ? counters : undefined, ...(node.costs ?? [])]);
  take(found.effects, effects);
  take(
    found.subjects,
    effects.map((effect) => (effect.do === 'copy' || effect.do === 'copy-spell' ? effect.of : undefined)),
  );
  take<Tagged>(undefined, [...(node.modes ?? []), ...(node.abilities ?? [])]);
}

/** The one walk over the language. Each piece comes before those that it holds. */
export function piecesOf({ abilities, effects, condition, amount, filter }: Roots): Pieces {
  const found: Pieces = { effects: [], conditions: [], amounts: [], subjects: [], filters: [] };
  walk({ abilities, effects, condition, amount, filter }, found);
  return found;
}

const within = new WeakMap<Effect, Pieces>();

function piecesOfEffect(effect: Effect): Pieces {
  let pieces = within.get(effect);
  if (!pieces) within.set(effect, (pieces = piecesOf({ effects: [effect] })));
  return pieces;
}

/** The effects and all that they hold, at any depth. */
export function allEffects(effects: readonly Effect[]): Effect[] {
  const all: Effect[] = [];
  for (const effect of effects) for (const each of piecesOfEffect(effect).effects) all.push(each);
  return all;
}

/** Whether any test within the filter is such a one. */
export function hasTest(filter: Filter, such: (test: Filter) => boolean): boolean {
  if ('filters' in filter) return filter.filters.some((each) => hasTest(each, such));
  return filter.is === 'not' ? hasTest(filter.filter, such) : such(filter);
}

/** The effects as they run when every free "you may" among them is taken. */
export function whenTaken(effects: readonly Effect[]): readonly Effect[] {
  if (!effects.some((effect) => effect.do === 'may')) return effects;
  return effects.flatMap((effect) => (effect.do === 'may' && !effect.condition ? whenTaken(effect.effects) : [effect]));
}

/** Whether it counts cards other than its controller's, and cannot ask for their number. */
export function needsOffset(amount: Amount): boolean {
  return piecesOf({ amount }).amounts.some(
    (each) => each.of === 'count' && each.group.side !== 'you' && !('words' in each),
  );
}

/** Whether one of its numbers counts the players' cards, so that the table may have to give it an offset. */
export function countsPlayersCards({ abilities }: Pick<CardDef, 'abilities'>): boolean {
  return piecesOf({ abilities }).amounts.some(needsOffset);
}

/** How many things within it only the players can answer, as it resolves for the Horde. */
export function questionsIn(roots: Roots): number {
  const { amounts, conditions } = piecesOf(roots);
  const facts = conditions.filter(
    (each) => each.if === 'opponent' || each.if === 'outnumbered' || (each.if === 'died' && each.side !== 'you'),
  );
  const told = [...amounts, ...conditions].filter((each) => 'text' in each && each.horde === undefined);
  const numbers = amounts.filter((each) => {
    if (each.of === 'greatest' || each.of === 'total') return each.group.side !== 'you';
    return (
      'words' in each || (each.of === 'deaths' && each.side !== 'you') || (each.of === 'player' && each.has === 'hand')
    );
  });
  return facts.length + told.length + numbers.length;
}

export function usesAmount(effects: readonly Effect[], of: Exclude<Amount, number>['of']): boolean {
  return effects.some((effect) => piecesOfEffect(effect).amounts.some((amount) => amount.of === of));
}

/** Whether what it acts on is "it" from then on. */
export function namesIt(effect: Effect): boolean {
  return 'what' in effect ? 'group' in effect.what : ['create', 'copy', 'dig', 'edict'].includes(effect.do);
}

/** Whether they act on "it", or read something of it. */
export function usesIt(effects: readonly Effect[]): boolean {
  const { subjects, amounts, conditions } = piecesOf({ effects });
  return (
    subjects.some(({ pick }) => pick === 'it') ||
    [...amounts, ...conditions].some((each) => 'subject' in each && each.subject === 'it')
  );
}
