import { inert } from './inert.js';

/** Discord has no escape for a mention or a bare link, so these are broken with a space of no width. */
const BREAK = '\u200b';

const ESCAPES: readonly (readonly [RegExp, string])[] = [
  [/[\\*_~`|<[\]]/g, '\\$&'],
  [/^( *)([#>+-])/gm, '$1\\$2'],
  [/^( *\d+)\./gm, '$1\\.'],
  [/@|:(?=\/\/)|\.(?=(?:gg|com)\/)/gi, `$&${BREAK}`],
];

/** Most text needs no escape, and one search is cheaper than a pass for each. */
const ANY_ESCAPE = new RegExp(ESCAPES.map(([pattern]) => pattern.source).join('|'), 'im');

export function oneLine(text: string): string {
  return inert(text)
    .replace(/[\n\r\t]+/g, ' ')
    .trim();
}

/** Text that shows as typed: it never formats, links or pings. Line breaks stay. */
export function escapeMarkdown(given: string): string {
  const text = inert(given);
  if (!ANY_ESCAPE.test(text)) return text;
  return ESCAPES.reduce((escaped, [pattern, replacement]) => escaped.replace(pattern, replacement), text);
}

/** At most `most` UTF-16 units on one line, never cut inside a character. */
export function clip(text: string, most: number): string {
  const line = oneLine(text);
  if (line.length <= most) return line;
  const kept = line.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '');
  return `${kept.trimEnd()}…`;
}

/** One escaped line, of at most `most` characters before escaping. */
export function safe(text: string, most = 600): string {
  return escapeMarkdown(clip(text, most));
}

export function bold(text: string, most?: number): string {
  const inner = safe(text, most);
  return inner === '' ? '' : `**${inner}**`;
}

/** What the reader of our own markdown sees. */
export function plainText(markdown: string): string {
  return markdown.replace(/\\(.)|\*\*/g, '$1').replaceAll(BREAK, '');
}
