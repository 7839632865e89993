import { propose } from '../../engine/propose.js';
import type { Part } from '../../engine/rules.js';

/** The library is the Horde's life. `infect` is whether that damage mills too. */
export function lifeLossMills({ infect }: { readonly infect: boolean }): Part {
  return {
    slots: {
      damage: {
        infect,
        total: (game) => game.state.zones.library.length,
        lose(game, count) {
          propose(game, { kind: 'mill', count, by: 'rule' });
        },
      },
    },
  };
}
