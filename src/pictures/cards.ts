import { readFile } from 'node:fs/promises';
import { loadImage, type Image } from '@napi-rs/canvas';
import type { Band, CardsPicture, Tile } from '../view/pictures/picture.js';
import { drawFrame } from './frame.js';
import { INK, Sheet, type Lettering } from './sheet.js';

const CARD = { width: 120, height: 167 };
const GAP = 7;
/** Under each card: its count and size, and on the battlefield two lines of notes. */
const CAPTION = { plain: 25, noted: 54 };
const HEADING = 62;
const BAND_LINE = 26;
/** Discord draws a narrow picture taller than a phone has room for. */
const LEAST_COLUMNS = 3;
const MOST_PIXELS_ACROSS = 2400;
const STANCES = { attacking: INK.red, tapped: INK.amber };

/** A file that will not decode is drawn as a frame. */
async function imageAt(path: string | undefined): Promise<Image | undefined> {
  return path === undefined
    ? undefined
    : readFile(path)
        .then(loadImage)
        .catch(() => undefined);
}

/** Nothing covers or crops a card, so its artist's credit can always be read. */
async function drawTile(
  sheet: Sheet,
  { face, count, short, size, stance, notes }: Tile,
  x: number,
  y: number,
): Promise<void> {
  const { width, height } = CARD;
  if (stance) sheet.fill({ x: x - 2.5, y: y - 2.5, width: width + 5, height: height + 5 }, STANCES[stance], 9);
  const image = await imageAt(face.image);
  if (image) {
    const scale = Math.min(width / image.width, height / image.height);
    const [across, down] = [image.width * scale, image.height * scale];
    sheet.pen.drawImage(image, x + (width - across) / 2, y + (height - down) / 2, across, down);
  } else drawFrame(sheet, face, { x, y, width, height });

  const large: Lettering = { size: 19, weight: 700 };
  const base = y + height + 21;
  const times = count > 1 ? `×${count}` : '';
  if (short === undefined && size === undefined)
    sheet.write(times, x + width / 2, base, { ...large, align: 'center' }, width);
  else {
    const named = short === undefined ? 0 : sheet.write(short, x, base, { ...large, color: INK.blue }) + 6;
    const sized = sheet.write(size ?? '', x + width, base, { ...large, align: 'right' }, width / 2);
    sheet.write(times, x + named, base, large, width - named - sized - 4);
  }
  // Colour alone would not tell everyone, so the stance is a word too.
  const [first = '', ...rest] = stance ? [stance, ...notes] : notes;
  sheet.write(
    first,
    x,
    base + 15,
    { size: 12, weight: stance ? 700 : 400, color: stance ? STANCES[stance] : INK.quiet },
    width,
  );
  sheet.write(rest.join(', '), x, base + 29, { size: 12, color: INK.quiet }, width);
}

function bandWords({ title, more }: Band): string {
  return [title, more > 0 && `${more} more not shown`].filter(Boolean).join(' · ');
}

/** `face.image` is the path of a file here. */
export async function drawCards({ columns: most, heading, bands }: CardsPicture): Promise<Sheet> {
  const tiles = bands.flatMap((band) => band.tiles);
  const even = Math.ceil(tiles.length / Math.ceil(tiles.length / most));
  const columns = heading ? most : Math.max(LEAST_COLUMNS, even);
  const noted = tiles.some(({ stance, notes }) => stance !== undefined || notes.length > 0);
  const captioned = tiles.some(({ count, short, size }) => count > 1 || (short ?? size) !== undefined);
  const step = { x: CARD.width + GAP, y: CARD.height + GAP + (noted ? CAPTION.noted : captioned ? CAPTION.plain : 0) };
  const heightOf = (band: Band): number =>
    (bandWords(band) ? BAND_LINE : 0) + Math.ceil(band.tiles.length / columns) * step.y;
  const width = GAP + columns * step.x;
  let y = heading ? HEADING : GAP;
  const height = bands.reduce((sum, band) => sum + heightOf(band), y);
  const sheet = new Sheet(Math.max(height, step.y), width, Math.min(3, MOST_PIXELS_ACROSS / width));
  sheet.write(heading?.title ?? '', GAP, 26, { size: 22, weight: 700 }, width - 2 * GAP);
  sheet.write(heading?.totals ?? '', GAP, 50, { size: 17, color: INK.quiet }, width - 2 * GAP);
  for (const band of bands) {
    const words = bandWords(band);
    sheet.write(words, GAP, y + 17, { size: 17, weight: 700, color: INK.quiet }, width - 2 * GAP);
    const left = GAP + (heading ? 0 : (Math.max(0, columns - band.tiles.length) * step.x) / 2);
    for (const [index, tile] of band.tiles.entries())
      await drawTile(
        sheet,
        tile,
        left + (index % columns) * step.x,
        y + (words ? BAND_LINE : 0) + Math.floor(index / columns) * step.y,
      );
    y += heightOf(band);
  }
  return sheet;
}
