import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, onTestFinished, test, vi } from 'vitest';
import { inviteLink } from '../../src/discord/client.js';
import { CardImages } from '../../src/pictures/card-images.js';
import type { Message } from '../../src/practice/discord/index.js';
import type { Picture } from '../../src/view/pictures/picture.js';
import { numberIn, openBot, openGame, privately, temporaryFolder, textOf, type Player } from '../support/bot.js';
import { readList } from '../support/deck-reading.js';
import { catalogueOf, invented, inventedToken } from '../support/scryfall-catalogue.js';

const PATIENTLY = { timeout: 30_000 };
const HEADERS = { 'User-Agent': 'horde-test' };

/** An image of our own making: one flat colour. */
function flat(color: string, width = 488, height = 680) {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = color;
  pen.fillRect(0, 0, width, height);
  return canvas.toBuffer('image/png');
}

/** Scryfall's image host, on loopback. */
async function imageHost() {
  const asked: string[] = [];
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const server = createServer(async ({ url = '' }, response) => {
    asked.push(url);
    if (url === '/slow') await released;
    if (url === '/moved') return response.writeHead(302, { location: '/green' }).end();
    if (url === '/missing') return response.writeHead(404).end(flat('#00ff00'));
    const files: Record<string, () => Buffer> = {
      '/slow': () => flat('#0000ff'),
      '/broken': () => flat('#00ff00').subarray(0, 40),
      '/text': () => Buffer.from('<html>'),
      '/wide': () => flat('#00ff00', 9000, 2),
      '/huge': () => Buffer.concat([flat('#00ff00'), Buffer.alloc(20_000_000)]),
      '/green': () => flat('#00ff00'),
    };
    response.end(files[url]?.() ?? flat('#ff00ff'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { asked, release, at: (path: string) => `http://127.0.0.1:${(server.address() as AddressInfo).port}/${path}` };
}

/** The share of a picture that is this colour. */
async function share({ attachments }: Message, [red, green, blue]: number[]) {
  const image = await loadImage(attachments[0]!.data);
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    if (Math.abs(data[at]! - red!) + Math.abs(data[at + 1]! - green!) + Math.abs(data[at + 2]! - blue!) < 30) count++;
  return count / (data.length / 4);
}

const pictured = (message: () => Message | undefined) =>
  vi.waitUntil(() => (message()?.attachments.length ? message() : undefined), PATIENTLY);

test("a wave's picture follows its answer, with a frame for an image that is slow, broken or huge", async () => {
  const host = await imageHost();
  const art = (path: string) => ({ image_uris: { normal: host.at(path) } });
  const catalogue = await catalogueOf([
    inventedToken('Zombie', { colors: ['B'], ...art('zombie') }),
    inventedToken('Newt', art('slow')),
    inventedToken('Toad', art('broken')),
    invented('Walking Corpse', art('huge')),
  ]);
  const wave = '3 Zombie\n1 2/2 green Newt token\n1 2/2 green Toad token\n1 Walking Corpse\n';
  const deck = { name: 'test', entries: readList(wave.repeat(3)).entries };
  const images = { folder: temporaryFolder(), headers: HEADERS, waitMs: 1500 };
  const { ann } = await openBot({ games: { deck, stacked: true, catalogue }, waves: true, images });
  await ann.run('start', { players: 2, setup_turns: 1 });
  const answer = await ann.tap(/^End turn/);
  expect([answer.attachments, textOf(answer)]).toEqual([
    [],
    expect.stringContaining('3× Zombie, Newt, Toad, Walking Corpse'),
  ]);

  // One whole card is 120 by 167 of a picture 515 by 206.
  const first = await pictured(() => ann.panel);
  expect(await share(first, [255, 0, 255])).toBeCloseTo((120 * 167) / (515 * 206), 2);
  expect([await share(first, [0, 0, 255]), await share(first, [0, 255, 0])]).toEqual([0, 0]);
  expect((await ann.tap('Block A')).attachments).toEqual(first.attachments);

  host.release();
  expect((await ann.tap(/^Take/)).attachments).toEqual([]);
  await ann.tap(/^End turn/);
  expect(await share(await pictured(() => ann.panel), [0, 0, 255])).toBeGreaterThan(0.15);
  expect(host.asked.sort()).toEqual(['/broken', '/huge', '/slow', '/zombie']);
});

test('with no catalogue a wave is drawn as frames', async () => {
  const { ann } = await openGame({}, { waves: true });
  await ann.stack('Zombie', 'Walking Corpse');
  await ann.tap(/^End turn/);
  expect(await share(await pictured(() => ann.panel), [0xf1, 0xed, 0xe3])).toBeGreaterThan(0.3);
});

async function filesFor(images: CardImages, ...addresses: string[]) {
  const face = { name: 'Card', cost: '', colors: [], type: '', text: [] };
  const tiles = addresses.map((image) => ({ face: { ...face, image }, count: 1, notes: [] }));
  const filled: Picture = await images.fill({ kind: 'cards', columns: 5, bands: [{ tiles, more: 0 }] });
  return filled.kind === 'cards' ? filled.bands[0]!.tiles.map((tile) => tile.face.image !== undefined) : [];
}

test('no redirect is followed, and nothing but an image of a sane size is kept', async () => {
  const [host, folder] = [await imageHost(), temporaryFolder()];
  const addresses = [...['moved', 'missing', 'text', 'wide', 'huge'].map(host.at), join(folder, 'local')];
  expect(await filesFor(new CardImages({ folder, headers: HEADERS, waitMs: 20_000 }), ...addresses)).toEqual(
    Array(6).fill(false),
  );
  expect([readdirSync(folder), host.asked.includes('/green')]).toEqual([[], false]);
});

test('the cache keeps to its size, drops what was used longest ago, and serves a restart with no network', async () => {
  const [host, folder] = [await imageHost(), temporaryFolder()];
  const mostBytes = 3.5 * flat('#ff00ff').length;
  const images = new CardImages({ folder, headers: HEADERS, mostBytes: Math.floor(mostBytes), waitMs: 20_000 });
  for (const name of ['a', 'b', 'c', 'a', 'd', 'e']) await filesFor(images, host.at(name));
  await vi.waitUntil(() => readdirSync(folder).length === 3, PATIENTLY);
  expect(readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)).toBeLessThan(mostBytes);
  expect(await filesFor(new CardImages({ folder }), ...['a', 'b', 'c', 'd', 'e'].map(host.at))).toEqual([
    true,
    false,
    false,
    true,
    true,
  ]);
  expect(host.asked).toHaveLength(5);
});

const boardsIn = ({ actor }: Player) =>
  actor.channel.messages.filter((message) => textOf(message).startsWith('Battlefield'));

const showing = (player: Player, text: string) =>
  pictured(() => boardsIn(player).find((board) => textOf(board).includes(text)));

test('game board keeps one message current, past its token, a restart, a deletion and a rematch, until it is off', async () => {
  const { ann, bob, clock, discord, restart, takeRefusals } = await openGame();
  await ann.add('Zombie', 3);
  const { id } = await ann.run('game board');
  const first = await showing(ann, '3× Zombie 2/2');
  clock.advance(60 * 60_000);
  await restart();
  await bob.add('Death Baron');
  const second = await showing(ann, '3× Zombie 3/3');
  expect([second.id, second.attachments.length, numberIn(second, 'Life')]).toEqual([id, 1, 40]);
  expect(second.attachments[0]!.data.equals(first.attachments[0]!.data)).toBe(false);

  discord.faults.deleteMessage(second);
  await ann.run('walker', { name: 'Jace', loyalty: 3 });
  await showing(ann, 'Jace (yours)');
  expect(takeRefusals()).toHaveLength(1);
  await ann.run('game end');
  await ann.run('game rematch');
  await showing(ann, 'nothing in play');

  expect(await privately(ann.type('game board', { on: false }))).toContain('off');
  await ann.add('Zombie');
  await discord.settled();
  expect(boardsIn(ann).map(textOf)).toEqual([expect.stringContaining('nothing in play')]);
});

test('without Attach Files the board is posted afresh with each move, and the last one is taken down', async () => {
  const { ann, discord } = await openGame();
  discord.channel.botAccess = 'no-files';
  await ann.run('game board');
  for (const count of [2, 4]) {
    const panel = await ann.add('Zombie', 2);
    expect(BigInt((await showing(ann, `${count}× Zombie`)).id)).toBeGreaterThan(BigInt(panel.id));
    await vi.waitUntil(() => boardsIn(ann).length === 1, PATIENTLY);
  }
});

test('the invite link asks for Attach Files', () => {
  expect(BigInt(new URL(inviteLink('1')).searchParams.get('permissions')!) & (1n << 15n)).not.toBe(0n);
});
