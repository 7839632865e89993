import { z } from 'zod';
import { Refusal } from '../model/refusal.js';
import { collect } from './formats/collect.js';
import { readLine, type Said } from './formats/line.js';
import { nothingParsed, type Parsed, type Problem, type Row, type Skipped } from './rows.js';
import { plain } from './spelling.js';

export const lineEdit = z.object({
  line: z.number(),
  /**
   * `token` with no text marks the line as it stands, and with text replaces it by that token. The text of a `rewrite`
   * is the card's new rules text.
   */
  do: z.enum(['write', 'token', 'drop', 'rewrite']),
  text: z.string().optional(),
  /** The bot chose the edit, and these say what it did. */
  mended: z.enum(['dropped', 'swapped']).optional(),
  why: z.string().optional(),
});

/** What the importer decided about one line in the review. A line has one, and a `rewrite` on top of that. */
export type LineEdit = z.infer<typeof lineEdit>;

type Written = Row | Problem | Skipped;

function byLine({ rows, problems, skipped }: Parsed): Map<number, Written> {
  return new Map([...skipped, ...problems, ...rows].map((each) => [each.line, each]));
}

function asTyped(written: Written): string {
  if (!('name' in written)) return written.text.replace(/^SB:\s*/i, '');
  return `${written.count ?? 1} ${written.name}${written.rewrite === undefined ? '' : ` = ${written.rewrite}`}`;
}

/** The line as it would now be typed, to start an edit from. */
export function editableText(original: Parsed, edits: readonly LineEdit[], line: number): string | undefined {
  const own = edits.filter((edit) => edit.line === line);
  const [first] = own;
  const written = byLine(own.some((edit) => edit.do === 'rewrite') ? edited(original, own) : original).get(line);
  return own.length === 1 && first?.do !== 'rewrite' && first?.text !== undefined
    ? first.text
    : written && asTyped(written);
}

function nameIn(text: string | undefined): string | undefined {
  try {
    return plain(readLine(text ?? '').name);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The edits with one more. A line that was made a token stays one for as long as it keeps its name. */
export function withEdit(edits: readonly LineEdit[], edit: LineEdit): LineEdit[] {
  const isReplaced = (each: LineEdit): boolean =>
    each.line === edit.line && (edit.do !== 'rewrite' || each.do === 'rewrite');
  const wasToken = edits.find((each) => each.line === edit.line && each.do === 'token');
  const staysToken = edit.do === 'write' && !edit.mended && wasToken && nameIn(wasToken.text) === nameIn(edit.text);
  return [...edits.filter((each) => !isReplaced(each)), staysToken ? { ...edit, do: 'token' } : edit];
}

/** What the list said of the card's printing holds for as long as the line keeps its name. */
function saidNow(row: Row | undefined, text: string): Said {
  const typed = readLine(text);
  const same = row && plain(typed.name) === plain(row.name) && typed.set === undefined && typed.remarks?.length === 0;
  const commander = typed.commander ?? row?.commander;
  return {
    ...(same ? { ...row, rewrite: typed.rewrite } : typed),
    count: typed.count ?? row?.count,
    ...(commander && { commander }),
  };
}

function applyEdit(into: Parsed, written: Written | undefined, { line, do: action, text, why }: LineEdit): void {
  const row = written && 'name' in written ? written : undefined;
  const before = written ? asTyped(written) : '';
  if (action === 'drop') return void into.skipped.push({ line, text: before, as: 'what was dropped in the review' });
  const unchanged = text === undefined || text === before;
  collect(into, line, text ?? before, () => {
    const { outside, extra, mayBeHeading, ...said }: Said = row && unchanged ? row : saidNow(row, text ?? before);
    return { ...said, token: action === 'token' ? 'marked' : said.token };
  });
  if (!unchanged) into.notes.push({ line, message: why ?? `Changed in the review from '${before}'.` });
}

export function edited(original: Parsed, edits: readonly LineEdit[]): Parsed {
  const rewrites = new Map(edits.filter((edit) => edit.do === 'rewrite').map((edit) => [edit.line, edit]));
  const others = edits.filter((edit) => edit.do !== 'rewrite');
  const lines = new Set(others.map(({ line }) => line));
  const kept = <T extends { readonly line?: number }>(items: readonly T[]): T[] =>
    items.filter(({ line = 0 }) => !lines.has(line));
  const changes = nothingParsed();
  const written = byLine(original);
  for (const edit of others) applyEdit(changes, written.get(edit.line), edit);
  for (const { line, why } of rewrites.values()) if (why !== undefined) changes.notes.push({ line, message: why });
  const rewritten = (row: Row): Row =>
    rewrites.has(row.line) ? { ...row, rewrite: rewrites.get(row.line)?.text } : row;
  return {
    rows: [...kept(original.rows), ...changes.rows].map(rewritten).sort((a, b) => a.line - b.line),
    skipped: [...kept(original.skipped), ...changes.skipped],
    problems: [...kept(original.problems), ...changes.problems],
    notes: [...kept(original.notes), ...changes.notes],
  };
}
