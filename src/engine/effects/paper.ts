import type { Filter, Subject } from '../../model/selector.js';
import { isSketched, walkersOf } from '../board/places.js';
import type { Game } from '../game.js';

/** The paper cards that an earlier effect had the players pick. */
export const JUST_NAMED: Subject = {
  pick: 'each',
  group: { side: 'opponents', filter: { is: 'told', text: 'just named' } },
};

/** Tests that the players' planeswalkers may pass, for all that the bot knows of them. */
const OPEN: readonly Filter['is'][] = ['color', 'colorless', 'multicolored', 'legendary', 'told', 'odd', 'even'];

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
  if (filter.is === 'told' || !mayFitWalker(filter)) return;
  for (const { card } of walkersOf(game)) if (isSketched(game, card)) card.stale = true;
}
