import { isOnSide } from '../../model/controller.js';
import { ANY_NUMBER, readsTable, type Comparison, type Filter, type Subject } from '../../model/selector.js';
import type { Zone } from '../../model/state.js';
import { attackedThisTurn, enteredThisTurn } from '../board/history.js';
import type { Viewpoint } from './matching.js';
import type { Scope } from './scope.js';

/* The parts of a filter or a subject that hang on more than the one card that is tested. */

const RANGES: Readonly<Record<Comparison, (value: number) => { min?: number; max?: number }>> = {
  less: (value) => ({ max: value - 1 }),
  'at-most': (max) => ({ max }),
  equal: (value) => ({ min: value, max: value }),
  'at-least': (min) => ({ min }),
  more: (value) => ({ min: value + 1 }),
};

/** The filter with a number for each amount that it compares with, and with its choice made, to suit the Horde's cards in any `zone` that is given. */
export function withLimits(scope: Scope, filter: Filter, negated = false, zone?: Zone): Filter {
  if (filter.is === 'not') return { is: 'not', filter: withLimits(scope, filter.filter, !negated, zone) };
  if ('filters' in filter)
    return { is: filter.is, filters: filter.filters.map((each) => withLimits(scope, each, negated, zone)) };
  if (filter.is === 'chosen') return scope.witness?.choice?.(filter.quality, negated, zone) ?? filter;
  if (filter.is !== 'compared') return filter;
  const { stat, how, amount } = filter;
  const { self, you } = scope.context;
  // A player's targets are offered before they have said what X is, or been asked anything.
  const unsaid = typeof amount === 'object' && (amount.of !== 'x' || self.x === undefined);
  const open = you !== 'horde' && !scope.witness && unsaid;
  return { is: 'stat', stat, ...(!open && RANGES[how](scope.measure(scope, amount))) };
}

/** How many objects a subject picks at most. */
export function mostPicked(scope: Scope, what: Subject): number {
  return 'count' in what ? scope.measure(scope, what.count ?? 1) : 1;
}

/** The subject with numbers for its amounts, as the players are told of it. With a witness, it may ask. */
export function withNumbersIn(scope: Scope, what: Subject, helps = false): Subject {
  if (!('group' in what)) return what;
  const { group } = what;
  const own = scope.context.you === 'horde' && group.side === 'you' ? group.zone : undefined;
  const settled = readsTable(group.filter)
    ? { ...what, group: { ...group, filter: withLimits(scope, group.filter, helps || own !== undefined, own) } }
    : what;
  if (settled.pick === 'each' || typeof settled.count !== 'object') return settled;
  return { ...settled, count: mostPicked(scope, settled) };
}

export function tableFor({ game, context, look }: Scope): Viewpoint['table'] {
  const { turn, zones } = game.state;
  const worn = zones.battlefield.filter(({ attachedTo, phased }) => attachedTo !== undefined && !phased);
  return {
    hordeBlocks: turn.side === 'players' && game.rules.blocking !== 'never',
    attacked: turn.side === 'horde' && isOnSide('you', context.you, turn.defender ?? 'team', game.allied),
    has: (card, done) =>
      card.controller === undefined && (done === 'entered' ? enteredThisTurn : attackedThisTurn)(game, card),
    isWorn: ({ attachedTo }) =>
      attachedTo !== undefined &&
      zones.battlefield.some((host) => host.since === attachedTo && look(game, host).creature),
    wears: ({ since }, subtype) =>
      worn.some((each) => each.attachedTo === since && game.defOf(each).subtypes.includes(subtype)),
  };
}

/** How many targets a player may name beforehand, when no amount but X has been worked out yet. */
export function mostNamed(scope: Scope, what: Subject): number {
  return 'count' in what && typeof what.count === 'object' && what.count.of !== 'x'
    ? ANY_NUMBER
    : mostPicked(scope, what);
}
