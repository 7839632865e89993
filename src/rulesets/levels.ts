import type { Level, Levels } from '../engine/rule-set.js';
import { escalate } from './parts/escalate.js';
import { safeStart } from './parts/safe-start.js';

/** Another default for one of the rule set's settings, and how to say what it is. */
export interface Tweak {
  readonly setting: string;
  readonly value: number;
  says(value: number): string;
}

export function setupTurns(value: number): Tweak {
  return { setting: 'setup-turns', value, says: (count) => `you have ${count} setup turn${count === 1 ? '' : 's'}` };
}

/** The round in which the Horde first escalates, and the rounds between one rise and the next. */
interface Pace {
  readonly from: number;
  readonly every: number;
  readonly and?: Tweak;
}

function tweaked({ parts, settings, summary }: Level, tweak?: Tweak): Level {
  if (!tweak) return { parts, settings, summary: (setting) => `${summary(setting)}.` };
  return {
    parts,
    settings: { ...settings, [tweak.setting]: tweak.value },
    summary: (setting) => `${summary(setting)}, and ${tweak.says(setting(tweak.setting))}.`,
  };
}

function escalating({ from, every, and }: Pace): Level {
  const summary: Level['summary'] = (setting) => {
    const [first, gap] = [Math.max(1, setting('escalate-round')), setting('escalate-every')];
    return `Its creatures gain +1/+0 every ${gap > 1 ? `${gap} rounds` : 'round'} from its round ${first}`;
  };
  return tweaked(
    { parts: [escalate.part], settings: { 'escalate-round': from, 'escalate-every': every }, summary },
    and,
  );
}

const SAFE: Level = { parts: [safeStart.part], settings: {}, summary: () => 'Its worst cards stay out of the opening' };

/** A rule set's dial. The numbers differ because the games differ in length: bench/difficulty.ts measures them. */
export function levels(dial: { readonly easy: Tweak; readonly hard: Pace; readonly brutal: Pace }): Levels {
  return { easy: tweaked(SAFE, dial.easy), hard: escalating(dial.hard), brutal: escalating(dial.brutal) };
}
