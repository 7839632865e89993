import type { Filter } from '../../model/selector.js';
import type { Walker } from '../../model/state.js';
import type { Game } from '../game.js';

/** Tests that the players' planeswalkers may pass, for all that the bot knows of them. */
const OPEN: readonly Filter['is'][] = ['color', 'colorless', 'multicolored', 'legendary', 'told'];

function mayFitWalker(filter: Filter): boolean {
  if ('filters' in filter)
    return filter.is === 'all' ? filter.filters.every(mayFitWalker) : filter.filters.some(mayFitWalker);
  if (filter.is === 'not') return filter.filter.is !== 'type' || !mayFitWalker(filter.filter);
  if (filter.is === 'type') return filter.type === 'planeswalker';
  return filter.is === 'stat' ? filter.stat === 'manaValue' : OPEN.includes(filter.is);
}

/** The bot keeps their loyalty, so after an instruction that may have hit one it has to ask again. */
export function doubtWalkers(game: Game, filter: Filter): void {
  // Words alone stand for a blocker, or for what an earlier effect named.
  if (filter.is !== 'told' && mayFitWalker(filter)) for (const walker of game.state.walkers) walker.stale = true;
}

export function damageWalker(game: Game, walker: Walker, damage: number): void {
  walker.loyalty = Math.max(0, walker.loyalty - damage);
  if (walker.loyalty === 0) game.state.walkers = game.state.walkers.filter((other) => other !== walker);
  game.emit({ type: 'walker', name: walker.name, loyalty: walker.loyalty, damage });
}
