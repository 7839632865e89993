import type { Permanent } from '../../model/permanent.js';
import { cardsAt } from '../board/places.js';
import type { Game } from '../game.js';
import { covers, restrictionsOf } from './active.js';
import { nameOf } from './holders.js';
import { has, traitsOf } from './layers.js';
import { isUnder } from './restrictions.js';

/** The Horde's permanents that untap as its turn begins. Where only so many may, those have the most power. */
export function untappers(game: Game): Permanent[] {
  let cards = cardsAt(game, 'battlefield').filter(
    (card) => card.tapped && !card.frozen && !has(game, card, "doesn't untap") && !isUnder(game, 'no-untap', card),
  );
  for (const limit of restrictionsOf(game, 'untap-limit')) {
    const { group, most } = limit.ability;
    const bound = cards
      .map((card) => ({ card, traits: traitsOf(game, card) }))
      .filter((known) => covers(game, limit, group, known));
    const held = new Set(
      bound
        .sort((a, b) => b.traits.power - a.traits.power)
        .slice(most)
        .map(({ card }) => card),
    );
    if (held.size > 0) game.note(`Only ${most} of ${bound.length} may untap, by ${nameOf(game, limit)}.`);
    cards = cards.filter((card) => !held.has(card));
  }
  return cards;
}
