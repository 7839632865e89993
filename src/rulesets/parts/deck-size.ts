import type { Part } from '../../engine/rules.js';

/** One player faces half the list and two face three quarters, but never fewer than `least` cards. */
export function cutForSmallTeams({ least }: { readonly least: number }): Part {
  return {
    settings: { 'least-library': least },
    librarySize(game, size) {
      const share = Math.min(1, (game.setup.players + 1) / 4);
      return Math.min(size, Math.max(game.setting('least-library'), Math.round(size * share)));
    },
  };
}

export function cardsPerPlayer(cards: number): Part {
  return {
    settings: { 'cards-per-player': cards },
    librarySize: (game) => game.setting('cards-per-player') * game.setup.players,
  };
}
