import { z } from 'zod';
import { collect } from './formats/collect.js';
import { readLine } from './formats/line.js';
import { nothingParsed, type Parsed, type Row } from './rows.js';

export const lineEdit = z.object({
  line: z.number(),
  /** `token` with no text marks the line as it stands, and with text replaces it by that token. */
  do: z.enum(['write', 'token', 'drop']),
  text: z.string().optional(),
});

/** What the importer decided about one line in the review. */
export type LineEdit = z.infer<typeof lineEdit>;

/** The line as it would be typed, to start an edit from. */
export function editableText({ rows, problems, skipped }: Parsed, line: number): string | undefined {
  const row = rows.find((one) => one.line === line);
  return row ? `${row.count ?? 1} ${row.name}` : [...problems, ...skipped].find((one) => one.line === line)?.text;
}

function applyEdit(into: Parsed, original: Parsed, { line, do: action, text }: LineEdit): void {
  const row: Row | undefined = original.rows.find((one) => one.line === line);
  const before = editableText(original, line) ?? '';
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
  for (const edit of edits) applyEdit(changes, original, edit);
  return {
    rows: [...kept(original.rows), ...changes.rows].sort((a, b) => a.line - b.line),
    skipped: [...kept(original.skipped), ...changes.skipped],
    problems: [...kept(original.problems), ...changes.problems],
    notes: [...kept(original.notes), ...changes.notes],
  };
}
