import type { Game } from '../../engine/game.js';
import type { Part } from '../../engine/rules.js';
import { Refusal } from '../../model/refusal.js';

function startingLife(game: Game, setting: string): number {
  const life = game.setting(setting);
  if (life === 0) throw new Refusal(`With ${setting}=0 you would lose at once. Make it 1 or more.`);
  return life;
}

export function sharedLifePerPlayer(life: number): Part {
  return {
    settings: { 'life-per-player': life },
    slots: { life: { shared: true, start: (game) => startingLife(game, 'life-per-player') * game.setup.players } },
  };
}

export function sharedLife(life: number): Part {
  return { settings: { life }, slots: { life: { shared: true, start: (game) => startingLife(game, 'life') } } };
}

export function lifeEach(life: number): Part {
  return { settings: { life }, slots: { life: { shared: false, start: (game) => startingLife(game, 'life') } } };
}
