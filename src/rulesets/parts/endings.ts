import type { Game } from '../../engine/game.js';
import { traitsOf } from '../../engine/layers.js';
import type { Part } from '../../engine/rules.js';
import { castableFromGraveyard } from './casting.js';

export function isClearedOut(game: Game): boolean {
  const { library, battlefield } = game.state.zones;
  return library.length === 0 && !battlefield.some((card) => traitsOf(game, card).creature);
}

export function winWhenClearedOut(): Part {
  const won = (game: Game): string | undefined =>
    isClearedOut(game) ? 'Its library is empty and its last creature is gone.' : undefined;
  return { slots: { ending: { decked: 'leaves', won } } };
}

export function winWhenNothingIsLeft(): Part {
  const won = (game: Game): string | undefined => {
    const spent = isClearedOut(game) && game.state.zones.hand.length === 0 && castableFromGraveyard(game).length === 0;
    return spent
      ? 'The Horde has nothing left to cast or attack with. Share the win, or play on without it.'
      : undefined;
  };
  return { slots: { ending: { decked: 'leaves', won } } };
}
