import { CsvError, parse } from 'csv-parse/sync';
import { Refusal } from '../../model/refusal.js';
import { LONGEST_ROW } from '../limits.js';

/** One row of a table, which quoted line breaks may spread over several lines from `line` on. */
export interface TableRecord {
  readonly line: number;
  readonly cells: readonly string[];
}

interface Batch {
  /** Each with the place, in bytes, where the next begins. */
  readonly records: readonly { readonly cells: string[]; readonly end: number }[];
  readonly unclosed: boolean;
}

const RECORDS_A_BATCH = 100;

function batchOf(bytes: Buffer, delimiter: string): Batch {
  const records: { cells: string[]; end: number }[] = [];
  try {
    parse(bytes, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      to: RECORDS_A_BATCH,
      on_record(cells: string[], { bytes: end }) {
        records.push({ cells, end });
        return null;
      },
    });
    return { records, unclosed: false };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { records, unclosed: true };
  }
}

/** The parser is given a window at a time, which bounds the size of a row. `text` starts on line `first`. */
export function recordsOf(text: string, delimiter: string, first: number): TableRecord[] {
  const found: TableRecord[] = [];
  let line = first;
  for (let rest = Buffer.from(text); rest.length > 0;) {
    const cut = rest.length > LONGEST_ROW;
    const { records, unclosed } = batchOf(rest.subarray(0, LONGEST_ROW), delimiter);
    // A record that reaches the window's edge may go on beyond it.
    const whole = records.filter(({ end }) => !cut || end < LONGEST_ROW);
    const last = whole.at(-1);
    if (!last)
      throw new Refusal(
        unclosed
          ? `A quotation mark after line ${line - 1} is never closed. Close it, and try again.`
          : `The row on line ${line} is over ${LONGEST_ROW / 1024} KiB. Put one card on each line.`,
      );
    for (const { cells } of whole) {
      found.push({ line, cells });
      line += cells.join('').split('\n').length;
    }
    rest = rest.subarray(last.end);
  }
  return found;
}
