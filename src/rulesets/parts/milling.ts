import { propose } from '../../engine/for-parts.js';
import { definePart, FLAG } from '../loading/define-part.js';

/** The library is the Horde's life. `infect` is whether that damage mills too. */
export const lifeLossMills = definePart({
  id: 'life-loss-mills',
  params: { infect: FLAG },
  part: ({ infect }) => ({
    slots: {
      damage: {
        infect,
        total: (game) => game.state.zones.library.length,
        lose(game, count) {
          propose(game, { kind: 'mill', count, by: 'rule' });
        },
      },
    },
  }),
});
