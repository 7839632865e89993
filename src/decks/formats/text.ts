import { LONGEST_LINE, MOST_COMMANDERS } from '../limits.js';
import { nothingParsed, type Parsed, type Row } from '../rows.js';
import { collect } from './collect.js';
import { readLine, tidied } from './line.js';
import { ABOUT, isHeading, sectionNamed, SIDEBOARD, type Section } from './sections.js';

const COMMENT = /^(\/\/|#|;|NAME:|AUTHOR:|LAYOUT (MAIN|SIDEBOARD):|```)/;
const RULE = /^[-=_*~.,;|\s]+$/;
/** What `deck show` says of a whole deck. */
const SUMMARY = /^(\d+ cards?, \d+ of them tokens\.|Under [\w-]+: \d+ auto, .*|(Assisted|Manual|Idle): .*)$/;
const FOOTNOTE = /^\*[^*\s][^*]*$/;
const SET_APART = /^\D.*:$|^\[[^\]]*\]$|^(\*\*|==|--).*\1$/;

/** More than any real list has, so that a file of nothing else stays quick. */
const CHECKED_HEADINGS = 200;

interface Heading {
  readonly line: number;
  readonly text: string;
  readonly commander?: boolean;
}

/** A heading's own count is a check on the lines under it. */
function checkCounts({ rows, problems, notes, skipped }: Parsed, headings: readonly Heading[]): void {
  for (const [index, { line, text }] of headings.entries()) {
    const [, stated] = /^\D*(\d+)\D*$/.exec(text) ?? [];
    if (stated === undefined || /total|^\W*\d+ cards\W*$/i.test(text)) continue;
    const end = headings[index + 1]?.line ?? Infinity;
    const under = rows
      .filter((row) => row.line > line && row.line < end)
      .reduce((sum, { count = 1 }) => sum + count, 0);
    if (under < Number(stated) && /^\d+x? (\w+ )?tokens?$/i.test(text)) {
      skipped.splice(
        skipped.findIndex((one) => one.line === line),
        1,
      );
      problems.push({
        line,
        text,
        message: `Which tokens? Write it like "${stated} 2/2 Zombie tokens", or drop it if it is a heading.`,
      });
    } else if (under > 0 && under !== Number(stated)) {
      notes.push({ line, message: `The heading '${text}' says ${stated}, but ${under} cards follow it.` });
    }
  }
}

/** Where nearly every card has a count, a bare line that opens a group is likely a title or a category. */
function withLikelyHeadings(rows: readonly Row[], lines: readonly string[]): Row[] {
  const counted = rows.filter(({ count }) => count !== undefined);
  const [first] = counted;
  const opens = ({ line }: Row, next: Row | undefined): boolean =>
    line < (first?.line ?? 0) || (lines[line - 2] === '' && next?.count !== undefined);
  const likely = new Set(
    rows.filter((row, index) => row.count === undefined && row.rewrite === undefined && opens(row, rows[index + 1])),
  );
  const allElseCounted = likely.size + counted.length === rows.length && counted.length >= likely.size;
  return rows.map((row) => (allElseCounted && likely.has(row) ? { ...row, mayBeHeading: true } : row));
}

/** A Commander section often has no heading after it. It ends at a blank line, or if it runs on, after its first card. */
function withCommandersUnder(headings: readonly Heading[], rows: readonly Row[]): Row[] {
  const at = headings.findIndex(({ commander }) => commander);
  const [start, end] = [headings[at]?.line ?? Infinity, headings[at + 1]?.line ?? Infinity];
  const under = rows.filter(({ line }) => line > start && line < end);
  const group = under.filter(({ line }, index) => line - index === under[0]?.line);
  const commanders = group.length > MOST_COMMANDERS ? group.slice(0, 1) : group;
  return rows.map((row) => (commanders.includes(row) ? { ...row, commander: true } : row));
}

function opensSection(text: string): boolean {
  if (/^[^=]+\s=\s/.test(text)) return false;
  return (
    isHeading(text) || /^##.*##$/.test(text) || (SET_APART.test(text) && !COMMENT.test(text) && !/^\W*\d/.test(text))
  );
}

/** Plain text, and the line formats of Arena, MTGO, Moxfield, Archidekt, Deckstats, Forge, XMage and Against the Horde. */
export function parseText(written: readonly string[]): Parsed {
  const parsed = nothingParsed();
  const lines: string[] = [];
  for (const line of written) {
    lines.push(tidied(line));
  }
  const hasStars = lines.some((text) => /\p{L}\*$/u.test(text.slice(-3)));
  const headings: Heading[] = [];
  let section: Section = {};
  for (const [index, whole] of lines.entries()) {
    if (whole === '') continue;
    const line = index + 1;
    const text = whole.slice(0, LONGEST_LINE);
    const skip = (as: string): void => void parsed.skipped.push({ line, text, as });
    if (section.outside === ABOUT && /^\d/.test(text)) section = {};
    if (SUMMARY.test(text)) skip('comments');
    else if (opensSection(text)) {
      section = sectionNamed(text);
      headings.push({ line, text, commander: section.commander });
      skip(section.outside ?? 'headings');
    } else if (COMMENT.test(text) || RULE.test(text) || (hasStars && FOOTNOTE.test(text))) skip('comments');
    else if (/^SB:/i.test(text)) skip(SIDEBOARD);
    else if (section.outside !== undefined) skip(section.outside);
    else {
      const filed = section.tokens ? 'filed' : undefined;
      collect(parsed, line, whole, () => {
        const said = readLine(whole);
        return { ...said, token: said.token ?? filed };
      });
    }
  }
  checkCounts(parsed, headings.slice(0, CHECKED_HEADINGS));
  return { ...parsed, rows: withCommandersUnder(headings, withLikelyHeadings(parsed.rows, lines)) };
}
