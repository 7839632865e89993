import { counterValue, type Counter } from '../../engine/counters.js';
import type { Game } from '../../engine/game.js';
import { propose } from '../../engine/propose.js';
import type { Part } from '../../engine/rules.js';
import { mayCast, reveal } from '../../engine/spells.js';
import { topOfLibrary } from '../../engine/zones.js';
import { recastHand, task } from './casting.js';

/** Reveals tokens down to the first other card, casts them in that order, and then its hand. */
export function revealUntilNontoken(): Part {
  return {
    slots: {
      wave(game) {
        if (!mayCast(game)) return;
        const { library } = game.state.zones;
        const depth =
          library.length -
          Math.max(
            0,
            library.findLastIndex((card) => !game.defOf(card).token),
          );
        game.schedule([...reveal(game, topOfLibrary(game, depth), 'library'), ...recastHand(game)]);
      },
    },
  };
}

const DECK: Counter = { key: 'deck', label: 'Deck', least: 0 };

function drawsByDepth(game: Game): number {
  const thirdsLeft = Math.ceil((3 * game.state.zones.library.length) / Math.max(1, counterValue(game, DECK)));
  return game.setting('first-draw') + 3 - Math.max(1, Math.min(3, thirdsLeft));
}

/** Draws one more card for each third of the deck that is gone, and casts its hand before and after combat. */
export function drawByDepth({ first }: { readonly first: number }): Part {
  const castHand = (game: Game): void => {
    const { hand } = game.state.zones;
    if (hand.length > 0 && mayCast(game)) game.schedule([...reveal(game, hand, 'hand'), task('cast-hand')]);
  };
  return {
    settings: { 'first-draw': first },
    slots: { wave: castHand },
    tasks: { 'cast-hand': castHand },
    start(game) {
      game.state.counters[DECK.key] = game.state.zones.library.length;
    },
    step(game, step) {
      if (step === 'draw') propose(game, { kind: 'draw', count: drawsByDepth(game), by: 'rule' });
      if (step === 'second-main') castHand(game);
    },
    panel: (game) => ({ lines: game.state.zones.library.length > 0 ? [`It draws ${drawsByDepth(game)} a turn.`] : [] }),
  };
}
