import { MOST_LINES, refuseIfTooLarge, refuseIfTooLong } from '../limits.js';
import type { Parsed } from '../rows.js';
import { archidektAsText } from './archidekt.js';
import { parseTable } from './table.js';
import { parseText } from './text.js';
import { parseXml } from './xml.js';

/** A list copied from a terminal may carry these. Node's own stripper is too slow on a file that is full of them. */
// eslint-disable-next-line no-control-regex -- They begin with the escape character.
const TERMINAL_CODE = /\x1b(?:\[[\d;:?]{0,40}[a-z]|\(B|\][^\x07\x1b]*(?:\x07|\x1b\\))/gi;

const TAG = /^<[?!a-z]/i;
/** Such as `<My Horde>`, with no tag after it. */
const TITLE = /^<[a-z][^<>=\n]*>[ \t]*\n\s*[^<\s]/i;

/** The format is told from the text, since file names lie and a paste has none. */
export function parseList(written: string): Parsed {
  refuseIfTooLarge(written.length);
  const list = written
    .replace(TERMINAL_CODE, '')
    .replace(/^\ufeff+/, '')
    .replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n');
  const start = list.trimStart();
  // Indented JSON has dozens of lines a card, so its cards are counted instead.
  if (/^\{\s*"/.test(start)) return parseText(archidektAsText(list).split('\n'));
  const lines = list.trimEnd().split('\n', MOST_LINES + 1);
  refuseIfTooLong(lines.length);
  if (TAG.test(start) && !TITLE.test(start)) return parseXml(lines);
  return parseTable(lines) ?? parseText(lines);
}
