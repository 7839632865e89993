import type { Button, Row } from './screen.js';
import { plainText } from './text/markdown.js';

/* How much room things take on a phone 390 pixels wide. The view has no browser, so it goes by the widths of letters. */

export const PHONE = {
  /** What the live part and its controls must fit. */
  height: 640,
  /** Beside the bot's avatar, and inside a box. */
  row: 318,
  text: 282,
  /** Heights, each with the gap that follows it. `box` is one's padding. */
  line: 19,
  titleLine: 22,
  box: 40,
  buttons: 40,
  select: 48,
} as const;

const BUTTON = { least: 60, padding: 32, gap: 8 };
const FONT = { text: 14, title: 16, bold: 1.07 };

/** Hundredths of an em in Noto Sans, which is wider than Discord's own font, rounded up. */
const WIDTHS = new Map(
  Object.entries({
    26: " ijl'’",
    30: '!,.:;·J`()',
    35: '-[]If',
    38: 't/\\{}',
    42: '"r',
    48: '?_zcs',
    54: 'vyFLxk',
    57: 'S*ET|Yae',
    58: '$+0123456789<=>Z^~×−',
    62: 'XVPoKbdghnpqu',
    65: 'RAC#B',
    76: 'DG&UHN',
    80: 'OQw…',
    94: '%@MWm',
  }).flatMap(([width, letters]) => Array.from(letters, (letter) => [letter, Number(width) / 100] as const)),
);

/** Other alphabets are about as wide as capitals. Symbols, emoji and East Asian letters fill a square or more. */
function emsOf(text: string): number {
  let ems = 0;
  for (const letter of text) ems += WIDTHS.get(letter) ?? (letter < '\u2000' ? 0.8 : 1.25);
  return ems;
}

function linesTaken(text: string, size: number): number {
  const room = PHONE.text / size;
  let [lines, used] = [1, 0];
  for (const word of text.split(' ')) {
    const width = emsOf(word);
    if (used > 0 && used + width > room) [lines, used] = [lines + 1, 0];
    lines += Math.floor(width / room);
    used += (width % room) + emsOf(' ');
  }
  return lines;
}

/** Of one line of a box's markdown, once it has wrapped. */
export function heightOf(markdown: string): number {
  return PHONE.line * linesTaken(plainText(markdown), FONT.text * (markdown.includes('**') ? FONT.bold : 1));
}

export function titleHeight(markdown: string): number {
  return PHONE.titleLine * linesTaken(plainText(markdown), FONT.title * FONT.bold);
}

export function rowsHeight(rows: readonly Row[]): number {
  return rows.reduce((sum, { kind }) => sum + (kind === 'menu' ? PHONE.select : PHONE.buttons), 0);
}

export function fitsRow(buttons: readonly Pick<Button, 'label'>[]): boolean {
  const widths = buttons.map(({ label }) => Math.max(BUTTON.least, FONT.text * emsOf(label) + BUTTON.padding));
  return widths.reduce((sum, width) => sum + BUTTON.gap + width, -BUTTON.gap) <= PHONE.row;
}

/** The buttons in their order, in as many rows as keep each from wrapping. */
export function buttonRows(buttons: readonly Button[]): Row[] {
  const rows: Button[][] = [];
  for (const button of buttons) {
    const last = rows.at(-1);
    if (last && fitsRow([...last, button])) last.push(button);
    else rows.push([button]);
  }
  return rows.map((row) => ({ kind: 'buttons', buttons: row }));
}

/** Puts each group in the first of at most `most` rows that has room for all of it. `left` is what found none. */
export function packed<T extends Pick<Button, 'label'>>(
  groups: readonly (readonly T[])[],
  most: number,
): { readonly rows: T[][]; readonly left: T[] } {
  const [rows, left]: [T[][], T[]] = [[], []];
  for (const group of groups.filter(({ length }) => length > 0)) {
    const row = rows.find((each) => fitsRow([...each, ...group]));
    if (row) row.push(...group);
    else if (rows.length < most && fitsRow(group)) rows.push([...group]);
    else left.push(...group);
  }
  return { rows, left };
}
