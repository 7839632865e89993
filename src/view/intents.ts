import type { Intent, Invocation } from './screen.js';

export function run(command: string, options: Invocation['options'] = {}): Intent {
  return { kind: 'run', command, options };
}

/** A command that only the first of two presses may run. */
export function advance(command: string, options: Invocation['options'] = {}): Intent {
  return { kind: 'run', command, options, advances: true };
}

export function openPage(page: string, number?: number): Intent {
  return { kind: 'page', page, ...(number !== undefined && { number }) };
}
