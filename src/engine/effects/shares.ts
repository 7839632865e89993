import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { ask } from '../flow/ask.js';
import type { Game } from '../game.js';
import { traitsOf } from '../statics/layers.js';

/** Every share is offered while they fit on the buttons, and after that those around the lethal one. */
const MOST_OFFERED = 20;

/**
 * Asks how divided damage is shared among its targets, with what is lethal as the default. Each takes at least 1. What
 * is left goes to the last of them, or with `playerToo` is left over for that player.
 */
export function askShares(
  game: Game,
  { self }: Context,
  cards: readonly Permanent[],
  amount: number,
  playerToo = false,
): number[] {
  let left = amount;
  return cards.map((card, index) => {
    const after = cards.length - index - 1 + Number(playerToo);
    const most = Math.max(0, left - after);
    const { name, toughness } = traitsOf(game, card);
    const lethal = Math.min(most, Math.max(1, toughness - (card.damage ?? 0)));
    const least = Math.max(1, Math.min(lethal - MOST_OFFERED / 2, most - MOST_OFFERED + 1));
    const choices = Array.from({ length: Math.min(most, MOST_OFFERED) }, (_, step) => String(least + step));
    const question = { ask: 'share', name, left, choices, default: String(lethal), source: self.def } as const;
    const share = after === 0 || most <= 1 ? most : Number(ask(game, question));
    left -= share;
    return share;
  });
}
