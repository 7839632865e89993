import { activations } from '../../engine/activation.js';
import { playersOrder } from '../../engine/choose.js';
import type { Game } from '../../engine/game.js';
import type { Part } from '../../engine/rules.js';
import type { Color } from '../../model/card.js';
import type { Frame } from '../../model/frame.js';
import { payableWith } from '../../model/mana.js';
import { task } from './casting.js';

function inPlayersOrder(game: Game, uses: readonly Frame[]): Frame[] {
  const { battlefield, graveyard } = game.state.zones;
  const names = new Map([...battlefield, ...graveyard].map((card) => [card.id, game.defOf(card).name]));
  const nameOf = (use: Frame): string | undefined => (use.do === 'activate' ? names.get(use.id) : undefined);
  return playersOrder(game, uses, nameOf, 'Whose ability is used next?', 'board order');
}

/** When casting ends, each ability then on the battlefield or in the graveyard is used once. */
export function activatesEachOnce(): Part {
  return {
    activates: true,
    step(game, step) {
      if (step === 'main-end') game.schedule([task('activate-each')]);
    },
    tasks: {
      'activate-each'(game) {
        const uses = [...activations(game, 'battlefield', () => 1), ...activations(game, 'graveyard', () => 1)];
        game.schedule(inPlayersOrder(game, uses));
      },
    },
  };
}

/** Regenerates whatever it can, for mana of this colour, and activates nothing else. */
export function regenerates(color: Color): Part {
  return { regeneratesWith: ({ mana, costs }) => costs.length === 0 && payableWith(mana, color) };
}
