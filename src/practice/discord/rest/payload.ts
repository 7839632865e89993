import type { IncomingMessage } from 'node:http';
import { Refused } from '../errors.js';
import { MAX_FILE_BYTES } from '../files.js';
import type { Upload } from '../model.js';
import type { Payload } from './route.js';

const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

async function readBytes(request: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  // Reads to the end even when it is too much, so that the client gets its 413 and not a broken pipe.
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
  }
  if (size > MAX_REQUEST_BYTES) throw new Refused('tooLarge');
  return Buffer.concat(chunks);
}

function parseJson(text: string): unknown {
  try {
    return text === '' ? undefined : JSON.parse(text);
  } catch {
    throw new Refused('invalidJson');
  }
}

async function parseMultipart(bytes: Buffer, contentType: string): Promise<Payload> {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Only for buffering the whole body, which is capped here.
  const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData().catch(() => {
    throw new Refused('invalidBody', ['body: is not valid multipart/form-data']);
  });
  let body: unknown;
  const uploads: Upload[] = [];
  for (const [key, part] of form) {
    if (key === 'payload_json') {
      body = parseJson(typeof part === 'string' ? part : await part.text());
    } else if (typeof part !== 'string') {
      if (part.size > MAX_FILE_BYTES) throw new Refused('tooLarge');
      uploads.push({ name: part.name, contentType: part.type, data: new Uint8Array(await part.arrayBuffer()) });
    }
  }
  return { body, uploads };
}

/** Reads a request's JSON, and its files when it is multipart. */
export async function readPayload(request: IncomingMessage): Promise<Payload> {
  const bytes = await readBytes(request);
  const contentType = request.headers['content-type'] ?? '';
  if (contentType.startsWith('multipart/form-data')) return parseMultipart(bytes, contentType);
  return { body: parseJson(bytes.toString()), uploads: [] };
}
