import type { RuleSet } from '../engine/index.js';
import type { Deck } from '../model/card.js';
import { EVEN_RUNG, RUNG_WINS, RUNGS } from '../model/difficulty.js';
import type { Ladder } from '../model/ladder.js';
import { HARSHEST, MILDEST } from '../rulesets/ladder/levers.js';
import { footingOf } from '../rulesets/ladder/measured.js';
import { simulate } from './batch.js';

export interface Calibration {
  readonly rules: RuleSet;
  readonly deck: Deck;
  readonly players: number;
  /** In all. A tenth are played at `normal`. */
  readonly games: number;
  readonly seed: number;
}

export interface Trial {
  readonly notch: number;
  readonly won: boolean;
}

/** The rungs that games are spent on. The even one is the noisiest and matters most. */
const SOUGHT = ['5', '1', '5', '9', '3', '5', '1', '8'] as const;
/** Notches that one game moves a search by, at first and at the least. */
const FIRST_STEP = 40;
const LEAST_STEP = 3;
/** How far apart two notches may be, and still say much about each other. */
const NEIGHBOURHOOD = 6;
/** Holds a fit's slope to a usual one, in log-odds a notch, where few games say otherwise. */
const USUAL_SLOPE = -0.12;
const SLOPE_WEIGHT = 60;

function logOdds(share: number): number {
  return Math.log(share / (1 - share));
}

/** The log-odds of a win at one notch: a logistic regression in which nearer games count for more. */
function fittedAt(trials: readonly Trial[], at: number): number {
  const near = trials.map(({ notch, won }) => ({
    x: notch - at,
    y: won ? 1 : 0,
    weight: Math.exp(-(((notch - at) / NEIGHBOURHOOD) ** 2) / 2),
  }));
  let [level, slope] = [0, USUAL_SLOPE];
  for (let round = 0; round < 25; round++) {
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
    const damping = Math.min(1, 0.5 / Math.abs(rise));
    level += damping * rise;
    slope += damping * tilt;
  }
  return level;
}

/** Each rung gets the notch whose fitted share of wins is nearest its own, and a higher one than the rung below. */
export function rungsFrom(trials: readonly Trial[]): Omit<Ladder, 'normal'> {
  const tried = trials.map(({ notch }) => notch);
  const [least, most] = [Math.min(...tried), Math.max(...tried)];
  const fitted = new Map<number, number>();
  for (let notch = least; notch <= most; notch++) fitted.set(notch, fittedAt(trials, notch));
  const oddsAt = (notch: number): number => {
    const edge = Math.max(least, Math.min(most, notch));
    return (fitted.get(edge) ?? 0) + USUAL_SLOPE * (notch - edge);
  };
  const notches: number[] = [];
  for (const [place, rung] of RUNGS.entries()) {
    // Counting the notches that are too easy, not seeking the first hard one, lets a dip and a bump cancel.
    let notch = MILDEST;
    for (let each = MILDEST; each < HARSHEST; each++)
      if (oddsAt(each) + oddsAt(each + 1) > 2 * logOdds(RUNG_WINS[rung])) notch++;
    const room = RUNGS.length - 1 - place;
    notches.push(Math.min(HARSHEST - room, Math.max(notch, (notches.at(-1) ?? -Infinity) + 1)));
  }
  return { notches, wins: notches.map((notch) => 1 / (1 + Math.exp(-oddsAt(notch)))) };
}

/**
 * Finds a matchup's ladder. A search for each of a few rungs steps up after a win and down after a loss, by amounts that
 * balance at that rung's share of wins, so the games gather where they tell most. `goesOn` may stop it early.
 */
export function calibrate(
  { rules, deck, players, games, seed }: Calibration,
  goesOn: (played: number) => boolean = () => true,
): Ladder & { readonly games: number } {
  const table = { rules, deck, players, games: 1 };
  const matchup = { rules: rules.sheet, deck, players };
  const searches = new Map(SOUGHT.map((rung) => [rung, { notch: footingOf(matchup, rung).notch, played: 0 }]));
  const trials: Trial[] = [];
  const normal = { won: 0, games: 0 };
  let played = 0;
  do {
    const own = seed * games + played;
    const rung = SOUGHT[trials.length % SOUGHT.length] ?? '5';
    const search = searches.get(rung);
    if (played % 10 === 1 || !search) {
      normal.won += simulate({ ...table, difficulty: 'normal', seed: own }).won;
      normal.games++;
      continue;
    }
    const notch = Math.round(search.notch);
    const { won } = simulate({ ...table, difficulty: EVEN_RUNG, footing: { notch }, seed: own });
    trials.push({ notch, won: won > 0 });
    const share = RUNG_WINS[rung];
    const step = Math.max(LEAST_STEP, FIRST_STEP / (1 + search.played++ / 4));
    search.notch = Math.max(
      MILDEST,
      Math.min(HARSHEST, search.notch + (step * (won - share)) / Math.max(share, 1 - share) / 2),
    );
  } while (goesOn(++played) && played < games);
  return { ...rungsFrom(trials), normal: normal.won / Math.max(1, normal.games), games: played };
}
