import type { Permanent } from '../../model/permanent.js';
import type { Amount } from '../../model/selector.js';
import { piecesOf } from '../../model/walk.js';
import { ON_PAPER } from '../board/cards.js';
import type { Game } from '../game.js';
import { amountOf } from './amounts.js';
import { holds } from './conditions.js';
import { scopeOf, traitsOf } from './layers.js';

/** What the bot can work out without seeing the bearer. */
function isSeen(amount: Exclude<Amount, number>): boolean {
  if (amount.of === 'counters') return amount.subject === 'self';
  if (amount.of === 'count') return amount.group.side === 'you';
  return ['times', 'sum', 'half', 'devotion', 'card-types', 'hand'].includes(amount.of);
}

/** What the Horde's Aura adds to the size of the paper creature that it is on, where that goes by the Horde's own cards. */
export function paperBoostOf(game: Game, aura: Permanent): readonly [power: number, toughness: number] | undefined {
  if (aura.attachedTo !== ON_PAPER) return undefined;
  const boosts = traitsOf(game, aura).abilities.flatMap((each) =>
    each.kind === 'continuous' && each.group.filter.is === 'attached' && (each.power ?? each.toughness) !== undefined
      ? [{ ...each, abilities: [] }]
      : [],
  );
  const { amounts, conditions } = piecesOf({ abilities: boosts });
  if (amounts.length === 0 || !amounts.every(isSeen) || conditions.some((each) => each.if !== 'at-least'))
    return undefined;
  const scope = scopeOf(game, { self: aura, you: 'horde' });
  const live = boosts.filter(({ condition }) => holds(scope, condition));
  const total = (stat: 'power' | 'toughness'): number =>
    live.reduce((sum, each) => sum + amountOf(scope, each[stat] ?? 0), 0);
  return [total('power'), total('toughness')];
}
