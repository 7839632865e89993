import { abilitiesOf } from '../../model/ability.js';
import type { CardDef } from '../../model/card.js';
import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { onlySelf } from '../../model/selector.js';
import { cardsAt } from '../board/places.js';
import type { Game } from '../game.js';
import { traitsOf } from '../statics/layers.js';
import { isUnder } from '../statics/restrictions.js';
import { isLeftToPlayers } from './choose.js';

/* Picks among its own cards that the rules of the game would bring to nothing. */

/** Whether the Horde would lose it for aiming at it, as it would an Illusion. */
export function diesIfAimedAt(game: Game, { spell }: Context, card: Permanent): boolean {
  return abilitiesOf(traitsOf(game, card), 'triggered').some(({ trigger, effects }) => {
    if (trigger.on !== 'targeted' || !onlySelf(trigger.group.filter) || trigger.aimer?.side === 'opponents')
      return false;
    if (trigger.aimer?.spellsOnly && !spell) return false;
    return effects.some((each) => (each.do === 'sacrifice' || each.do === 'destroy') && each.what.pick === 'self');
  });
}

/** Whether the legend rule would take one of them, if the Horde had this too (CR 704.5j). */
export function isSecondLegend(game: Game, { legendary, name }: CardDef): boolean {
  if (!legendary) return false;
  return cardsAt(game, 'battlefield').some((card) => {
    const traits = traitsOf(game, card);
    return traits.legendary && traits.name === name && !isUnder(game, 'no-legend-rule', card);
  });
}

/** The cards but for the wasted ones, unless that is all of them, or the players choose. */
export function unwasted(
  game: Game,
  cards: readonly Permanent[],
  isWasted: (card: Permanent) => boolean,
): readonly Permanent[] {
  const kept = isLeftToPlayers(game) ? cards : cards.filter((card) => !isWasted(card));
  return kept.length > 0 ? kept : cards;
}
