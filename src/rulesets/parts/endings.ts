import { cardsAt, traitsOf, type Game } from '../../engine/for-parts.js';
import { definePart } from '../loading/define-part.js';
import { castableFromGraveyard } from './casting.js';

export function isClearedOut(game: Game): boolean {
  const { library } = game.state.zones;
  return library.length === 0 && !cardsAt(game, 'battlefield').some((card) => traitsOf(game, card).creature);
}

export const winWhenClearedOut = definePart({
  id: 'win-when-cleared-out',
  params: {},
  part() {
    const won = (game: Game): string | undefined =>
      isClearedOut(game) ? 'Its library is empty and its last creature is gone.' : undefined;
    return { slots: { ending: { decked: 'leaves', won } } };
  },
});

export const winWhenNothingIsLeft = definePart({
  id: 'win-when-nothing-is-left',
  params: {},
  part() {
    const won = (game: Game): string | undefined => {
      const spent =
        isClearedOut(game) && game.state.zones.hand.length === 0 && castableFromGraveyard(game).length === 0;
      return spent
        ? 'The Horde has nothing left to cast or attack with. Share the win, or play on without it.'
        : undefined;
    };
    return { slots: { ending: { decked: 'leaves', won } } };
  },
});
