import type { AbilityOf } from '../model/ability.js';
import type { Frame, FrameOf } from '../model/frame.js';
import type { Permanent } from '../model/state.js';
import { canPay, pay } from './costs.js';
import type { Game } from './game.js';
import { traitsIn } from './stacks.js';
import { lacksOwnTarget } from './targets.js';

/** The work of using each activated ability in one zone, in its order. `times` says how often each is used. */
export function activations(
  game: Game,
  zone: 'battlefield' | 'graveyard',
  times: (ability: AbilityOf<'activated'>) => number,
): Frame[] {
  return game.state.zones[zone].flatMap((card) =>
    traitsIn(game, card, zone).abilities.flatMap((ability, index): Frame[] => {
      const count = ability.kind === 'activated' && (ability.zone ?? 'battlefield') === zone ? times(ability) : 0;
      return count > 0
        ? [
            {
              do: 'activate',
              id: card.id,
              ability: index,
              times: 'oncePerTurn' in ability && ability.oncePerTurn ? 1 : count,
            },
          ]
        : [];
    }),
  );
}

export function activate(game: Game, frame: FrameOf<'activate'>): void {
  const { battlefield, graveyard } = game.state.zones;
  const isIt = ({ id }: Permanent): boolean => id === frame.id;
  const card = battlefield.find(isIt) ?? graveyard.find(isIt);
  const ability =
    card && traitsIn(game, card, battlefield.includes(card) ? 'battlefield' : 'graveyard').abilities[frame.ability];
  if (!card || ability?.kind !== 'activated') return;
  const zone = ability.zone ?? 'battlefield';
  if (!game.state.zones[zone].includes(card) || !canPay(game, card, ability.costs)) return;
  if (lacksOwnTarget(game, card, ability.effects)) return;

  const self = { ...card };
  game.emit({ type: 'activated', def: card.def, ability: frame.ability, times: 1 });
  const it = pay(game, card, zone, ability.costs);
  const again: Frame[] =
    frame.times > 1 ? [{ do: 'activate', id: frame.id, ability: frame.ability, times: frame.times - 1 }] : [];
  game.schedule([{ do: 'trigger', context: { self, it }, effects: ability.effects }, ...again]);
}
