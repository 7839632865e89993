import { abilitiesOf, type AbilityOf } from '../../model/ability.js';
import { LOYALTY, type Effect } from '../../model/effect.js';
import { deedsIn } from '../../model/foregone.js';
import type { Frame } from '../../model/frame.js';
import { isSizedBy } from '../../model/idle-sizes.js';
import { waitsForNext } from '../../model/idle-timing.js';
import type { Permanent } from '../../model/permanent.js';
import type { Amount } from '../../model/selector.js';
import { loyaltyCostOf } from '../../model/support.js';
import { cardsAt } from '../board/places.js';
import type { Game } from '../game.js';
import type { Worth } from '../policy/outlook.js';
import { worthOf } from '../policy/worth.js';
import { scopeOf, traitsOf } from '../statics/layers.js';
import { membersOf, type Scope } from '../statics/scope.js';
import { lacksOwnTarget } from './targets.js';

/** Whether it is only for what the Horde casts or makes later this turn, when its spells are behind it. */
function comesTooLate(effect: Effect): boolean {
  if (effect.do !== 'emblem' || effect.until !== 'turn') return false;
  return waitsForNext(effect) || effect.card.abilities.every((each) => 'would' in each && each.would === 'create');
}

/** Whether it is only for this turn's attackers of a kind that the Horde does not have. */
function lacksAttackers(scope: Scope, effect: Effect): boolean {
  if (effect.do !== 'emblem' || effect.until !== 'turn') return false;
  return effect.card.abilities.every(
    (each) =>
      each.kind === 'triggered' &&
      each.trigger.on === 'attacks' &&
      membersOf(scope, { ...each.trigger.group, side: 'you' }).length === 0,
  );
}

function worthOfUse(game: Game, self: Permanent, ability: AbilityOf<'activated'>): Worth {
  const { effects } = ability;
  const context = { self, you: 'horde' } as const;
  const isLastUse = (loyaltyCostOf(ability) ?? 0) + (self.counters?.[LOYALTY] ?? 0) === 0;
  const countsOnlyItself = (amount: Exclude<Amount, number>): boolean =>
    amount.of === 'count' &&
    amount.group.side === 'you' &&
    membersOf(scopeOf(game, context), amount.group).every((card) => card === self);
  const timely = effects.filter(
    (effect, at) =>
      !comesTooLate(effect) &&
      !(at === 0 && lacksAttackers(scopeOf(game, context), effect)) &&
      !(isLastUse && isSizedBy(effect, countsOnlyItself)),
  );
  const worth = worthOf(game, context, timely);
  // A sweep that brings creatures back is not plainly a loss.
  return worth === 'sweep' && deedsIn(effects).some((effect) => effect.do === 'reanimate') ? 'gain' : worth;
}

/** Best first: the dearest that it can pay for and that gain it something, then those that add the most loyalty and spare its board. */
export function loyaltyChoices(game: Game, card: Permanent): AbilityOf<'activated'>[] {
  const costOf = (ability: AbilityOf<'activated'>): number => loyaltyCostOf(ability) ?? -Infinity;
  const open = abilitiesOf(traitsOf(game, card), 'activated')
    .filter((ability) => costOf(ability) + (card.counters?.[LOYALTY] ?? 0) >= 0)
    .filter(({ effects }) => !lacksOwnTarget(game, { self: card, you: 'horde' }, effects))
    .sort((a, b) => costOf(a) - costOf(b));
  const worths = open.map((ability) => worthOfUse(game, card, ability));
  const adding = (worth: Worth): AbilityOf<'activated'>[] =>
    open.filter((ability, at) => costOf(ability) > 0 && worths[at] === worth).reverse();
  return [...open.filter((_, at) => worths[at] === 'gain'), ...adding('nothing'), ...adding('price')];
}

/** The work of having each of the Horde's planeswalkers use one ability. */
export function loyaltyUses(game: Game): Frame[] {
  return cardsAt(game, 'battlefield').flatMap((card): Frame[] => {
    const [ability] = card.counters?.[LOYALTY] === undefined ? [] : loyaltyChoices(game, card);
    return ability
      ? [{ do: 'activate', id: card.id, ability: traitsOf(game, card).abilities.indexOf(ability), times: 1 }]
      : [];
  });
}
