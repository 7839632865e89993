import type { Level, RuleSheet } from '../model/rule-sheet.js';
import { escalation } from './parts/escalate.js';
import { safeOpening } from './parts/safe-start.js';

type Settings = Level['settings'];

/** The round in which the Horde first escalates, and the rounds between one rise and the next. */
interface Pace {
  readonly from: number;
  readonly every: number;
  readonly and?: Settings;
}

function escalating({ from, every, and }: Pace): Level {
  return { parts: [escalation()], settings: { 'escalate-round': from, 'escalate-every': every, ...and } };
}

/** A rule set's dial. The numbers differ because the games differ in length: bench/difficulty.ts measures them. */
export function levels(dial: {
  readonly easy: Settings;
  readonly hard: Pace;
  readonly brutal: Pace;
}): RuleSheet['levels'] {
  return {
    easy: { parts: [safeOpening()], settings: dial.easy },
    hard: escalating(dial.hard),
    brutal: escalating(dial.brutal),
  };
}
