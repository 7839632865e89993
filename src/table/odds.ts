import { LRUCache } from 'lru-cache';
import { findBuiltInCard } from '../cards/index.js';
import { isRung, RUNGS } from '../model/difficulty.js';
import type { EstimateRequest } from '../model/estimate.js';
import { Refusal } from '../model/refusal.js';
import { ladderKey, rungChanges } from '../rulesets/index.js';
import { findLadder, footingFor, ladderOf } from './ladders.js';
import { rulesCalled } from './rules/offer.js';
import type { Lobby, Visit } from './sitting.js';
import { matchupOf } from './starting.js';

/** How a lobby's choices look for those who sit in it. */
export interface Odds {
  readonly players: number;
  /** The share of games that scripted players win, once that is known. */
  readonly wins?: number;
  /** What a rung changes. */
  readonly changes?: string;
  /** The deck whose rungs it has, until its own are found. */
  readonly borrowedFrom?: string;
  /** The next step in finding out more, off the event loop. It resolves even if nothing came of it. */
  readonly improve?: () => Promise<void>;
}

/** An estimate of fewer games says too little to show. */
const LEAST_GAMES = 40;
const RETRY_AFTER_MS = 60_000;

const estimates = new LRUCache<string, number>({ max: 2000 });
/** Work that came to nothing is not asked for again at every press. */
const failures = new LRUCache<string, true>({ max: 2000, ttl: RETRY_AFTER_MS });

function attempt(key: string, wanted: () => boolean, work: () => Promise<void>): Odds['improve'] {
  if (failures.has(key)) return undefined;
  return () =>
    work().catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      if (wanted()) failures.set(key, true);
    });
}

export function isUnmoved({ store, channel }: Visit, { record }: Lobby): boolean {
  const current = store.games.current(channel);
  return current?.id === record.id && current.head === record.head;
}

function oddsFor(visit: Visit, lobby: Lobby): Odds {
  const { choices, seats } = lobby;
  const { difficulty, house, life, library, setupTurns } = choices;
  const matchup = matchupOf(visit, choices, seats.length);
  const ladder = ladderOf(visit, matchup);
  const footing = footingFor(visit, matchup, difficulty);
  const request: EstimateRequest = { ...matchup, difficulty, footing, house, life, library, setupTurns };
  const key = JSON.stringify([ladderKey(matchup), difficulty, footing, house, life, library, setupTurns]);
  const plain = house.length === 0 && (life ?? library ?? setupTurns) === undefined;
  const measured = isRung(difficulty)
    ? ladder?.wins[RUNGS.indexOf(difficulty)]
    : difficulty === 'normal'
      ? ladder?.normal
      : undefined;
  const wins = (plain ? measured : undefined) ?? estimates.get(key);

  const { estimator, ladderFinder } = visit;
  const wanted = (): boolean => isUnmoved(visit, lobby);
  const estimating =
    estimator &&
    wins === undefined &&
    attempt(key, wanted, async () => {
      const { games, winRate } = await estimator(request, wanted);
      if (games < LEAST_GAMES) throw new Refusal('Too few games were played.');
      estimates.set(key, winRate);
    });
  const measuring =
    ladderFinder &&
    footing?.borrowedFrom !== undefined &&
    attempt(ladderKey(matchup), wanted, () => findLadder(visit, matchup, wanted));
  const start = { ...request, seed: 0, findCard: findBuiltInCard };
  return {
    players: matchup.players,
    wins,
    changes: isRung(difficulty) ? rungChanges(rulesCalled(visit, choices.rules), start, difficulty) : undefined,
    borrowedFrom: footing?.borrowedFrom,
    improve: estimating || measuring || undefined,
  };
}

/** Nothing where the choices cannot be dealt, as when the deck has been deleted. Begin says why. */
export function oddsOf(visit: Visit, lobby: Lobby): Odds | undefined {
  try {
    return oddsFor(visit, lobby);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
