import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import {
  bulkAt,
  cataloguePath,
  draftPath,
  openCatalogue,
  openScryfall,
  syncCatalogue,
} from '../../src/scryfall/index.js';
import { catalogueOf, invented, jsonLines, newDatabasePath } from '../support/scryfall-catalogue.js';
import { startScryfall } from '../support/scryfall-server.js';

const cards = Array.from({ length: 300 }, (_, n) => invented(`Béar ${n}`));
const lines = jsonLines(cards);
const fileOf = (...chunks: Buffer[]) => ({ chunks: Readable.from(chunks) });

async function withOldCatalogue() {
  const databasePath = newDatabasePath();
  await catalogueOf([invented('Old Bear')], databasePath);
  const path = cataloguePath(databasePath);
  const folder = () => [readdirSync(dirname(path)), readFileSync(path).toString('base64')];
  const before = folder();
  return { path, expectUnchanged: () => expect(folder()).toEqual(before) };
}

test.each([
  ['plain', lines],
  ['gzipped', gzipSync(lines)],
  ['Windows', Buffer.from(`\ufeff${lines.toString().trimEnd().replaceAll('\n', '\r\n\r\n')}`)],
])('a %s file replaces the catalogue, however its bytes are split', async (_, bytes) => {
  const { path } = await withOldCatalogue();
  const chunks = Array.from({ length: Math.ceil(bytes.length / 7) }, (_, n) => bytes.subarray(n * 7, n * 7 + 7));
  expect(await syncCatalogue(path, fileOf(...chunks))).toMatchObject({ cards: 300, unreadable: 0 });
  const names = openCatalogue(path)
    .cards()
    .map(({ name }) => name);
  expect(names).toEqual(cards.map((_, n) => `Béar ${n}`));
});

test('a few odd lines are counted and do not stop it', async () => {
  const { path } = await withOldCatalogue();
  const odd = Buffer.from('nonsense\nnull\n{"name": "Art", "type_line": "Card"}\n');
  expect(await syncCatalogue(path, fileOf(odd, lines))).toMatchObject({ cards: 300, unreadable: 2, unplayable: 1 });
});

test.each([
  ['is empty', Buffer.alloc(0), /no cards/],
  ['is an empty gzip', gzipSync(''), /no cards/],
  ['is a web page', Buffer.from('<html>\n</html>'), /no cards/],
  ['is a cut gzip', gzipSync(lines).subarray(0, -4), /unexpected end/],
  ['is cut inside a line', lines.subarray(0, -20), /middle of a card/],
  ['is mostly something else', Buffer.concat([Buffer.from('{}\n'.repeat(300)), lines]), /300 of its lines/],
  ['has no line breaks', Buffer.alloc(5_000_000, 'x'), /one card a line/],
  ['has lost most cards', jsonLines(cards.slice(0, 5)), /only 5 cards/],
])('a file that %s leaves the old catalogue whole', async (_, bytes, message) => {
  const { path, expectUnchanged } = await withOldCatalogue();
  await expect(syncCatalogue(path, fileOf(bytes), { fewestCards: 150 })).rejects.toThrow(message);
  expectUnchanged();
});

test.each([
  ['cut', /unchanged/],
  ['stall', /stalled/],
  ['missing', /404/],
] as const)('a download that goes wrong (%s) leaves the old catalogue whole', async (fault, message) => {
  const { path, expectUnchanged } = await withOldCatalogue();
  const server = await startScryfall({ cards });
  onTestFinished(() => server.close());
  server.faults.download = fault;
  const address = await openScryfall(server.url).bulkAddress();
  const download = bulkAt(address, fault === 'stall' ? 300 : undefined);
  await expect(download.then((file) => syncCatalogue(path, file))).rejects.toThrow(message);
  expectUnchanged();
});

test("two syncs at once both finish, and a killed one's old draft is cleared away", async () => {
  const { path } = await withOldCatalogue();
  const abandoned = draftPath(path);
  writeFileSync(abandoned, 'half');
  utimesSync(abandoned, 0, 0);
  await Promise.all([syncCatalogue(path, fileOf(lines)), syncCatalogue(path, fileOf(gzipSync(lines)))]);
  expect([readdirSync(dirname(path)), openCatalogue(path).info()?.cards]).toEqual([['catalogue.sqlite'], 300]);
});
