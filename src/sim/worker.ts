import { parentPort } from 'node:worker_threads';
import type { Estimate, EstimateRequest } from '../model/estimate.js';
import { Objection, type Reason } from '../model/objection.js';
import { Refusal } from '../model/refusal.js';
import { findRuleSet } from '../rulesets/index.js';
import { simulate } from './batch.js';

export interface Job extends EstimateRequest {
  readonly games: number;
  /** It stops after the game in which this many milliseconds have gone. */
  readonly budget: number;
}

/** A `Refusal` would lose its class on the way between threads. */
export type JobResult = { readonly estimate: Estimate } | { readonly refusal: string | Reason };

function run({ rules: id, deck, players, games, budget }: Job): JobResult {
  const rules = findRuleSet(id);
  if (!rules) return { refusal: `There are no rules called ${id}. Pick others.` };
  const deadline = performance.now() + budget;
  try {
    const batch = { rules, deck, players, games, difficulty: 'normal', seed: 1 } as const;
    return { estimate: simulate(batch, () => performance.now() < deadline) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error instanceof Objection ? error.reason : error.message };
    throw error;
  }
}

parentPort?.once('message', (job: Job) => parentPort?.postMessage(run(job)));
