import type { Permanent } from '../../model/permanent.js';
import type { Game } from '../game.js';

/* The Horde shows at once all the cards that it will cast from its hand, but holds each until its turn comes. */

function waiting({ state: { agenda, zones } }: Game): Permanent[] {
  return zones.stack.filter(({ id }) =>
    agenda.some((frame) => frame.do === 'cast' && frame.id === id && frame.from === 'hand' && !frame.late),
  );
}

/** Its hand as a card counts it. */
export function handOf(game: Game): Permanent[] {
  return [...waiting(game), ...game.state.zones.hand];
}

/** Takes back those that are waiting, for an effect that moves cards from its hand. What is left is shown again in its turn. */
export function gatherHand(game: Game): Permanent[] {
  const { zones } = game.state;
  const shown = waiting(game);
  if (shown.length > 0) {
    zones.stack = zones.stack.filter((card) => !shown.includes(card));
    zones.hand = [...shown, ...zones.hand];
    game.touch();
  }
  return zones.hand;
}
