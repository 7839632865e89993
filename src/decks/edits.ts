import { z } from 'zod';
import { collect } from './formats/collect.js';
import { readLine } from './formats/line.js';
import { nothingParsed, type Parsed, type Problem, type Row, type Skipped } from './rows.js';

export const lineEdit = z.object({
  line: z.number(),
  /** `token` with no text marks the line as it stands, and with text replaces it by that token. */
  do: z.enum(['write', 'token', 'drop']),
  text: z.string().optional(),
});

/** What the importer decided about one line in the review. */
export type LineEdit = z.infer<typeof lineEdit>;

type Written = Row | Problem | Skipped;

function byLine({ rows, problems, skipped }: Parsed): Map<number, Written> {
  return new Map([...skipped, ...problems, ...rows].map((each) => [each.line, each]));
}

function asTyped(written: Written): string {
  return 'name' in written ? `${written.count ?? 1} ${written.name}` : written.text.replace(/^SB:\s*/i, '');
}

/** The line as it would be typed, to start an edit from. */
export function editableText(parsed: Parsed, line: number): string | undefined {
  const written = byLine(parsed).get(line);
  return written && asTyped(written);
}

function applyEdit(into: Parsed, written: Written | undefined, { line, do: action, text }: LineEdit): void {
  const row = written && 'name' in written ? written : undefined;
  const before = written ? asTyped(written) : '';
  if (action === 'drop') return void into.skipped.push({ line, text: before, as: 'what was dropped in the review' });
  const unchanged = text === undefined || text === before;
  collect(into, line, text ?? before, () => {
    const { outside, extra, mayBeHeading, ...said } =
      row && unchanged ? { ...row, outside: undefined } : readLine(text ?? before);
    return { ...said, count: said.count ?? row?.count, token: action === 'token' ? 'marked' : said.token };
  });
  if (!unchanged) into.notes.push({ line, message: `Changed in the review from '${before}'.` });
}

export function edited(original: Parsed, edits: readonly LineEdit[]): Parsed {
  const lines = new Set(edits.map(({ line }) => line));
  const kept = <T extends { readonly line?: number }>(items: readonly T[]): T[] =>
    items.filter(({ line = 0 }) => !lines.has(line));
  const changes = nothingParsed();
  const written = byLine(original);
  for (const edit of edits) applyEdit(changes, written.get(edit.line), edit);
  return {
    rows: [...kept(original.rows), ...changes.rows].sort((a, b) => a.line - b.line),
    skipped: [...kept(original.skipped), ...changes.skipped],
    problems: [...kept(original.problems), ...changes.problems],
    notes: [...kept(original.notes), ...changes.notes],
  };
}
