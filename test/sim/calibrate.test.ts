import { expect, it } from 'vitest';
import { RUNG_WINS, RUNGS } from '../../src/model/difficulty.js';
import { HARSHEST, MILDEST } from '../../src/rulesets/ladder/levers.js';
import { calibrate } from '../../src/sim/calibrate.js';
import { diceFrom } from '../../src/sim/dice.js';
import { notchesFor, type Trial } from '../../src/sim/fit.js';
import { batch } from '../support/batch.js';

function rungsFrom(trials: readonly Trial[]) {
  const placed = notchesFor(trials, Object.values(RUNG_WINS));
  return { notches: placed.map(({ notch }) => notch), wins: placed.map(({ wins }) => wins) };
}

function trialsOf(chance: (notch: number) => number) {
  const dice = diceFrom(7);
  return Array.from({ length: 12_000 }, () => {
    const notch = MILDEST + dice(HARSHEST - MILDEST + 1);
    return { notch, won: dice(10_000) < 10_000 * chance(notch) };
  });
}

it.each([
  [-12, 0.1],
  [30, 0.2],
  [5, 0.07],
])('finds the rungs of a known curve, even at notch %i', (even, slope) => {
  const chance = (notch: number) => 1 / (1 + Math.exp(slope * (notch - even)));
  const { notches } = rungsFrom(trialsOf(chance));
  RUNGS.forEach((rung, place) => expect(Math.abs(chance(notches[place]!) - RUNG_WINS[rung])).toBeLessThan(0.06));
});

it.each([0, 1])('gives ten rising rungs, and their true odds, when the chance of a win is always %i', (chance) => {
  const { notches, wins } = rungsFrom(trialsOf(() => chance));
  expect(notches).toEqual([...new Set(notches)].sort((a, b) => a - b));
  expect([notches.length, notches[0]! >= MILDEST, notches[9]! <= HARSHEST]).toEqual([10, true, true]);
  for (const won of wins) expect(won).toBeCloseTo(chance, 1);
});

it('finds the same ladder from the same seed, and stops when it is told to', () => {
  const find = () => calibrate(batch('solo', { games: 100 }), (played) => played < 40);
  expect(find()).toEqual({ ...find(), games: 40 });
});
