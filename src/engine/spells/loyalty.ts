import { abilitiesOf, type AbilityOf } from '../../model/ability.js';
import { LOYALTY } from '../../model/effect.js';
import type { Frame } from '../../model/frame.js';
import { isIdleAbility } from '../../model/idle.js';
import type { Permanent } from '../../model/permanent.js';
import { loyaltyCostOf } from '../../model/support.js';
import { cardsAt } from '../board/places.js';
import type { Game } from '../game.js';
import { habitsUnder } from '../rules/queries.js';
import { traitsOf } from '../statics/layers.js';
import { lacksOwnTarget } from './targets.js';

/** The dearest that it can pay for and that does something, or else the one that adds the most loyalty (X-s). */
function abilityFor(game: Game, card: Permanent): AbilityOf<'activated'> | undefined {
  const costOf = (ability: AbilityOf<'activated'>): number => loyaltyCostOf(ability) ?? -Infinity;
  const open = abilitiesOf(traitsOf(game, card), 'activated')
    .filter((ability) => costOf(ability) + (card.counters?.[LOYALTY] ?? 0) >= 0)
    .filter(({ effects }) => !lacksOwnTarget(game, { self: card, you: 'horde' }, effects))
    .sort((a, b) => costOf(a) - costOf(b));
  const habits = habitsUnder(game.rules);
  return open.find((ability) => !isIdleAbility(ability, habits)) ?? open.findLast((ability) => costOf(ability) > 0);
}

/** The work of having each of the Horde's planeswalkers use one ability. */
export function loyaltyUses(game: Game): Frame[] {
  return cardsAt(game, 'battlefield').flatMap((card): Frame[] => {
    const ability = card.counters?.[LOYALTY] === undefined ? undefined : abilityFor(game, card);
    return ability
      ? [{ do: 'activate', id: card.id, ability: traitsOf(game, card).abilities.indexOf(ability), times: 1 }]
      : [];
  });
}
