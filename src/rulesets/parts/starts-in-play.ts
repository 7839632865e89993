import { relocate, sample, type Game, type ZoneMove } from '../../engine/for-parts.js';
import { CARD_NAME, definePart, whole } from '../loading/define-part.js';

const PLACED = { to: 'battlefield', cause: 'rule', by: 'rule' } as const;

/** A library that was cut down may have lost some of them, which then come from the rest of the deck. */
function placings(game: Game, name: string, count: number): ZoneMove[] {
  const def = game.setup.cards.findIndex((card) => card.name === name);
  if (def < 0) {
    game.note(`The deck has no ${name}, so none starts in play.`);
    return [];
  }
  const held = game.state.zones.library.filter((card) => card.def === def);
  // Taking the lowest copies would leave the rest nearer the top than chance does.
  const dealt = sample(game, held, count);
  return Array.from({ length: count }, (_, place): ZoneMove => {
    const card = dealt[place];
    return card ? { ...PLACED, card, from: 'library' } : { ...PLACED, card: { id: game.tick(), def } };
  });
}

/**
 * Copies of one of the deck's cards begin on the battlefield, and trigger nothing: `count`, and `perTeammate` more for each
 * player after the first, up to the `most` that the deck has.
 */
export const startsInPlay = definePart({
  id: 'starts-in-play',
  params: { card: CARD_NAME, count: whole(0), perTeammate: whole(0).default(0), most: whole(1) },
  part: ({ card, count, perTeammate, most }) => ({
    settings: { 'in-play': count },
    says: {
      settings: {
        'in-play': (value) =>
          `it starts with ${value} ${card}${value === 1 ? '' : 's'}${perTeammate > 0 ? `, and ${perTeammate} more for each player after the first` : ''}`,
      },
    },
    start(game) {
      const wanted = game.setting('in-play') + perTeammate * (game.setup.players - 1);
      relocate(game, placings(game, card, Math.min(wanted, most)));
    },
  }),
});
