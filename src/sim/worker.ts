import { parentPort } from 'node:worker_threads';
import type { EstimateRequest } from '../model/estimate.js';
import { Objection, type Reason } from '../model/objection.js';
import { Refusal } from '../model/refusal.js';
import { loadRuleSet } from '../rulesets/index.js';
import { simulate } from './batch.js';
import { calibrate } from './calibrate.js';

export interface Job extends EstimateRequest {
  readonly find: 'estimate' | 'ladder';
  readonly games: number;
  /** It stops after the game in which this many milliseconds have gone. */
  readonly budget: number;
}

/** A `Refusal` would lose its class on the way between threads. */
export type JobResult<Result> = { readonly result: Result } | { readonly refusal: string | Reason };

function run({ find, budget, difficulty = 'normal', ...job }: Job): JobResult<unknown> {
  const deadline = performance.now() + budget;
  const goesOn = (): boolean => performance.now() < deadline;
  try {
    const batch = { ...job, rules: loadRuleSet(job.rules), difficulty, seed: 1 };
    return { result: find === 'ladder' ? calibrate(batch, goesOn) : simulate(batch, goesOn) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error instanceof Objection ? error.reason : error.message };
    throw error;
  }
}

parentPort?.once('message', (job: Job) => parentPort?.postMessage(run(job)));
