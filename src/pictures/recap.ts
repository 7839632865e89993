import type { Chart, RecapPicture } from '../view/pictures/picture.js';
import { drawChart, seatColor } from './chart.js';
import { INK, Sheet, WIDTH, type Area } from './sheet.js';

const GAP = 5;
const HEAD = 42;
const CELL = { width: (WIDTH - 3 * GAP) / 2, height: 96 };
const ROW = 17;
/** Above the first row of a list, and below its last. */
const LIST_MARGINS = 28;

const TITLE_COLORS: Readonly<Record<RecapPicture['outcome'], string>> = {
  won: INK.green,
  lost: INK.red,
  ended: INK.text,
};

interface Cell {
  readonly height: number;
  readonly draw: (sheet: Sheet, area: Area) => void;
}

interface Item {
  readonly name: string;
  readonly amount: number;
  readonly color: string;
}

/** Names with a bar and a number each. */
function listCell(title: string, items: readonly Item[]): Cell {
  const most = Math.max(1, ...items.map(({ amount }) => amount));
  return {
    height: LIST_MARGINS + items.length * ROW,
    draw(sheet, area) {
      const [x, width] = [area.x + 8, area.width - 16];
      sheet.fill(area, INK.card);
      sheet.write(title, x, area.y + 17, { size: 13, weight: 700 });
      for (const [index, { name, amount, color }] of items.entries()) {
        const bar = { x, y: area.y + 24 + index * ROW, height: ROW - 2 };
        sheet.fill({ ...bar, width: Math.max(3, (width * amount) / most) }, `${color}40`, 2);
        sheet.fill({ ...bar, width: 4 }, color, 2);
        const taken = sheet.write(String(amount), x + width - 3, bar.y + 12, { size: 12, weight: 700, align: 'right' });
        sheet.write(name, x + 8, bar.y + 12, { size: 12 }, width - taken - 16);
      }
    },
  };
}

/** A chart of several lines has its key beside it. */
function chartCells(chart: Chart, turns: readonly string[]): Cell[] {
  const cell: Cell = { height: CELL.height, draw: (sheet, area) => drawChart(sheet, chart, turns, area) };
  const key = chart.lines.map(({ name = '', values }, seat) => ({
    name,
    amount: values.at(-1) ?? 0,
    color: seatColor(seat),
  }));
  return key.length > 1 ? [cell, listCell(`${chart.title} at the end`, key)] : [cell];
}

export function drawRecap({ outcome, title, subtitle, turns, charts, damage }: RecapPicture): Sheet {
  const dealt = damage.map((each) => ({ ...each, color: '#c084fc' }));
  const cells = [
    ...charts.flatMap((chart) => chartCells(chart, turns)),
    ...(dealt.length > 0 ? [listCell('Damage to the Horde', dealt)] : []),
  ];
  const rows = Array.from({ length: Math.ceil(cells.length / 2) }, (_, row) => cells.slice(2 * row, 2 * row + 2));
  const heightOf = (row: readonly Cell[]): number => Math.max(...row.map(({ height }) => height));
  const sheet = new Sheet(rows.reduce((sum, row) => sum + heightOf(row) + GAP, HEAD));
  const taken = sheet.write(title, 12, 29, { size: 22, weight: 700, color: TITLE_COLORS[outcome] });
  sheet.write(subtitle, WIDTH - 12, 28, { size: 13, align: 'right' }, WIDTH - taken - 32);

  let y = HEAD;
  for (const row of rows) {
    const [width, height] = [row.length > 1 ? CELL.width : WIDTH - 2 * GAP, heightOf(row)];
    for (const [column, cell] of row.entries()) cell.draw(sheet, { x: GAP + column * (width + GAP), y, width, height });
    y += height + GAP;
  }
  return sheet;
}
