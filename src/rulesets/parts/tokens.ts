import { definePart } from '../loading/define-part.js';

/** A token that began in the deck is otherwise a card in every zone. */
export const deckTokensVanish = definePart({
  id: 'deck-tokens-vanish',
  params: {},
  part: () => ({
    moved(game, { from, to }, card) {
      const gone = to === 'graveyard' || to === 'exile' || (from === 'battlefield' && to !== 'battlefield');
      if (!gone || !game.defOf(card).token) return;
      const zone = game.state.zones[to];
      const index = zone.lastIndexOf(card);
      if (index >= 0) zone.splice(index, 1);
      game.touch();
    },
  }),
});
