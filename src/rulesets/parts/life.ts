import type { Game } from '../../engine/for-parts.js';
import { Refusal } from '../../model/refusal.js';
import { definePart, oneOf, whole } from '../loading/define-part.js';

function startingLife(game: Game, setting: string): number {
  const life = game.setting(setting);
  if (life === 0) throw new Refusal(`With ${setting}=0 you would lose at once. Make it 1 or more.`);
  return life;
}

export const sharedLifePerPlayer = definePart({
  id: 'shared-life-per-player',
  params: { life: whole(1) },
  part: ({ life }) => ({
    settings: { 'life-per-player': life },
    says: { settings: { 'life-per-player': (value) => `your usual life is ${value} a player` } },
    slots: { life: { shared: true, start: (game) => startingLife(game, 'life-per-player') * game.setup.players } },
  }),
});

/** One total, which is `less` smaller for each player after the first. */
export const sharedLifeLessPerPlayer = definePart({
  id: 'shared-life-less-per-player',
  params: { life: whole(1), less: whole(0) },
  part: ({ life, less }) => ({
    settings: { 'lone-life': life, 'less-life': less },
    says: {
      settings: {
        'lone-life': (value) => `one player starts at ${value} life`,
        'less-life': (value) => `each further player takes ${value} off your life`,
      },
    },
    slots: {
      life: {
        shared: true,
        start(game) {
          const total = startingLife(game, 'lone-life') - game.setting('less-life') * (game.setup.players - 1);
          if (total < 1)
            throw new Refusal(
              `${game.setup.players} players would start with no life. Raise lone-life, or lower less-life.`,
            );
          return total;
        },
      },
    },
  }),
});

export const sharedLife = definePart({
  id: 'shared-life',
  params: { life: whole(1) },
  part: ({ life }) => ({
    settings: { life },
    says: { settings: { life: (value) => `your life starts at ${value}` } },
    slots: { life: { shared: true, start: (game) => startingLife(game, 'life') } },
  }),
});

export const lifeEach = definePart({
  id: 'life-each',
  params: { life: whole(1) },
  // With a total each, the game has to know who is attacked.
  requires: ['random-defender'],
  part: ({ life }) => ({
    settings: { life },
    says: { settings: { life: (value) => `your life starts at ${value}` } },
    slots: { life: { shared: false, start: (game) => startingLife(game, 'life') } },
  }),
});

/** Whether "each opponent" hits a shared total once for `each` player, or `once`. With `opponents-once`, "each player" still counts everyone. */
export const drains = definePart({
  id: 'drains',
  params: { hit: oneOf(['each', 'once', 'opponents-once']) },
  part: ({ hit }) => ({ slots: { drains: hit } }),
});

/** The Horde's life gain does not happen, so nothing that watches for it triggers. */
export const cannotGainLife = definePart({
  id: 'cannot-gain-life',
  params: {},
  part: () => ({
    abilities: [{ from: 'the rules', ability: { kind: 'replacement', would: 'gain-life', side: 'you', times: 0 } }],
  }),
});
