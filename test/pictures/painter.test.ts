import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, onTestFinished, test } from 'vitest';
import { Painter, type PainterOptions } from '../../src/pictures/index.js';
import type { Face, Picture, RecapPicture, Tile } from '../../src/view/pictures/picture.js';

function openPainter(options?: PainterOptions) {
  const painter = new Painter(options);
  onTestFinished(() => painter.close());
  return painter;
}

const FACE: Face = { name: 'Zombie', cost: '', colors: ['B'], type: 'Creature', text: [], size: '2/2' };
const ZOMBIES: Tile = { face: FACE, short: 'A', count: 13, size: '2/2', notes: [] };

const board =
  (changes: Partial<Tile> = {}) =>
  (): Picture => ({
    kind: 'cards',
    columns: 2,
    heading: { title: '', totals: '' },
    bands: [{ tiles: [{ ...ZOMBIES, ...changes }], more: 0 }],
  });

test('everything about a group shows on its tile, and each script has letters of its own', async () => {
  const painter = openPainter();
  const changes: Partial<Tile>[] = [
    {},
    { count: 14 },
    { size: '3/3' },
    { stance: 'tapped' },
    { stance: 'attacking' },
    { notes: ['flying'] },
    // With no font for them, names of one length would be the same row of boxes.
    ...['屍人', '巨人', '좀비', 'Яд', 'Ωφ', 'אב', 'سم'].map((name) => ({ face: { ...FACE, name } })),
    { short: 'B' },
    { face: { ...FACE, colors: ['R'] } },
    { face: { ...FACE, text: ['Flying'] } },
  ];
  const drawn = await Promise.all(changes.map((each) => painter.paint(board(each))));
  expect(new Set(drawn.map((png) => Buffer.from(png!).toString('base64'))).size).toBe(changes.length);
});

test('long text stays on its own tile', async () => {
  const png = await openPainter().paint(
    board({
      face: { ...FACE, name: 'W'.repeat(40), text: Array(30).fill('W'.repeat(90)) },
      count: 1000,
      size: '1000000/1000000',
      notes: Array(9).fill('W'.repeat(60)),
    }),
  );
  const image = await loadImage(Buffer.from(png!));
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  // A JPEG smears an edge across its block of pixels.
  const from = Math.ceil(image.width / 2) + 16;
  const { data } = pen.getImageData(from, 0, image.width - from, image.height);
  expect(new Set(new Uint32Array(data.buffer)).size).toBe(1);
});

test.each([1, 2, 300])('a recap of %i turns for eight players is near enough square for Discord', async (length) => {
  const values = Array.from({ length }, (_, turn) => 20 - turn);
  const eight = Array.from({ length: 8 }, (_, seat) => ({ name: `Player ${seat}`, values, amount: seat + 1 }));
  const recap: RecapPicture = {
    kind: 'recap',
    outcome: 'lost',
    title: 'You lose',
    subtitle: '',
    turns: values.map(String),
    charts: [
      { title: 'Life', kind: 'life', lines: eight },
      { title: 'Library', kind: 'library', lines: [{ values }] },
      { title: 'Attack', kind: 'attack', lines: [{ values: values.map(() => null) }] },
    ],
    damage: eight,
  };
  const { width, height } = await loadImage(Buffer.from((await openPainter().paint(() => recap))!));
  expect(height / width).toBeLessThan(1.25);
});

test('a picture that kills the drawing process costs only itself', async () => {
  const painter = openPainter();
  const [bad, good] = [painter.paint(board({ notes: undefined })), painter.paint(board())];
  await expect(bad).rejects.toThrow(/not drawn.*TypeError/s);
  expect(await good).toBeInstanceOf(Uint8Array);
});

test('a picture that takes too long is given up', async () => {
  await expect(openPainter({ patienceMs: 0 }).paint(board())).rejects.toThrow(/too long/);
});

test('pictures past the queue are dropped without being worked out', async () => {
  const painter = openPainter({ queue: 2 });
  const unwanted = () => expect.unreachable();
  const drawn = await Promise.all([board(), board(), unwanted].map((picture) => painter.paint(picture)));
  expect(drawn.map(Boolean)).toEqual([true, true, false]);
  expect(await painter.paint(board())).toBeDefined();
});

test('closing drops what is in hand', async () => {
  const painter = openPainter();
  const inHand = [painter.paint(board()), painter.paint(board())];
  await Promise.resolve();
  painter.close();
  expect(await Promise.all(inHand)).toEqual([undefined, undefined]);
});
