import type { AbilityOf } from '../../model/ability.js';
import type { Context, Frame, FrameOf } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { loyaltyCostOf } from '../../model/support.js';
import { cardsAt } from '../board/places.js';
import type { Game } from '../game.js';
import { traitsIn } from '../statics/layers.js';
import { isUnder } from '../statics/restrictions.js';
import { canPay, pay } from './costs.js';
import { loyaltyChoices } from './loyalty.js';
import { aimsOf, askForTheirTarget, lacksOwnTarget, needsTheirTarget } from './targets.js';

/** The work of using each of the Horde's activated abilities in one zone, in its order. `times` says how often each is used. */
export function activations(
  game: Game,
  zone: 'battlefield' | 'graveyard',
  times: (ability: AbilityOf<'activated'>) => number,
): Frame[] {
  const frames: Frame[] = [];
  for (const card of cardsAt(game, zone))
    traitsIn(game, card, zone).abilities.forEach((ability, index) => {
      if (
        ability.kind !== 'activated' ||
        (ability.zone ?? 'battlefield') !== zone ||
        loyaltyCostOf(ability) !== undefined
      )
        return;
      const count = times(ability);
      if (count > 0)
        frames.push({ do: 'activate', id: card.id, ability: index, times: ability.oncePerTurn ? 1 : count });
    });
  return frames;
}

/** Whether it can pay all but the mana, and has the targets that it needs among its own cards. */
export function canActivate(game: Game, card: Permanent, { costs, effects }: AbilityOf<'activated'>): boolean {
  return canPay(game, card, costs) && !lacksOwnTarget(game, { self: card, you: 'horde' }, effects);
}

/** Whether it would pay more than mana or a tap, with no knowing that the players have a target (CR 602.2b). */
function risksPrice(ability: AbilityOf<'activated'>): boolean {
  return ability.costs.some(({ pay }) => pay !== 'tap') && needsTheirTarget(aimsOf(ability.effects));
}

export function activate(game: Game, frame: FrameOf<'activate'>): void {
  const { battlefield, graveyard } = game.state.zones;
  const isIt = ({ id }: Permanent): boolean => id === frame.id;
  game.work += battlefield.length / 8;
  const permanent = battlefield.find(isIt);
  const card = permanent ?? graveyard.find(isIt);
  if (!card || card.controller !== undefined || card.phased) return;
  const zone = permanent ? 'battlefield' : 'graveyard';
  const { abilities, keywords } = traitsIn(game, card, zone);
  const first = abilities[frame.ability];
  if (first?.kind !== 'activated' || (first.zone ?? 'battlefield') !== zone || keywords.includes("can't activate"))
    return;
  if (!permanent && isUnder(game, 'no-graveyard-use', card)) return;
  const context: Context = { self: { ...card }, you: 'horde' };
  if (!canActivate(game, card, first)) return;
  const others = loyaltyCostOf(first) === undefined ? [] : loyaltyChoices(game, card).filter((each) => each !== first);
  const ability = [first, ...others].find(
    (each) => !risksPrice(each) || askForTheirTarget(game, context, aimsOf(each.effects), { ability: true }) === 'yes',
  );
  if (!ability) return;
  game.emit({
    type: 'activated',
    def: card.def,
    ability: ability === first ? frame.ability : abilities.indexOf(ability),
    times: 1,
  });
  const paid = { cards: pay(game, card, zone, ability.costs) };
  const objects = paid.cards.length > 0 ? { ...context.objects, it: paid, paid } : context.objects;
  const again: Frame[] =
    frame.times > 1 ? [{ do: 'activate', id: frame.id, ability: frame.ability, times: frame.times - 1 }] : [];
  // A trigger would ask for the target again.
  game.schedule([
    { do: risksPrice(ability) ? 'effects' : 'trigger', context: { ...context, objects }, effects: ability.effects },
    ...again,
  ]);
}
