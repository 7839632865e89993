import { counterValue, extraWaves, type Counter, type Game, type PartPanel } from '../../engine/for-parts.js';
import { definePart, oneOf, whole } from '../loading/define-part.js';

/** What one more wave comes to under the rule set's `wave` slot. It only words things. */
const UNIT = oneOf(['wave', 'card']).default('wave');
export type WaveUnit = 'wave' | 'card';

function more(count: number, unit: WaveUnit): string {
  return `${count} more ${unit}${count === 1 ? '' : 's'}`;
}

/** For the Horde's turn that is under way, or else its next. Every part that adds waves shows the same sum. */
function wavesCounter(game: Game, unit: WaveUnit): PartPanel['counters'] {
  const { side, hordeTurns } = game.state.turn;
  if (game.state.zones.library.length === 0) return [];
  const turn = side === 'horde' ? hordeTurns : hordeTurns + 1;
  const added = game.rules.parts.reduce((sum, part) => sum + (part.waves?.(game, turn) ?? 0), 0);
  if (unit === 'card') return added === 0 ? [] : [{ key: 'extraCards', label: 'Extra cards', value: added }];
  const extra = extraWaves(game, 1, turn);
  return extra === 0 ? [] : [{ key: 'waves', label: 'Waves', value: 1 + extra }];
}

/** So many `extra` waves on each of the Horde's turns. */
export const addedWaves = definePart({
  id: 'added-waves',
  params: { extra: whole(0).default(1), unit: UNIT },
  part({ extra, unit }) {
    const words = (count: number): string => `it plays ${more(count, unit)} each turn`;
    return {
      settings: { 'extra-waves': extra },
      says: { settings: { 'extra-waves': words }, summary: (setting) => words(setting('extra-waves')) },
      waves: (game) => game.setting('extra-waves'),
      panel: (game) => ({ counters: wavesCounter(game, unit) }),
    };
  },
});

const DEALT: Counter = { key: 'rising-library', label: 'Library dealt', least: 0 };
const RISEN: Counter = { key: 'risen', label: 'Risen', least: 0 };

/** The sizes of library at which the waves rise, largest first. */
function marksOf(game: Game): number[] {
  return [2, 1].map((thirds) => Math.floor((thirds * counterValue(game, DEALT)) / 3));
}

/** One more wave at two thirds of the library, and another at one third. Refilling the library takes neither away. */
export const risingWaves = definePart({
  id: 'rising-waves',
  params: { unit: UNIT },
  keeps: [DEALT.key, RISEN.key],
  part: ({ unit }) => ({
    says: { summary: () => `it plays ${more(1, unit)} a turn for each third of its library that is gone` },
    start(game) {
      game.state.counters[DEALT.key] = game.state.zones.library.length;
    },
    waves: (game) => counterValue(game, RISEN),
    on(game, event) {
      if (event.type !== 'moved' || (event.from !== 'library' && event.to !== 'library')) return;
      const reached = marksOf(game).filter((mark) => game.state.zones.library.length <= mark).length;
      const risen = counterValue(game, RISEN);
      // A correction says what the library should have been all along.
      if (reached > risen || event.cause === 'fix') game.state.counters[RISEN.key] = reached;
      if (reached > risen) game.warn(`The Horde is rising: it now plays ${more(reached, unit)} a turn.`);
    },
    panel(game) {
      const next = marksOf(game)[counterValue(game, RISEN)];
      const text = `Rising: ${more(1, unit)} a turn once its library is down to ${next ?? 0}.`;
      return { counters: wavesCounter(game, unit), lines: next === undefined ? [] : [{ text, applies: false }] };
    },
  }),
});

/** The waves that each turn of the cycle adds. */
const SNAKE = [0, 1, 2, 1];

/** Its waves go 1, 2, 3, 2, and round again. */
export const snakingWaves = definePart({
  id: 'snaking-waves',
  params: { unit: UNIT },
  part: ({ unit }) => ({
    says: {
      summary: () =>
        unit === 'wave'
          ? 'its waves a turn go 1, 2, 3, 2, over and over'
          : 'its extra cards a turn go 0, 1, 2, 1, over and over',
    },
    waves: (_, turn) => SNAKE[(turn - 1) % SNAKE.length] ?? 0,
    panel: (game) => ({ counters: wavesCounter(game, unit) }),
  }),
});
