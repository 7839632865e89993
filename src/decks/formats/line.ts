import { Refusal } from '../../model/refusal.js';
import { saysOnlyTraits } from '../description.js';
import { LONGEST_LINE, LONGEST_NAME } from '../limits.js';
import { isTokenSet, type Row } from '../rows.js';
import { readCount } from './counts.js';
import { sectionOfCategories } from './sections.js';

/** What one line says. `outside` is why it is not in the deck. */
export type Said = Omit<Row, 'line' | 'text'> & { readonly outside?: string };

type Found = Partial<Record<'count' | 'set' | 'number' | 'categories' | 'remark', string>>;

const UUID = '[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}';
/** Count, set, type, an optional flag, name, Oracle id, printing id. */
const AGAINST_THE_HORDE = new RegExp(
  `^(?<count>\\d+) (?<set>\\w+) (?<type>[a-z]+) (?:(?:YES|NO|-[a-z]*) )?(?<name>.+?) ${UUID} (?<id>${UUID})$`,
  'i',
);

const BULLET = /^(?:[-*+–—>]\s+|[•·◦▪‣●]\s*|\d+[.)]\s+(?=\d+x?\s))/;
const LEADING_COUNT =
  /^(?:[x×]\s?(?=\d))?(?<count>[-−+]?\d+(?:[.,]\d+)?)(?:\s?[x×]\s+|[x×](?=[A-Z])|\s?X\s+|\s*[,;:|]\s*|\s+[-–—]\s+|\s+)(?=[^/\s])/;
const LEADING_SET = /^\[(?!tokens?\])(?<set>\w{0,6})(?:[:#](?<number>[^\]]*))?\]\s*(?=\S)/i;
const NUMBER = '(?<number>(?:[a-z\\d]{1,5}-)?[a-wyz]?\\d{1,5}[a-wyz★†*]{0,2})';

/** What may follow a name, taken off from the right. */
const ENDINGS: readonly RegExp[] = [
  /\s\^[^^]*\^$/,
  /\s\*[a-z]{1,6}\*$/i,
  /\s#(?!\d+$)[^#\]^]*$/,
  /\s<[^<>]*>$/,
  /(?<![/\s])\*+$/,
  /\s\((?:f|foil)\)$/i,
  /\|(?<set>\w{2,6})(?:\|[^|]*)*$/,
  /(?:\s[x×]\s?|\s?[:,;\t]\s*|\s[-–—]\s)(?<count>\d+)$/i,
  /\s\(?(?<count>[x×]\d+|\d+[x×])\)?$/i,
  /\s\((?<either>\d+)\)$/,
  new RegExp(`\\s\\((?<set>[a-z\\d_]{2,6})\\)(?:\\s#?${NUMBER})?$`, 'i'),
  new RegExp(`\\s\\[(?<set>[A-Z\\d]{2,5}|[a-z\\d]{2,4})(?:[:#][^\\]]*)?\\](?:\\s#?${NUMBER})?$`),
  /\s\[(?<categories>[^[\]]*)\]$/,
  /\s\((?<remark>[^()]*)\)$/,
];

const COMMANDER_TAG = /#!commander\b|\*cmdr\*|\(commander\)|[[,]\s*commander(?:\{\w*\})*\s*(?:,[^[\]]*)?\]/i;
const COMMANDER_LABEL = /^(?:commanders?|cmdr|partner)\s*:\s*(?=\S)/i;

/** Taking each one off reads the line again. */
const MOST_ENDINGS = 30;

/** `(2/2)`, `(black)` and `[token]` describe a token, so they stay with its name. */
function endingOf(text: string): RegExpExecArray | undefined {
  const [, bracketed] = /[([]([^()[\]]*)[)\]]$/.exec(text) ?? [];
  if (bracketed !== undefined && !/\[tokens\]$/i.test(text) && saysOnlyTraits(bracketed)) return undefined;
  for (const ending of ENDINGS) {
    const match = ending.exec(text);
    if (match && match.index > 0) return match;
  }
  return undefined;
}

/** A name with whatever follows it. Where it is `counted` already, a number in brackets is its collector number. */
export function readName(written: string, counted: boolean): Said {
  const leading = LEADING_SET.exec(written);
  let name = written.slice(leading?.[0].length);
  let found: Found = { ...leading?.groups };
  const longer: string[] = [];
  const remarks: string[] = [];
  for (let ending = endingOf(name); ending; ending = endingOf(name)) {
    if (longer.length === MOST_ENDINGS)
      throw new Refusal(`A name may have ${MOST_ENDINGS} tags and remarks after it at most.`);
    const { either, ...sure } = ending.groups ?? {};
    const more: Found = either === undefined ? sure : { [counted ? 'number' : 'count']: either };
    if (more.count !== undefined && found.count !== undefined) throw new Refusal('This line has two counts. Keep one.');
    if (more.remark && !COMMANDER_TAG.test(ending[0])) remarks.unshift(more.remark);
    // What stands nearest the name wins, so a category that looks like a set code gives way to the real one.
    found = { ...found, ...more };
    longer.push(name);
    name = name.slice(0, ending.index).trim();
  }
  const { count, set, number, categories = '' } = found;
  const { outside, tokens, extra } = sectionOfCategories(categories, isTokenSet(set));
  const token = isTokenSet(set) ? 'marked' : tokens ? 'filed' : undefined;
  const copies = count === undefined ? undefined : readCount(count);
  const said: Said = { count: copies, name, longer, remarks, set: set || undefined, number, token, extra, outside };
  return COMMANDER_TAG.test(written.slice(name.length)) ? { ...said, commander: true } : said;
}

/** Spaces of every width become one plain space, full-width digits become plain ones, and invisible marks go. */
export function tidied(text: string): string {
  return text
    .replace(/[\u200b-\u200f\u2060\ufeff\u00ad]/g, '')
    .replace(/[^\S\t]+/g, ' ')
    .replace(/[０-９]+/g, (digits) => digits.normalize('NFKC'))
    .trim();
}

/** What `deck show` puts after each card. */
const SUPPORT = / · (?:auto|assisted|manual)\b[^·]*$/;

/** What is before a line's first ` = `, and the rewrite after it. */
export function splitRewrite(line: string): readonly [string, string?] {
  if (line.length > LONGEST_LINE)
    throw new Refusal(`A line has ${LONGEST_LINE} characters at most. Put one card on each.`);
  // There a token's abilities are always given, so one with none has none.
  const text = tidied(line).replace(SUPPORT, (_, at: number, whole: string) =>
    /^[^=]*\d\/\d[a-z ]* token$/.test(whole.slice(0, at)) && !whole.includes(' with ') ? ' with no abilities' : '',
  );
  const sign = /\s=(?:\s|$)/.exec(text);
  const named = text.slice(0, sign?.index);
  if (named.length > LONGEST_NAME)
    throw new Refusal(`A name has ${LONGEST_NAME} characters at most, with its tags. Put one card on each line.`);
  if (!sign) return [named];
  const rewrite = text
    .slice(sign.index + sign[0].length)
    .replaceAll('\t', ' ')
    .trim();
  if (rewrite === '') throw new Refusal('Nothing follows the "=". Give the new text, or a size like "3/3" for none.');
  return [named.trim(), rewrite];
}

/** One line of a text list. Refuses a count that cannot be right. */
export function readLine(line: string): Said {
  const [named, rewrite] = splitRewrite(line);
  const unlabelled = named.replace(COMMANDER_LABEL, '');
  return {
    ...readCounted(unlabelled),
    ...(unlabelled !== named && { commander: true }),
    ...(rewrite !== undefined && { rewrite }),
  };
}

function readCounted(line: string): Said {
  const text = line
    .replace(/^"(.*)"$/, (whole, inner: string) => (/^\d/.test(inner) ? inner : whole))
    .replace(BULLET, '')
    .replace(/\t+(?!\d+$)/g, ' ');
  const app = AGAINST_THE_HORDE.exec(text)?.groups;
  if (app) {
    const { count = '', name = '', set, id, type = '' } = app;
    const token = isTokenSet(set) ? 'marked' : /^token$/i.test(type) ? 'filed' : undefined;
    return { count: readCount(count), name, set, id: id?.toLowerCase(), token };
  }
  if (/^\d+[.)]\s/.test(text))
    throw new Refusal('That number may be a count or only numbering. Write a count with no dot, like "4 Death Baron".');
  const leading = LEADING_COUNT.exec(text);
  const count = leading?.groups?.count;
  const said = readName(text.slice(leading?.[0].length), count !== undefined);
  if (count === undefined) return said;
  if (said.count !== undefined) throw new Refusal('This line has two counts. Keep one.');
  return { ...said, count: readCount(count) };
}
