import { activations, cardsAt, playersOrder, type Game } from '../../engine/for-parts.js';
import { COLORS } from '../../model/card.js';
import type { Frame } from '../../model/frame.js';
import { payableWith } from '../../model/mana.js';
import { definePart, oneOf } from '../loading/define-part.js';
import { task } from './casting.js';

function inPlayersOrder(game: Game, uses: readonly Frame[]): Frame[] {
  const cards = [...cardsAt(game, 'battlefield'), ...game.state.zones.graveyard];
  const names = new Map(cards.map((card) => [card.id, game.defOf(card).name]));
  const nameOf = (use: Frame): string | undefined => (use.do === 'activate' ? names.get(use.id) : undefined);
  return playersOrder(game, uses, nameOf, { ask: 'worded', text: 'Whose ability is used next?' }, 'board order');
}

export const neverActivates = definePart({
  id: 'never-activates',
  params: {},
  part: () => ({ slots: { activation: { uses: 'never' } } }),
});

/** When casting ends, each ability then on the battlefield or in the graveyard is used once. */
export const activatesEachOnce = definePart({
  id: 'activates-each-once',
  params: {},
  part: () => ({
    slots: { activation: { uses: 'always' } },
    step(game, step) {
      if (step === 'main-end') game.schedule([task('activate-each')]);
    },
    tasks: {
      'activate-each'(game) {
        const uses = [...activations(game, 'battlefield', () => 1), ...activations(game, 'graveyard', () => 1)];
        game.schedule(inPlayersOrder(game, uses));
      },
    },
  }),
});

/** Regenerates whatever it can, for mana of this colour, and activates nothing else. */
export const regenerates = definePart({
  id: 'regenerates',
  params: { color: oneOf(COLORS) },
  part: ({ color }) => ({
    slots: {
      activation: { uses: 'to-regenerate', saves: ({ mana, costs }) => costs.length === 0 && payableWith(mana, color) },
    },
  }),
});
