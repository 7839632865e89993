import type { BoardPicture, Tile } from '../view/pictures/picture.js';
import { INK, Sheet, WIDTH, type Area, type Lettering } from './sheet.js';

const GAP = 5;
const COLUMNS = 2;
const TILE = { width: (WIDTH - GAP * (COLUMNS + 1)) / COLUMNS, height: 62 };
const NOTE: Lettering = { size: 11.5, color: INK.quiet };

const LOOKS: Readonly<Record<Tile['stance'], { readonly back: string; readonly edge: string }>> = {
  attacking: { back: '#3b2227', edge: INK.red },
  tapped: { back: INK.faint, edge: INK.amber },
  untapped: { back: INK.card, edge: INK.rule },
};

/** Whole notes on two lines, ending with how many did not fit. */
function noteLines(sheet: Sheet, notes: readonly string[], rooms: readonly [number, number]): [string, string] {
  const fits = (line: string, room: number): boolean => sheet.widthOf(line, NOTE) <= room;
  let first = notes.length;
  while (first > 1 && !fits(notes.slice(0, first).join(', '), rooms[0])) first--;
  const rest = notes.slice(first);
  const second = (count: number): string =>
    [...rest.slice(0, count), ...(count < rest.length ? [`+${rest.length - count} more`] : [])].join(', ');
  let count = rest.length;
  while (count > 0 && !fits(second(count), rooms[1])) count--;
  return [notes.slice(0, first).join(', '), second(count)];
}

function drawHead(sheet: Sheet, { name, count }: Tile, x: number, y: number, room: number): void {
  const lettering: Lettering = { size: 14, weight: 700 };
  // The number of a split group is what a command needs, so it outlasts the name.
  const [suffix = ''] = /#\d+$/.exec(name) ?? [];
  const before = count > 1 ? sheet.write(`${count}×`, x, y, { ...lettering, color: INK.blue }) + 4 : 0;
  const left = room - before - sheet.widthOf(suffix, lettering);
  const stem = name.slice(0, name.length - suffix.length);
  const size = sheet.widthOf(stem, lettering) > left ? 12 : 14;
  const named = sheet.write(stem, x + before, y, { ...lettering, size }, left);
  sheet.write(suffix, x + before + named, y, { ...lettering, size, color: INK.quiet });
}

function drawTile(sheet: Sheet, tile: Tile, area: Area): void {
  const { back, edge } = LOOKS[tile.stance];
  sheet.fill(area, back);
  sheet.fill({ x: area.x + 3, y: area.y + 6, width: 3, height: area.height - 12 }, edge, 1.5);
  const [left, right] = [area.x + 11, area.x + area.width - 7];
  drawHead(sheet, tile, left, area.y + 18, right - left);

  const size = tile.size ?? '';
  const lettering: Lettering = { size: size.length > 5 ? 15 : 21, weight: 700, align: 'right' };
  const room = right - left - sheet.write(size, right, area.y + 56, lettering, 110) - 5;
  // Colour alone would not tell everyone, so the stance is a word too.
  const stance = tile.stance === 'untapped' ? '' : tile.stance;
  const start = left + (stance ? sheet.write(stance, left, area.y + 35, { ...NOTE, weight: 700, color: edge }) + 5 : 0);
  const [first, second] = noteLines(sheet, tile.notes, [right - start, room]);
  sheet.write(first, start, area.y + 35, NOTE, right - start);
  sheet.write(second, left, area.y + 52, NOTE, room);
}

export function drawBoard({ tiles }: BoardPicture): Sheet {
  const sheet = new Sheet(GAP + Math.ceil(tiles.length / COLUMNS) * (TILE.height + GAP));
  for (const [index, tile] of tiles.entries()) {
    const x = GAP + (index % COLUMNS) * (TILE.width + GAP);
    drawTile(sheet, tile, { ...TILE, x, y: GAP + Math.floor(index / COLUMNS) * (TILE.height + GAP) });
  }
  return sheet;
}
