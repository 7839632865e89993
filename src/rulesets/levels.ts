import type { Level, Levels } from '../engine/rules.js';
import { escalate } from './parts/escalate.js';
import { safeStart } from './parts/safe-start.js';

/** What `easy` changes besides the opening: one of the rule set's settings, and how to say so. */
export interface Relief {
  readonly setting: string;
  readonly value: number;
  says(value: number): string;
}

export function setupTurns(value: number, unit = 'turn'): Relief {
  return { setting: 'setup-turns', value, says: (count) => `you have ${count} setup ${unit}${count === 1 ? '' : 's'}` };
}

/** The round in which the Horde first escalates, and the rounds between one rise and the next. */
type Pace = readonly [round: number, every: number];

function escalating([round, every]: Pace): Level {
  return {
    parts: [escalate.part],
    settings: { 'escalate-round': round, 'escalate-every': every },
    summary(setting) {
      const [first, gap] = [Math.max(1, setting('escalate-round')), setting('escalate-every')];
      return `Its creatures get +1/+0 from its round ${first}, and as much again every ${gap > 1 ? `${gap} rounds` : 'round'}.`;
    },
  };
}

/** A rule set's dial. Its numbers differ because its games differ in length: bench/difficulty.ts measures them. */
export function levels({
  easy,
  hard,
  brutal,
}: {
  readonly easy: Relief;
  readonly hard: Pace;
  readonly brutal: Pace;
}): Levels {
  return {
    easy: {
      parts: [safeStart.part],
      settings: { [easy.setting]: easy.value },
      summary: (setting) => `Its worst cards are kept out of the opening, and ${easy.says(setting(easy.setting))}.`,
    },
    hard: escalating(hard),
    brutal: escalating(brutal),
  };
}
