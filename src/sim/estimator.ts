import { createHash } from 'node:crypto';
import type { Estimate } from '../model/estimate.js';
import type { Ladder } from '../model/ladder.js';
import { Refusal } from '../model/refusal.js';
import { ladderKey } from '../rulesets/index.js';
import type { Estimator, LadderFinder } from '../table/forecasts.js';
import { threadQueue, type ThreadLimits } from './threads.js';

interface Limits extends ThreadLimits {
  readonly games: number;
  /** Milliseconds of play, after which the games so far have to do. */
  readonly budget: number;
}

const ESTIMATES: Limits = { games: 400, budget: 3000, timeLimit: 15_000, queue: 5 };
export const LADDERS: Limits = { games: 800, budget: 60_000, timeLimit: 90_000, queue: 8 };
/** The share of its games without which a ladder is too rough to keep. */
const LEAST_PLAYED = 0.25;

export function createEstimator(limits: Partial<Limits> = {}): Estimator {
  const { games, budget, ...rest } = { ...ESTIMATES, ...limits };
  const run = threadQueue<Estimate>(rest);
  return (request, wanted) => {
    const key = createHash('sha256').update(JSON.stringify(request)).digest('base64');
    return run(key, { ...request, find: 'estimate', games, budget }, wanted);
  };
}

/** It has a thread of its own, so that no estimate waits for a ladder. */
export function createLadderFinder(limits: Partial<Limits> = {}): LadderFinder {
  const { games, budget, ...rest } = { ...LADDERS, ...limits };
  const run = threadQueue<Ladder & { readonly games: number }>(rest);
  return async (matchup, wanted) => {
    const job = { ...matchup, find: 'ladder', games, budget } as const;
    const { games: played, ...ladder } = await run(ladderKey(matchup), job, wanted);
    if (played < games * LEAST_PLAYED) throw new Refusal('Its games are too long to measure here.');
    return ladder;
  };
}
