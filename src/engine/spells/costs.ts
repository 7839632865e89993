import type { Cost } from '../../model/ability.js';
import { LOYALTY, type Effect } from '../../model/effect.js';
import type { Permanent, Seen } from '../../model/permanent.js';
import type { Amount } from '../../model/selector.js';
import type { Zone } from '../../model/state.js';
import { moveCards, propose } from '../changes/propose.js';
import { isSummoningSick } from '../combat/forecast.js';
import type { Game } from '../game.js';
import { discardable } from '../rules/discarding.js';
import { choose, chooseDead } from '../policy/choose.js';
import { amountOf } from '../statics/amounts.js';
import { scopeOf } from '../statics/layers.js';
import { touchable } from '../statics/restrictions.js';
import { membersOf } from '../statics/scope.js';

function fodder(
  game: Game,
  self: Permanent,
  { pay, filter }: Extract<Cost, { filter: unknown }>,
): readonly Permanent[] {
  const scope = scopeOf(game, { self, you: 'horde' });
  if (pay === 'sacrifice') return touchable(game, membersOf(scope, { side: 'you', filter }));
  return membersOf(scope, { side: 'you', filter, zone: 'graveyard' }).filter((card) => card !== self);
}

/** Whether the Horde can. */
export function canPay(game: Game, self: Permanent, costs: readonly Cost[]): boolean {
  return costs.every((cost) => {
    switch (cost.pay) {
      case 'tap':
        return !self.tapped && !isSummoningSick(game, self);
      case 'counters':
        return (self.counters?.[cost.counter] ?? 0) >= amountOf(scopeOf(game, { self, you: 'horde' }), cost.count);
      case 'sacrifice':
      case 'exile-dead':
        return fodder(game, self, cost).length >= cost.count;
      case 'life':
        return game.rules.damage.total(game) >= amountOf(scopeOf(game, { self, you: 'horde' }), cost.count);
      case 'loyalty':
        return typeof cost.count === 'number' && (self.counters?.[LOYALTY] ?? 0) + cost.count >= 0;
      case 'discard':
        return discardable(game) >= cost.count;
      case 'sacrifice-self':
      case 'exile-self':
        return true;
    }
  });
}

function negated(amount: Amount): Amount {
  return typeof amount === 'number' ? -amount : { of: 'times', amount, factor: -1 };
}

/** A cost that is paid as an ability resolves, where paying is just one more thing that happens. */
export function effectsOfPaying(cost: Cost): Effect[] {
  const what = { pick: 'self' } as const;
  switch (cost.pay) {
    case 'tap':
      return [{ do: 'tap', what }];
    case 'sacrifice-self':
      return [{ do: 'sacrifice', what }];
    case 'exile-self':
      return [{ do: 'exile', what }];
    case 'counters':
      return [{ do: 'counters', what, counter: cost.counter, count: negated(cost.count) }];
    case 'sacrifice':
      return [{ do: 'edict', who: 'you', amount: cost.count, filter: cost.filter }];
    case 'exile-dead':
      return [
        {
          do: 'exile',
          what: { pick: 'one', count: cost.count, group: { side: 'you', zone: 'graveyard', filter: cost.filter } },
        },
      ];
    case 'loyalty':
      return [{ do: 'counters', what, counter: LOYALTY, count: cost.count }];
    case 'life':
      return [{ do: 'lose-life', who: 'you', amount: cost.count }];
    case 'discard':
      return [{ do: 'discard', who: 'you', amount: cost.count }];
  }
}

/** Pays, all at once, what `canPay` allowed, and returns what was sacrificed, and then the other cards that it took. It may ask. */
export function pay(game: Game, self: Permanent, zone: Zone, costs: readonly Cost[]): Seen[] {
  if (costs.length === 0) return [];
  const how = { by: 'horde', source: self.def } as const;
  const chosen = costs.flatMap((cost) =>
    cost.pay === 'sacrifice' ? choose(game, fodder(game, self, cost), cost.count, 'sacrifice') : [],
  );
  const exiled = costs.flatMap((cost) =>
    cost.pay === 'exile-dead' ? chooseDead(game, fodder(game, self, cost), cost.count) : [],
  );
  const sacrificed = [...new Set(costs.some((cost) => cost.pay === 'sacrifice-self') ? [...chosen, self] : chosen)];
  const cards = [self];
  const discarded: Permanent[] = [];
  for (const cost of costs) {
    if (cost.pay === 'discard') discarded.push(...propose(game, { ...how, kind: 'discard', count: cost.count }));
    else if (cost.pay === 'life')
      propose(game, {
        kind: 'life',
        who: 'horde',
        change: -amountOf(scopeOf(game, { self, you: 'horde' }), cost.count),
        cause: 'effect',
      });
    else if (cost.pay === 'counters')
      propose(game, {
        kind: 'counters',
        cards,
        counter: cost.counter,
        count: -amountOf(scopeOf(game, { self, you: 'horde' }), cost.count),
      });
    else if (cost.pay === 'loyalty' && typeof cost.count === 'number')
      propose(game, { kind: 'counters', cards, counter: LOYALTY, count: cost.count, source: self.def });
    else if (cost.pay === 'tap') propose(game, { kind: 'status', cards, status: 'tap' });
    else if (cost.pay === 'exile-self') moveCards(game, cards, { ...how, from: zone, to: 'exile', cause: 'exile' });
  }
  moveCards(game, [...new Set(exiled)], { ...how, from: 'graveyard', to: 'exile', cause: 'exile' });
  moveCards(game, sacrificed, { ...how, from: 'battlefield', to: 'graveyard', cause: 'sacrifice' });
  return [...sacrificed, ...exiled, ...discarded].map((card) => ({ ...card }));
}
