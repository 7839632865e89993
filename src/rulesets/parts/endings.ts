import { cardsAt, traitsOf, type Game } from '../../engine/for-parts.js';
import { definePart, oneOf } from '../loading/define-part.js';
import { castableFromGraveyard, graveyardCasting } from './casting.js';

/** An ending that waits for this needs `milling`, or the players could do nothing to bring it about. */
export function isClearedOut(game: Game): boolean {
  const { library } = game.state.zones;
  return library.length === 0 && !cardsAt(game, 'battlefield').some((card) => traitsOf(game, card).creature);
}

export const winWhenClearedOut = definePart({
  id: 'win-when-cleared-out',
  params: {},
  needs: 'milling',
  part() {
    const won = (game: Game): string | undefined =>
      isClearedOut(game) ? 'Its library is empty and its last creature is gone.' : undefined;
    return { slots: { ending: { decked: 'leaves', won } } };
  },
});

export const winWhenNothingIsLeft = definePart({
  id: 'win-when-nothing-is-left',
  params: {},
  // It waits for what can be cast from the graveyard, so something must cast that.
  requires: [graveyardCasting.id],
  needs: 'milling',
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

/** With its library empty, none `of` its permanents may be left, even phased out. A player who cannot draw loses for all, and no card wins outright. */
export const winWhenBoardIsEmpty = definePart({
  id: 'win-when-board-is-empty',
  params: { of: oneOf(['permanents', 'creatures']) },
  needs: 'milling',
  part({ of }) {
    const everyPermanent = of === 'permanents';
    const won = (game: Game): string | undefined => {
      if (!isClearedOut(game) || (everyPermanent && cardsAt(game, 'battlefield').length > 0)) return undefined;
      return `Its library is empty and its last ${everyPermanent ? 'permanent' : 'creature'} is gone.`;
    };
    const text = 'To win, clear its whole battlefield, and not only its creatures.';
    return {
      slots: { ending: { decked: 'loses', everyPermanent, won } },
      panel(game) {
        const waits =
          everyPermanent &&
          game.state.zones.library.length === 0 &&
          cardsAt(game, 'battlefield').some((card) => !traitsOf(game, card).creature);
        return { lines: waits ? [{ text, applies: game.state.prompt.kind === 'turn' }] : [] };
      },
    };
  },
});
