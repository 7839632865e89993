import { abilitiesOf } from '../../model/ability.js';
import type { CardDef } from '../../model/card.js';
import { copyOf } from '../../model/copy.js';
import type { EffectOf, ObjectEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { onlySelf, type Filter } from '../../model/selector.js';
import { cardsAt } from '../board/places.js';
import { candidatesOf } from '../effects/candidates.js';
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

/** The Horde picks what to copy as it aims any help, among those whose copy would stay. */
export function aimOfCopy(game: Game, context: Context, { of: what, except = {} }: EffectOf<'copy'>): ObjectEffect {
  if (what.pick !== 'target' && what.pick !== 'one') return { do: 'untap', what };
  const { zone, cards } = candidatesOf(game, context, what);
  const own = cards.filter(({ controller }) => controller === undefined);
  const kept = new Set(
    unwasted(game, own, (card) => {
      const made = copyOf(game.defOf(card), except);
      const isBodiless = made.types.includes('creature') && made.toughness === 0 && made.abilities.length === 0;
      const isAimedAt = what.pick === 'target' && zone === 'battlefield';
      return isBodiless || isSecondLegend(game, made) || (isAimedAt && diesIfAimedAt(game, context, card));
    }),
  );
  const wasted = own.filter((card) => !kept.has(card)).map(({ id }): Filter => ({ is: 'card', id }));
  if (wasted.length === 0) return { do: 'untap', what };
  const filter: Filter = {
    is: 'all',
    filters: [what.group.filter, { is: 'not', filter: { is: 'any', filters: wasted } }],
  };
  return { do: 'untap', what: { ...what, group: { ...what.group, filter } } };
}
