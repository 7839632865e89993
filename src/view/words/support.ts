import { cardsAt, habitsUnder, traitsOf, type Game, type Rules } from '../../engine/index.js';
import type { CardDef } from '../../model/card.js';
import { supportOf, type Habits, type Support } from '../../model/support.js';
import { remembered } from '../remembered.js';

/** Follows the name of a card that the bot does not run in full. */
export const FLAG = '⚠';

/** Follows the name of a card whose text a list has replaced. */
export const REWRITTEN = '✎';

const habitsOf = remembered(habitsUnder);
const supportUnder = remembered((rules: Rules) =>
  remembered((abilities: CardDef['abilities']) => supportOf({ abilities }, habitsOf(rules))),
);

export function habitsIn(game: Game): Habits {
  return habitsOf(game.rules);
}

export function supportIn(game: Game, { abilities }: Pick<CardDef, 'abilities'>): Support {
  return abilities.length === 0 ? 'auto' : supportUnder(game.rules)(abilities);
}

/** The cards in play whose unread text might change any size or sum. */
export function unreadInPlay(game: Game): number[] {
  const defs = new Set<number>();
  for (const place of ['battlefield', 'command'] as const) {
    for (const card of cardsAt(game, place)) {
      if (card.phased) continue;
      if (supportIn(game, game.defOf(card)) === 'manual' && !traitsOf(game, card).blank) defs.add(card.def);
    }
  }
  return [...defs];
}
