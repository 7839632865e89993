import { HARSHEST, MILDEST } from '../rulesets/ladder/levers.js';

export interface Trial {
  readonly notch: number;
  readonly won: boolean;
}

/** How far apart two notches may be, and still say much about each other. */
const NEIGHBOURHOOD = 4;
/** In log-odds a notch. A fit is held towards it where few games say otherwise. */
const USUAL_SLOPE = -0.15;
const SLOPE_WEIGHT = 60;

/** The log-odds of a win at one notch: a logistic regression in which nearer games count for more. */
function fittedAt(trials: readonly Trial[], at: number): number {
  const near = trials.map(({ notch, won }) => ({
    x: notch - at,
    y: Number(won),
    weight: 1 / (1 + ((notch - at) / NEIGHBOURHOOD) ** 2) ** 2,
  }));
  let [level, slope] = [0, USUAL_SLOPE];
  for (let round = 0; round < 40; round++) {
    let [g0, g1, h00, h01, h11] = [0, SLOPE_WEIGHT * (USUAL_SLOPE - slope), 1e-9, 0, SLOPE_WEIGHT];
    for (const { x, y, weight } of near) {
      const p = 1 / (1 + Math.exp(-level - slope * x));
      const spread = weight * p * (1 - p);
      g0 += weight * (y - p);
      g1 += weight * (y - p) * x;
      h00 += spread;
      h01 += spread * x;
      h11 += spread * x * x;
    }
    const size = h00 * h11 - h01 * h01;
    const [rise, tilt] = [(h11 * g0 - h01 * g1) / size, (h00 * g1 - h01 * g0) / size];
    // Newton's method overshoots where every game was won, or lost.
    const damping = Math.min(1, 0.5 / Math.abs(rise), 0.03 / Math.abs(tilt));
    level += damping * rise;
    slope += damping * tilt;
  }
  return level;
}

export interface Placed {
  readonly notch: number;
  readonly wins: number;
}

/** For each of a falling list of shares, the notch at which that share of games is won. The notches rise. */
export function notchesFor(trials: readonly Trial[], shares: readonly number[]): Placed[] {
  const tried = trials.map(({ notch }) => notch);
  const [least, most] = [Math.min(...tried), Math.max(...tried)];
  const fitted = new Map<number, number>();
  for (let notch = least; notch <= most; notch++) fitted.set(notch, fittedAt(trials, notch));
  const oddsAt = (notch: number): number => {
    const edge = Math.max(least, Math.min(most, notch));
    return (fitted.get(edge) ?? 0) + USUAL_SLOPE * (notch - edge);
  };
  let [below, wins] = [-Infinity, 1];
  return shares.map((share, place) => {
    // Counting the notches that are too easy, not seeking the first hard one, lets a dip and a bump cancel.
    let notch = MILDEST;
    for (let each = MILDEST; each < HARSHEST; each++)
      if (oddsAt(each) + oddsAt(each + 1) > 2 * Math.log(share / (1 - share))) notch++;
    below = Math.min(HARSHEST - (shares.length - 1 - place), Math.max(notch, below + 1));
    wins = Math.min(wins, 1 / (1 + Math.exp(-oddsAt(below))));
    return { notch: below, wins };
  });
}
