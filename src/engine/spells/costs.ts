import type { Cost } from '../model/ability.js';
import type { Permanent, Zone } from '../model/state.js';
import { choose } from './choose.js';
import { isSummoningSick } from './combat/forecast.js';
import type { Game } from './game.js';
import { scopeOf } from './layers.js';
import { membersOf } from './matching.js';
import { alter, unshielded } from './permanents.js';
import { moveCards, propose } from './propose.js';

function fodder(game: Game, self: Permanent, { pay, filter }: Extract<Cost, { filter: unknown }>): Permanent[] {
  const scope = scopeOf(game, { self });
  if (pay === 'sacrifice') return unshielded(game, membersOf(scope, { side: 'you', filter }));
  return membersOf(scope, { side: 'you', filter, zone: 'graveyard' }).filter((card) => card !== self);
}

export function canPay(game: Game, self: Permanent, costs: readonly Cost[]): boolean {
  return costs.every((cost) => {
    switch (cost.pay) {
      case 'tap':
        return !self.tapped && !isSummoningSick(game, self);
      case 'counters':
        return (self.counters?.[cost.counter] ?? 0) >= cost.count;
      case 'sacrifice':
      case 'exile-dead':
        return fodder(game, self, cost).length >= cost.count;
      case 'life':
        return game.rules.damage.total(game) >= cost.count;
      case 'discard':
        return game.state.zones.hand.length >= cost.count;
      case 'sacrifice-self':
      case 'exile-self':
        return true;
    }
  });
}

/** Pays what `canPay` allowed, and returns what was sacrificed, as last seen. It may ask. */
export function pay(game: Game, self: Permanent, zone: Zone, costs: readonly Cost[]): Permanent[] {
  if (costs.length === 0) return [];
  const how = { by: 'horde', source: self.def } as const;
  const chosen = costs.flatMap((cost) =>
    cost.pay === 'sacrifice' ? choose(game, fodder(game, self, cost), cost.count, 'sacrifice') : [],
  );
  const exiled = costs.flatMap((cost) =>
    cost.pay === 'exile-dead' ? choose(game, fodder(game, self, cost), cost.count, 'recover') : [],
  );
  const sacrificed = [...new Set(costs.some((cost) => cost.pay === 'sacrifice-self') ? [...chosen, self] : chosen)];
  const seen = sacrificed.map((card) => ({ ...card }));
  for (const cost of costs) {
    if (cost.pay === 'discard') propose(game, { ...how, kind: 'discard', count: cost.count });
    else if (cost.pay === 'life') propose(game, { kind: 'horde-life', change: -cost.count });
    else if (cost.pay === 'counters')
      alter(game, [self], { kind: 'counters', counter: cost.counter, count: -cost.count });
    else if (cost.pay === 'tap') alter(game, [self], { kind: 'tap' });
    else if (cost.pay === 'exile-self') moveCards(game, [self], { ...how, from: zone, to: 'exile', cause: 'exile' });
  }
  moveCards(game, [...new Set(exiled)], { ...how, from: 'graveyard', to: 'exile', cause: 'exile' });
  moveCards(game, sacrificed, { ...how, from: 'battlefield', to: 'graveyard', cause: 'sacrifice' });
  return seen;
}
