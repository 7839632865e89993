import { constants, setPriority } from 'node:os';

/** Lets that process have the processor only once the bot's answers have had it. On Linux, 0 is the calling thread. */
export function lowerPriority(pid: number | undefined, to: 'BELOW_NORMAL' | 'LOW'): void {
  try {
    if (pid !== undefined) setPriority(pid, constants.priority[`PRIORITY_${to}`]);
  } catch {
    // Some hosts forbid it, and the work then only shares the processor evenly.
  }
}
