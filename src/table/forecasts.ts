import type { Estimate, EstimateRequest, Wanted } from '../model/estimate.js';
import type { Ladder, Matchup } from '../model/ladder.js';

/* Scripted games, played off the event loop. Each rejects with a `Refusal` when it is too busy, or the deck too slow. */

export type Estimator = (request: EstimateRequest, wanted?: Wanted) => Promise<Estimate>;

export type LadderFinder = (matchup: Matchup, wanted?: Wanted) => Promise<Ladder>;
