import {
  counterValue,
  extraWaves,
  mayCast,
  propose,
  reveal,
  topOfLibrary,
  type Counter,
  type Game,
} from '../../engine/for-parts.js';
import type { GameEvent } from '../../model/event.js';
import { definePart, whole } from '../loading/define-part.js';
import { recastHand, task } from './casting.js';

function revealWave(game: Game): void {
  const { library } = game.state.zones;
  const last = library.findLastIndex((card) => !game.defOf(card).token);
  const wave = topOfLibrary(game, library.length - Math.max(0, last));
  game.schedule([...reveal(game, wave, 'library'), task('recast-hand')]);
}

function revealWaves(game: Game, [count = 0]: readonly number[]): void {
  if (!mayCast(game)) return;
  if (count > 1 && game.state.zones.library.length > 0) game.schedule([task('more-waves', count - 1)]);
  revealWave(game);
}

/** Whether the table has just skipped the card that ended the wave, which is how it cycles one that cannot work. */
function isCycling(game: Game, event: GameEvent): boolean {
  if (event.type !== 'moved' || event.cause !== 'fix' || event.from !== 'stack') return false;
  const next = game.state.agenda.at(-1);
  return next?.do === 'task' && next.task === 'recast-hand' && event.cards.some(({ def }) => !game.def(def).token);
}

/** Reveals tokens down to the first other card, casts them in that order, and then whatever is still in its hand. An extra wave does it all again. */
export const revealUntilNontoken = definePart({
  id: 'reveal-until-nontoken',
  params: {},
  part: () => ({
    slots: {
      wave(game) {
        const waves = 1 + extraWaves(game, 1);
        if (waves === 0 && game.state.zones.library.length > 0)
          game.note('At this pace the Horde has no wave this turn.');
        if (waves > 0) revealWaves(game, [waves]);
        else game.schedule([task('recast-hand')]);
      },
    },
    tasks: {
      'more-waves': revealWaves,
      'recast-hand'(game) {
        game.schedule(recastHand(game));
      },
      'resume-wave'(game) {
        game.note('That card is cycled, so the Horde goes on revealing.');
        revealWaves(game, [1]);
      },
    },
    on(game, event) {
      if (isCycling(game, event)) game.schedule([task('resume-wave')]);
    },
  }),
});

const DECK: Counter = { key: 'deck', label: 'Deck', least: 0 };

function drawsByDepth(game: Game): number {
  const thirdsLeft = Math.ceil((3 * game.state.zones.library.length) / Math.max(1, counterValue(game, DECK)));
  return game.setting('first-draw') + 3 - Math.max(1, Math.min(3, thirdsLeft));
}

/** Draws one more card for each third of the deck that is gone and each extra wave, and casts its hand before and after combat. */
export const drawByDepth = definePart({
  id: 'draw-by-depth',
  params: { first: whole(0) },
  keeps: [DECK.key],
  part({ first }) {
    const castHand = (game: Game): void => {
      const { hand } = game.state.zones;
      if (hand.length > 0 && mayCast(game)) game.schedule([...reveal(game, hand, 'hand'), task('cast-hand')]);
    };
    return {
      settings: { 'first-draw': first },
      says: { settings: { 'first-draw': (value) => `it draws ${value} a turn at first` } },
      slots: { wave: castHand },
      tasks: {
        // Only new cards join the queue. One that went back to its hand waits for the next main phase, so it cannot loop.
        'cast-hand'(game) {
          const drawn = recastHand(game);
          if (drawn.length > 0) game.schedule([...drawn, task('cast-hand')]);
        },
      },
      start(game) {
        game.state.counters[DECK.key] = game.state.zones.library.length;
      },
      step(game, step) {
        const usual = drawsByDepth(game);
        const count = step === 'draw' ? usual + extraWaves(game, usual) : 0;
        if (count > 0) propose(game, { kind: 'draw', count, by: 'rule' });
        if (step === 'second-main') castHand(game);
      },
      panel: (game) => ({
        lines:
          game.state.zones.library.length > 0
            ? [{ text: `It draws ${drawsByDepth(game)} a turn.`, applies: false }]
            : [],
      }),
    };
  },
});
