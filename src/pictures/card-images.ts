import { createHash } from 'node:crypto';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { imageSize } from 'image-size';
import { LRUCache } from 'lru-cache';
import type { Picture } from '../view/pictures/picture.js';

export interface CardImageOptions {
  readonly folder: string;
  /** Sent with each request. With none, only what is on the disk is used. */
  readonly headers?: Readonly<Record<string, string>>;
  /** The most that the folder holds. The images that were used longest ago go first. */
  readonly mostBytes?: number;
  /** How long a picture waits for an image, which may still arrive for the next. */
  readonly waitMs?: number;
}

/** Scryfall's largest is 745 by 1,040 pixels, and under 2 MB. */
const LARGEST = { bytes: 3_000_000, pixels: 2000 };
const GIVE_UP_MS = 20_000;
const TRY_AGAIN_MS = 10 * 60_000;
const AT_ONCE = 64;
const OURS = /^[\da-f]{32}(\.part)?$/;

async function download(address: string, headers: CardImageOptions['headers'], signal: AbortSignal): Promise<Buffer> {
  // A redirect could lead to a host that Scryfall's data does not name.
  const response = await fetch(address, { headers, redirect: 'error', signal });
  const body: AsyncIterable<Uint8Array> | null = response.body;
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    if ((bytes += chunk.length) > LARGEST.bytes) throw new Error('The file is too large.');
    chunks.push(chunk);
  }
  if (!response.ok) throw new Error(`The answer was ${response.status}.`);
  const file = Buffer.concat(chunks);
  const { type = '', width, height } = imageSize(file);
  if (!['jpg', 'png', 'webp'].includes(type) || Math.max(width, height) > LARGEST.pixels)
    throw new Error('It is no card.');
  return file;
}

/** Card images on the disk, fetched as they are first wanted. Nothing here throws: a card with none is drawn as a frame. */
export class CardImages {
  private readonly kept: LRUCache<string, number>;
  private readonly failed = new LRUCache<string, true>({ max: 2000, ttl: TRY_AGAIN_MS });
  private readonly coming = new Map<string, Promise<void>>();
  private readonly closing = new AbortController();
  private opened: Promise<void> | undefined;

  constructor(private readonly options: CardImageOptions) {
    this.kept = new LRUCache({
      maxSize: options.mostBytes ?? 200_000_000,
      sizeCalculation: (bytes) => Math.max(1, bytes),
      dispose: (_, name) => void rm(join(options.folder, name), { force: true }).catch(() => undefined),
    });
  }

  /** The picture with each image's address replaced by its file, or by nothing where that did not come in time. */
  async fill(picture: Picture): Promise<Picture> {
    if (picture.kind !== 'cards') return picture;
    const addresses = picture.bands.flatMap(({ tiles }) => tiles.flatMap(({ face }) => face.image ?? []));
    if (addresses.length === 0) return picture;
    await (this.opened ??= this.open().catch(() => undefined));
    const all = Promise.all(addresses.map((address) => this.fetch(address)));
    await Promise.race([all, pause(this.options.waitMs ?? 2500, undefined, { ref: false })]);
    return withImages(picture, (address) =>
      this.kept.get(nameOf(address)) === undefined ? undefined : join(this.options.folder, nameOf(address)),
    );
  }

  close(): void {
    this.closing.abort();
  }

  private async open(): Promise<void> {
    const { folder } = this.options;
    const names = (await readdir(folder)).filter((name) => OURS.test(name));
    const files = await Promise.all(names.map(async (name) => ({ name, stats: await stat(join(folder, name)) })));
    for (const { name, stats } of files.sort((a, b) => a.stats.mtimeMs - b.stats.mtimeMs))
      this.kept.set(name, stats.size);
  }

  private async fetch(address: string): Promise<void> {
    const name = nameOf(address);
    const wanted = this.options.headers !== undefined && /^https?:\/\//.test(address);
    if (!wanted || this.kept.get(name) !== undefined || this.failed.has(name)) return;
    if (!this.coming.has(name) && this.coming.size < AT_ONCE)
      this.coming.set(
        name,
        this.store(address, name)
          .catch(() => void this.failed.set(name, true))
          .finally(() => this.coming.delete(name)),
      );
    await this.coming.get(name);
  }

  private async store(address: string, name: string): Promise<void> {
    const { folder, headers } = this.options;
    const file = await download(
      address,
      headers,
      AbortSignal.any([this.closing.signal, AbortSignal.timeout(GIVE_UP_MS)]),
    );
    const path = join(folder, name);
    await mkdir(folder, { recursive: true });
    await writeFile(`${path}.part`, file);
    await rename(`${path}.part`, path);
    this.kept.set(name, file.length);
  }
}

function nameOf(address: string): string {
  return createHash('sha256').update(address).digest('hex').slice(0, 32);
}

/** With `fileOf` giving nothing, every card is a frame. */
export function withImages(picture: Picture, fileOf: (address: string) => string | undefined): Picture {
  if (picture.kind !== 'cards') return picture;
  const bands = picture.bands.map((band) => ({
    ...band,
    tiles: band.tiles.map((tile) => {
      const { image } = tile.face;
      return { ...tile, face: { ...tile.face, image: image === undefined ? undefined : fileOf(image) } };
    }),
  }));
  return { ...picture, bands };
}
