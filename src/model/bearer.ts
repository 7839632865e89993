import type { Ability, Cost } from './ability.js';
import type { Effect } from './effect.js';
import type { Amount, Filter } from './selector.js';

/* An ability that is given to a paper card is used through the card that gives it, which must not stand in for its bearer. */

const STATS = { power: 'its power', toughness: 'its toughness', manaValue: 'its mana value' } as const;

function asked(amount: Amount): Amount {
  return typeof amount === 'object' && amount.of === 'stat' && amount.subject === 'self'
    ? { of: 'told', text: STATS[amount.stat] }
    : amount;
}

function onPaper(effect: Effect): Effect {
  if ('effects' in effect) return { ...effect, effects: effect.effects.map(onPaper) };
  if ('what' in effect && effect.what.pick === 'self')
    return { do: 'assist', text: 'What happens to that card is yours to do.', own: true };
  return 'amount' in effect ? { ...effect, amount: asked(effect.amount) } : effect;
}

function paidOnPaper(cost: Cost, filter: Filter): Cost[] {
  if (cost.pay === 'sacrifice-self') return [{ pay: 'sacrifice', filter, count: 1 }];
  return cost.pay === 'exile-self' || cost.pay === 'counters' ? [] : [cost];
}

/** The size of the bearer, which is of this `kind`, is asked for. What falls on it is left to its player. */
export function forPaperBearer<A extends Ability>(ability: A, kind: Filter): A;
export function forPaperBearer(ability: Ability, kind: Filter): Ability {
  if (ability.kind === 'triggered') return { ...ability, effects: ability.effects.map(onPaper) };
  if (ability.kind !== 'activated') return ability;
  return {
    ...ability,
    costs: ability.costs.flatMap((cost) => paidOnPaper(cost, kind)),
    effects: ability.effects.map(onPaper),
  };
}
