import { moveCards, propose } from '../../engine/for-parts.js';
import { definePart, FLAG, whole } from '../loading/define-part.js';

/** The library is the Horde's life. `infect` is whether that damage mills too. */
export const lifeLossMills = definePart({
  id: 'life-loss-mills',
  params: { infect: FLAG },
  role: 'milling',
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

/** For each so much `life` that it gains at once, the oldest card of its graveyard goes under its library. */
export const lifeReturnsCards = definePart({
  id: 'life-returns-cards',
  params: { life: whole(1).default(1) },
  part: ({ life }) => ({
    settings: { 'life-a-card': life },
    says: { settings: { 'life-a-card': (value) => `each ${Math.max(1, value)} life that it gains returns a card` } },
    usesLife: true,
    replace(game, change) {
      if (change.kind !== 'life' || change.who !== 'horde' || change.change <= 0) return change;
      const cards = game.state.zones.graveyard.slice(
        0,
        Math.floor(change.change / Math.max(1, game.setting('life-a-card'))),
      );
      moveCards(game, cards, {
        from: 'graveyard',
        to: 'library',
        position: 'bottom',
        cause: 'tuck',
        by: 'rule',
        why: 'it gained life',
      });
      return change;
    },
  }),
});
