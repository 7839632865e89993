import type { Note, Skipped } from './rows.js';

/** Such as `line 3` or `lines 1, 4–9`. */
function lineWords(numbers: readonly number[]): string {
  const lines = new Set(numbers.toSorted((a, b) => a - b));
  const runs = [...lines].flatMap((first) => {
    if (lines.has(first - 1)) return [];
    let last = first;
    while (lines.has(last + 1)) last += 1;
    return last === first ? String(first) : `${first}–${last}`;
  });
  return `${lines.size === 1 ? 'line' : 'lines'} ${runs.join(', ')}`;
}

/** One note for each reason that lines were skipped. */
export function skipNotes(skipped: readonly Skipped[]): Note[] {
  return [...new Set(skipped.map(({ as }) => as))].map((reason) => {
    const lines = skipped.filter(({ as }) => as === reason).map(({ line }) => line);
    return { message: `Skipped ${reason}: ${lineWords(lines)}.` };
  });
}

export function noteWords({ line, message }: Note): string {
  return line === undefined ? message : `Line ${line}: ${message}`;
}
