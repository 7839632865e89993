import { Refusal } from '../../model/refusal.js';
import { LONGEST_LINE, refuseIfTooMany } from '../limits.js';
import type { Parsed } from '../rows.js';
import type { Said } from './line.js';

/** Files one line as a row, as left out, or as a problem if reading it is refused. */
export function collect(parsed: Parsed, line: number, written: string, read: () => Said): void {
  const text = written.slice(0, LONGEST_LINE);
  try {
    const { outside, ...said } = read();
    const card = said.name === '' ? undefined : `${said.count ?? 1} ${said.name}`;
    if (outside !== undefined) parsed.skipped.push({ line, text, as: outside, card });
    else if (said.name === '') throw new Refusal('This line names no card. Add a name, or drop it.');
    else parsed.rows.push({ ...said, line, text });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    parsed.problems.push({ line, text, message: error.message });
  }
  refuseIfTooMany(parsed.rows.length + parsed.problems.length);
}
