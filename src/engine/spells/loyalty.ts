import { abilitiesOf, type AbilityOf } from '../../model/ability.js';
import { LOYALTY, type Effect } from '../../model/effect.js';
import { deedsIn } from '../../model/foregone.js';
import type { Frame } from '../../model/frame.js';
import { isHarmful } from '../../model/harm.js';
import { isIdleAbility } from '../../model/idle.js';
import type { Permanent } from '../../model/permanent.js';
import { loyaltyCostOf } from '../../model/support.js';
import { cardsAt } from '../board/places.js';
import { candidatesBySide } from '../effects/subjects.js';
import type { Game } from '../game.js';
import { habitsUnder } from '../rules/queries.js';
import { traitsOf } from '../statics/layers.js';
import { lacksOwnTarget } from './targets.js';

/**
 * Whether it would sweep away some of the Horde's own permanents, or do nothing but harm them. What the players would
 * lose with them cannot be seen, so it counts for nothing.
 */
function harmsItsOwn(game: Game, self: Permanent, effects: readonly Effect[]): boolean {
  const deeds = deedsIn(effects);
  if (deeds.some((effect) => effect.do === 'reanimate')) return false;
  const hitsOwn = (effect: Effect): boolean =>
    'what' in effect &&
    'group' in effect.what &&
    !effect.what.group.zone &&
    isHarmful(effect) &&
    candidatesBySide(game, { self, you: 'horde' }, effect).own.length > 0;
  const isOwnLoss = (effect: Effect): boolean =>
    hitsOwn(effect) || ('who' in effect && effect.who === 'you' && effect.do !== 'mill' && isHarmful(effect));
  const sweeps = deeds.some((effect) => 'what' in effect && effect.what.pick === 'each' && hitsOwn(effect));
  return sweeps || (deeds.length > 0 && deeds.every(isOwnLoss));
}

/** The dearest that it can pay for and that does something, or else the one that adds the most loyalty (X-s). */
function abilityFor(game: Game, card: Permanent): AbilityOf<'activated'> | undefined {
  const costOf = (ability: AbilityOf<'activated'>): number => loyaltyCostOf(ability) ?? -Infinity;
  const open = abilitiesOf(traitsOf(game, card), 'activated')
    .filter((ability) => costOf(ability) + (card.counters?.[LOYALTY] ?? 0) >= 0)
    .filter(({ effects }) => !lacksOwnTarget(game, { self: card, you: 'horde' }, effects))
    .filter(({ effects }) => !harmsItsOwn(game, card, effects))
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
