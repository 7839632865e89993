import type { Color } from '../model/card.js';
import type { Face } from '../view/pictures/picture.js';
import type { Area, Lettering, Sheet } from './sheet.js';

const BORDERS: Readonly<Record<Color | 'none' | 'several', string>> = {
  W: '#cfc7a4',
  U: '#3f7fbf',
  B: '#57505f',
  R: '#c5503c',
  G: '#47895a',
  none: '#8a939c',
  several: '#c3a23f',
};
const PAPER = '#f1ede3';
const PRINT = '#17181c';
const PAD = 5;

/** Whole words, on as many lines as they need. */
function wrapped(sheet: Sheet, text: string, lettering: Lettering, room: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const longer = `${lines.at(-1) ?? ''} ${word}`;
    if (lines.length > 0 && sheet.widthOf(longer, lettering) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Writes what fits the area, and returns where it stopped. */
function paragraph(sheet: Sheet, texts: readonly string[], lettering: Lettering, area: Area): number {
  const step = lettering.size * 1.2;
  const all = texts.flatMap((text) => wrapped(sheet, text, lettering, area.width));
  const lines = all.slice(0, Math.floor(area.height / step));
  for (const [index, line] of lines.entries()) {
    const cut = index === lines.length - 1 && all.length > lines.length;
    sheet.write(cut ? `${line}…` : line, area.x, area.y + lettering.size + index * step, lettering, area.width);
  }
  return area.y + lines.length * step;
}

/** Stands in for a card's image: its name, large, then its type and what the bot does with it. */
export function drawFrame(sheet: Sheet, { name, cost, colors, type, text, size }: Face, area: Area): void {
  const [color = 'none', second] = colors;
  const border = BORDERS[second ? 'several' : color];
  sheet.fill(area, border, 7);
  sheet.fill({ x: area.x + 4, y: area.y + 4, width: area.width - 8, height: area.height - 8 }, PAPER, 4);
  const [x, width, bottom] = [area.x + 4 + PAD, area.width - 8 - 2 * PAD, area.y + area.height - 10];
  const title: Lettering = { size: 16, weight: 700, color: PRINT };
  const long =
    wrapped(sheet, name, title, width).length > 2 || name.split(' ').some((word) => sheet.widthOf(word, title) > width);
  let y = paragraph(sheet, [name], long ? { ...title, size: 12.5 } : title, { x, y: area.y + 7, width, height: 46 });
  y = paragraph(sheet, [type], { size: 8, weight: 700, color: '#55575e' }, { x, y: y + 2, width, height: 20 }) + 3;
  sheet.fill({ x, y, width, height: 1.5 }, border, 0);
  paragraph(sheet, text, { size: 9, color: PRINT }, { x, y: y + 4, width, height: bottom - 18 - y - 4 });
  const taken = sheet.write(
    size ?? '',
    x + width,
    bottom,
    { size: 17, weight: 700, color: PRINT, align: 'right' },
    width,
  );
  sheet.write(cost, x, bottom, { size: 10, weight: 700, color: '#55575e' }, width - taken - 4);
}
