import { Refusal } from '../../model/refusal.js';
import { LONGEST_LINE, LONGEST_ROW } from '../limits.js';
import { isTokenSet, nothingParsed, type Parsed } from '../rows.js';
import { collect } from './collect.js';
import { readCount } from './counts.js';
import { readLine, readName, splitRewrite, tidied, type Said } from './line.js';
import { recordsOf } from './records.js';
import { sectionNamed } from './sections.js';

const DELIMITERS = [',', '\t', ';', '|'];
const HEADER_WITHIN = 30;
/** A spreadsheet's error, such as `#REF!`, is a cell that has gone wrong. */
const COMMENT = /^(#(?!N\/A|[A-Z/\d]+[!?])|\/\/|```)/;
const TRUE = /^(true|yes|y|x|1)$/i;

/** Each column's titles, best first, in lower case and letters only. */
const TITLES = {
  name: ['cardname', 'name', 'card', 'cards', 'cardtitle', 'title'],
  count: ['quantity', 'count', 'qty', 'amount', 'copies', 'quantityx', 'totalqty', 'cardcount', 'numberofcopies'],
  set: ['setcode', 'editioncode', 'setid', 'set', 'edition', 'printing'],
  setName: ['setname', 'editionname', 'edition'],
  number: ['collectornumber', 'cardnumber', 'collector'],
  id: ['scryfallid'],
  board: ['board', 'section', 'zone', 'category', 'categories'],
  sideboard: ['sideboard', 'sideboarded'],
  maybeboard: ['maybeboard'],
  commander: ['commander', 'iscommander'],
  token: ['token', 'istoken'],
  type: ['type', 'typeline', 'cardtype'],
  power: ['power'],
  toughness: ['toughness'],
} as const;

type Column = keyof typeof TITLES;

interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly titles: readonly string[];
}

const titleOf = (cell: string): string => cell.toLowerCase().replace(/[^a-z]/g, '');

function indexOf({ titles }: Header, column: Column): number {
  return TITLES[column].map((title) => titles.indexOf(title)).find((index) => index >= 0) ?? -1;
}

function findHeader(lines: readonly string[]): Header | undefined {
  const headers: Header[] = [];
  for (const [index, text] of lines.slice(0, HEADER_WITHIN).entries()) {
    if (text.length > LONGEST_ROW || /\s=\s/.test(text)) continue;
    for (const delimiter of DELIMITERS)
      headers.push({ line: index + 1, delimiter, titles: text.split(delimiter).map(titleOf) });
  }
  const named = headers.filter((header) => header.titles.filter(Boolean).length > 1 && indexOf(header, 'name') >= 0);
  return (
    named.find((header) => indexOf(header, 'count') >= 0) ??
    named.find(({ line }) => !lines.slice(0, line).some((text) => /^\d/.test(text)))
  );
}

/** People who type a table leave the comma in "Krenko, Mob Boss" unquoted. */
function aligned(header: Header, cells: readonly string[]): readonly string[] {
  const surplus = cells.findLastIndex((cell) => cell.trim() !== '') + 1 - header.titles.length;
  if (surplus <= 0) return cells;
  const at = indexOf(header, 'name');
  const parts = cells.slice(at, at + surplus + 1);
  if (header.delimiter === ',' && parts.slice(1).every((part) => /^ +"?\p{L}/u.test(part)))
    return cells.toSpliced(at, parts.length, parts.join(','));
  throw new Refusal('This row has more cells than the header. Put a name with a comma in double quotes.');
}

function readRecord(header: Header, written: readonly string[]): Said {
  const cells = aligned(header, written);
  const cell = (column: Column): string => tidied(cells[indexOf(header, column)] ?? '').replace(/^=?"(.*)"$/, '$1');
  const board = TRUE.test(cell('sideboard'))
    ? 'sideboard'
    : TRUE.test(cell('maybeboard'))
      ? 'maybeboard'
      : cell('board');
  const { outside, tokens, commander } = sectionNamed(board);
  if (outside !== undefined)
    return { name: cell('name').slice(0, LONGEST_LINE), count: Number(cell('count')) || undefined, outside };
  const [named, rewrite] = splitRewrite(cell('name'));
  if (/^(grand |sub)?totals?:?$/i.test(cell('name')) || (cell('name') === '' && /^total/i.test(cells[0] ?? '')))
    return { name: '', outside: 'a total' };
  const counted = indexOf(header, 'count') >= 0;
  const said = counted ? readName(named, true) : readLine(named);
  if (counted && said.count !== undefined) throw new Refusal('This row has two counts. Keep one.');
  const set = /^[a-z\d]{2,6}$/i.test(cell('set')) ? cell('set') : said.set;
  const marked =
    isTokenSet(set) ||
    TRUE.test(cell('token')) ||
    /\btoken\b/i.test(cell('type')) ||
    /\btokens$|^extras:/i.test(cell('setName'));
  const sized = cell('power') !== '' && cell('toughness') !== '' && !said.name.includes('/');
  return {
    ...said,
    ...((commander === true || TRUE.test(cell('commander'))) && { commander: true }),
    rewrite,
    name: sized ? `${said.name} ${cell('power')}/${cell('toughness')}`.slice(0, LONGEST_LINE) : said.name,
    count: counted ? readCount(cell('count')) : (said.count ?? 1),
    set,
    number: /^\S{1,10}$/.test(cell('number')) ? cell('number') : said.number,
    id: /^[\da-f-]{36}$/i.test(cell('id')) ? cell('id').toLowerCase() : undefined,
    token: marked ? 'marked' : (said.token ?? (tokens ? 'filed' : undefined)),
  };
}

/** CSV or TSV with a header, or `undefined` if the text has no such header. */
export function parseTable(lines: readonly string[]): Parsed | undefined {
  const header = findHeader(lines);
  if (!header) return undefined;
  const parsed = nothingParsed();
  for (const [index, text] of lines.slice(0, header.line - 1).entries()) {
    if (/[\p{L}\p{N}]/u.test(text))
      parsed.skipped.push({ line: index + 1, text: text.slice(0, LONGEST_LINE), as: 'text above the header' });
  }
  if (indexOf(header, 'count') < 0) {
    const message = 'No column is named Count or Quantity, so each row is one card.';
    parsed.notes.push({ line: header.line, message });
  }
  const records = recordsOf(lines.slice(header.line).join('\n'), header.delimiter, header.line + 1);
  const titles = header.titles.join();
  for (const { line, cells } of records) {
    const text = cells.join(header.delimiter).trim().slice(0, LONGEST_LINE);
    if (cells.every((cell) => /^[\s:-]*$/.test(cell))) continue;
    if (cells.map(titleOf).join() === titles) parsed.skipped.push({ line, text, as: 'headings' });
    else if (COMMENT.test(text)) parsed.skipped.push({ line, text, as: 'comments' });
    else collect(parsed, line, text, () => readRecord(header, cells));
  }
  return parsed;
}
