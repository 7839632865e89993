import { LIMITS } from '../../model/limits.js';
import { definePart, MOST_PLAYERS, whole } from '../loading/define-part.js';

/** One player faces half the list and two face three quarters, but never fewer than `least` cards. */
export const cutForSmallTeams = definePart({
  id: 'cut-for-small-teams',
  params: { least: whole(1) },
  part: ({ least }) => ({
    settings: { 'least-library': least },
    says: { settings: { 'least-library': (value) => `a list is never cut below ${value} cards` } },
    deal: {
      librarySize(game, size) {
        const share = Math.min(1, (game.setup.players + 1) / 4);
        return Math.min(size, Math.max(game.setting('least-library'), Math.round(size * share)));
      },
    },
  }),
});

/** What a full table can be dealt. */
const MOST_A_PLAYER = LIMITS.deckCards / MOST_PLAYERS;

export const cardsPerPlayer = definePart({
  id: 'cards-per-player',
  params: { cards: whole(1, MOST_A_PLAYER) },
  part: ({ cards }) => ({
    settings: { 'cards-per-player': cards },
    says: { settings: { 'cards-per-player': (value) => `its usual library is ${value} cards a player` } },
    deal: { librarySize: (game) => game.setting('cards-per-player') * game.setup.players },
  }),
});
