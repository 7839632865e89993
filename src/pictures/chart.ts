import type { Chart } from '../view/pictures/picture.js';
import { INK, type Area, type Lettering, type Sheet } from './sheet.js';

const COLORS: Readonly<Record<Chart['kind'], string>> = {
  life: INK.green,
  library: INK.blue,
  attack: INK.red,
  counter: INK.amber,
};

const SEAT_COLORS = [INK.green, '#f0abfc', '#22d3ee', '#fb923c', '#a5b4fc', '#fde047', '#fda4af', INK.text];

export const seatColor = (seat: number): string => SEAT_COLORS[seat % SEAT_COLORS.length] ?? INK.text;

const AXIS: Lettering = { size: 10.5, color: INK.quiet };

type Point = readonly [x: number, y: number];

function drawLine({ pen }: Sheet, points: readonly Point[], color: string, floor?: number): void {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return;
  Object.assign(pen, { strokeStyle: color, lineWidth: 2, lineJoin: 'round' });
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.stroke();
  if (floor !== undefined) {
    pen.lineTo(last[0], floor);
    pen.lineTo(first[0], floor);
    pen.fillStyle = `${color}26`;
    pen.fill();
  }
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(...last, 3, 0, 2 * Math.PI);
  pen.fill();
}

function headline({ kind, lines }: Chart, values: readonly number[]): string {
  if (lines.length > 1 || values.length === 0) return '';
  return kind === 'attack' ? `most ${Math.max(...values)}` : `${values[0] ?? 0} to ${values.at(-1) ?? 0}`;
}

/** Each chart has its own scale, since a Threat of 5 would be flat beside a library of 100. */
export function drawChart(sheet: Sheet, chart: Chart, turns: readonly string[], area: Area): void {
  const values = chart.lines.flatMap((line) => line.values).filter((value) => value !== null);
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const color = COLORS[chart.kind];
  const right = area.x + area.width - 8;
  sheet.fill(area, INK.card);
  const said = sheet.write(headline(chart, values), right, area.y + 17, { size: 12, align: 'right' }, 110);
  sheet.write(chart.title, area.x + 8, area.y + 17, { size: 13, weight: 700, color }, area.width - 22 - said);

  const left = area.x + 11 + Math.max(...[low, high].map((end) => sheet.widthOf(String(end), AXIS)));
  const [top, bottom] = [area.y + 28, area.y + area.height - 19];
  const slot = (right - left) / turns.length;
  const xOf = (index: number): number => left + slot * (index + 0.5);
  const yOf = (value: number): number => bottom - ((value - low) / (high - low)) * (bottom - top);
  // An end of the scale that is too near zero would be written over it.
  for (const mark of [0, ...[low, high].filter((end) => Math.abs(yOf(end) - yOf(0)) >= 11)]) {
    sheet.fill({ x: left, y: yOf(mark), width: right - left, height: 0.5 }, INK.rule, 0);
    sheet.write(String(mark), left - 4, yOf(mark) + 4, { ...AXIS, align: 'right' });
  }
  const every = Math.ceil(17 / slot);
  for (const [index, name] of turns.entries()) {
    // The first is a word, so it needs more room than a number.
    if (index === 0 || ((turns.length - 1 - index) % every === 0 && index * slot >= 21))
      sheet.write(name, xOf(index), bottom + 14, { ...AXIS, align: 'center' });
  }

  for (const [seat, line] of chart.lines.entries()) {
    const points = line.values.flatMap((value, index): Point[] => (value === null ? [] : [[xOf(index), yOf(value)]]));
    const width = Math.min(slot * 0.7, 18);
    if (chart.kind === 'attack')
      for (const [x, y] of points) sheet.fill({ x: x - width / 2, y, width, height: yOf(0) - y }, color, 1);
    else if (chart.lines.length > 1) drawLine(sheet, points, seatColor(seat));
    else drawLine(sheet, points, color, yOf(0));
  }
}
