import { open } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Refusal } from '../model/refusal.js';
import { HEADERS, reasonOf } from './requests.js';

/** A file of JSON lines, gzipped or not. */
export interface BulkFile {
  readonly chunks: AsyncIterable<Uint8Array>;
  /** In bytes, when known. */
  readonly size?: number;
}

const STALLED_MS = 60_000;
/** Far above any card. A file with no line breaks would otherwise be held whole. */
const LONGEST_LINE = 4_000_000;
const GZIP_MARK = 0x1f;

export async function bulkOnDisk(path: string): Promise<BulkFile> {
  try {
    const file = await open(path);
    return { size: (await file.stat()).size, chunks: file.createReadStream() };
  } catch (error) {
    throw new Refusal(`Cannot read ${path} (${reasonOf(error)}). Check its name.`);
  }
}

/** Scryfall's file host has no rate limit. A slow download is fine, and a silent one is given up. */
export async function bulkAt(address: string, stalledMs = STALLED_MS): Promise<BulkFile> {
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(new Error('the download stalled')), stalledMs).unref();

  async function* watched(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of body) {
        timer.refresh();
        yield chunk;
      }
    } finally {
      clearTimeout(timer);
    }
  }

  try {
    const headers = { ...HEADERS, Accept: '*/*', 'Accept-Encoding': 'identity' };
    const response = await fetch(address, { headers, signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`it answered ${response.status}`);
    return { size: Number(response.headers.get('Content-Length')) || undefined, chunks: watched(response.body) };
  } catch (error) {
    stalled.abort();
    clearTimeout(timer);
    throw new Refusal(`Could not download Scryfall's card file (${reasonOf(error)}). Try again later.`);
  }
}

async function unpacked(chunks: AsyncGenerator<Uint8Array>): Promise<AsyncIterable<Uint8Array>> {
  const first = await chunks.next();
  if (first.done) return chunks;
  const whole = (async function* (head: Uint8Array) {
    try {
      yield head;
      yield* chunks;
    } finally {
      await chunks.return(undefined);
    }
  })(first.value);
  if (first.value[0] !== GZIP_MARK) return whole;
  // An error reaches the reader through the last stream.
  return pipeline(Readable.from(whole, { objectMode: false }), createGunzip({ chunkSize: 64 * 1024 }), () => undefined);
}

/** The file's lines, some at a time. Throws when it is cut short or is not text in lines. */
export async function* linesOf({ chunks }: BulkFile, onBytes: (count: number) => void): AsyncGenerator<string[]> {
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      onBytes(chunk.length);
      yield chunk;
    }
  }
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of await unpacked(counted())) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split('\n');
    rest = lines.pop() ?? '';
    if (rest.length > LONGEST_LINE) throw new Error('it does not have one card a line');
    yield lines;
  }
  yield [rest];
}
