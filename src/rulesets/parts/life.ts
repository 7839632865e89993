import type { Part } from '../../engine/rules.js';

export function sharedLifePerPlayer(life: number): Part {
  return {
    settings: { 'life-per-player': life },
    slots: { life: { shared: true, start: (game) => game.setting('life-per-player') * game.setup.players } },
  };
}

export function sharedLife(life: number): Part {
  return { settings: { life }, slots: { life: { shared: true, start: (game) => game.setting('life') } } };
}

export function lifeEach(life: number): Part {
  return { settings: { life }, slots: { life: { shared: false, start: (game) => game.setting('life') } } };
}
