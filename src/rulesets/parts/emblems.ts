import {
  addToCounter,
  counterValue,
  extraWaves,
  mayCast,
  propose,
  reveal,
  setCounter,
  type Counter,
  type Game,
} from '../../engine/for-parts.js';
import { Refusal } from '../../model/refusal.js';
import { definePart, whole } from '../loading/define-part.js';
import { recastHand, task } from './casting.js';

const COUNT: Counter = { key: 'count', label: 'Count', least: 0 };
const EMBLEMS: Counter = { key: 'emblems', label: 'Emblems', least: 0 };

function emblemStep(game: Game): number {
  return game.setting('emblem-step');
}

function raiseCount(game: Game): void {
  const { party } = game.state;
  const step = emblemStep(game);
  addToCounter(game, COUNT, party, 'one a player');
  const gained = Math.ceil(counterValue(game, COUNT) / step) - 1;
  if (gained <= 0) return;
  setCounter(game, COUNT, counterValue(game, COUNT) - gained * step, `it passed ${step}`);
  addToCounter(game, EMBLEMS, gained, `the count passed ${step}`);
}

/** The count rises by one a player each turn, and buys emblems. Each emblem or extra wave draws a card, cast before the next. */
export const drawByEmblems = definePart({
  id: 'draw-by-emblems',
  params: { step: whole(1) },
  part: ({ step }) => ({
    settings: { 'emblem-step': step, 'first-count': 1, 'first-emblems': 1 },
    says: {
      settings: {
        'emblem-step': (value) => `it gains an emblem when the count passes ${value}`,
        'first-count': (value) => `the count starts at ${value}`,
        'first-emblems': (value) => `its emblems start at ${value}`,
      },
    },
    settable: { count: COUNT, emblems: EMBLEMS },
    start(game) {
      if (emblemStep(game) === 0)
        throw new Refusal('With emblem-step=0 the emblems would never stop. Make it 1 or more.');
      game.state.counters[COUNT.key] = game.setting('first-count');
      game.state.counters[EMBLEMS.key] = game.setting('first-emblems');
    },
    slots: {
      wave(game) {
        raiseCount(game);
        const emblems = counterValue(game, EMBLEMS);
        game.schedule([task('draw-and-cast', emblems + extraWaves(game, emblems))]);
      },
    },
    tasks: {
      'draw-and-cast'(game, [left = 0]) {
        if (left === 0 || game.state.zones.library.length === 0) {
          game.schedule(recastHand(game));
          return;
        }
        const drawn = propose(game, { kind: 'draw', count: 1, by: 'rule' });
        // Another rule may have sent it elsewhere, as it does the Relic.
        const held = drawn.filter((card) => game.state.zones.hand.includes(card));
        game.schedule([...(mayCast(game) ? reveal(game, held, 'hand') : []), task('draw-and-cast', left - 1)]);
      },
    },
    panel: (game) => ({
      counters: [
        {
          key: 'count',
          label: COUNT.label,
          value: counterValue(game, COUNT),
          detail: `of ${emblemStep(game)}`,
        },
        { key: 'emblems', label: EMBLEMS.label, value: counterValue(game, EMBLEMS), detail: 'a card each' },
      ],
    }),
  }),
});
