import { createCanvas, type Canvas, type SKRSContext2D } from '@napi-rs/canvas';
import { fontOf, loadFonts, type Weight } from './fonts.js';

/** Everything is measured at the width at which Discord shows it, and drawn at twice that for phones' screens. */
export const WIDTH = 400;
const SCALE = 2;

export const INK = {
  page: '#15171c',
  card: '#262a33',
  faint: '#1d2027',
  rule: '#4a5160',
  text: '#f3f4f6',
  quiet: '#b4bbc8',
  red: '#f87171',
  green: '#4ade80',
  blue: '#60a5fa',
  amber: '#fbbf24',
};

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Lettering {
  readonly size: number;
  readonly weight?: Weight;
  readonly color?: string;
  readonly align?: 'left' | 'center' | 'right';
}

/** No font here has emoji or the other rare planes, which would show as empty boxes. */
const UNDRAWABLE = /[\u{10000}-\u{10ffff}]|\u200d|\ufe0f/gu;

const letters = new Intl.Segmenter();

/** A picture being drawn. */
export class Sheet {
  readonly pen: SKRSContext2D;
  private readonly canvas: Canvas;

  constructor(height: number, width = WIDTH, scale = SCALE) {
    loadFonts();
    this.canvas = createCanvas(Math.floor(width * scale), Math.floor(height * scale));
    this.pen = this.canvas.getContext('2d');
    this.pen.scale(scale, scale);
    this.pen.imageSmoothingQuality = 'high';
    this.fill({ x: 0, y: 0, width, height }, INK.page, 0);
  }

  fill({ x, y, width, height }: Area, color: string, radius = 6): void {
    this.pen.fillStyle = color;
    this.pen.beginPath();
    this.pen.roundRect(x, y, width, height, radius);
    this.pen.fill();
  }

  widthOf(text: string, { size, weight = 400 }: Lettering): number {
    this.pen.font = fontOf(size, weight);
    return this.pen.measureText(text).width;
  }

  /** Writes on the baseline `y`, cut with an ellipsis to `room`. Returns the width that it took. */
  write(text: string, x: number, y: number, lettering: Lettering, room = WIDTH): number {
    let shown = text.replace(UNDRAWABLE, '').trim() || (text && '?');
    const kept = Array.from(letters.segment(shown), ({ segment }) => segment);
    while (this.widthOf(shown, lettering) > room && kept.pop() !== undefined) shown = `${kept.join('').trimEnd()}…`;
    const width = this.widthOf(shown, lettering);
    this.pen.fillStyle = lettering.color ?? INK.text;
    this.pen.textAlign = lettering.align ?? 'left';
    this.pen.fillText(shown, x, y);
    return width;
  }

  jpeg(): Promise<Buffer> {
    return this.canvas.encode('jpeg', 85);
  }

  png(): Promise<Buffer> {
    return this.canvas.encode('png');
  }
}
