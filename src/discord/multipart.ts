import { randomUUID } from 'node:crypto';
import { DefaultRestOptions, type RESTOptions } from 'discord.js';

/** As a browser escapes a name in a part's header. */
const quoted = (name: string): string => `"${name.replace(/["\r\n]/g, encodeURIComponent)}"`;

async function partOf(name: string, value: string | Pick<File, 'name' | 'type' | 'arrayBuffer'>): Promise<Buffer> {
  const head = `Content-Disposition: form-data; name=${quoted(name)}`;
  if (typeof value === 'string') return Buffer.from(`${head}\r\n\r\n${value}\r\n`);
  const type = value.type || 'application/octet-stream';
  return Buffer.concat([
    Buffer.from(`${head}; filename=${quoted(value.name)}\r\nContent-Type: ${type}\r\n\r\n`),
    Buffer.from(await value.arrayBuffer()),
    Buffer.from('\r\n'),
  ]);
}

/** Sends an upload as one buffer. Left as a form, it is read through `Blob.stream`, which Node 24.16 never frees. */
export const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
  const { body: form, headers } = init;
  if (!(form instanceof FormData)) return DefaultRestOptions.makeRequest(url, init);
  const boundary = randomUUID();
  const parts = await Promise.all(Array.from(form, ([name, value]) => partOf(name, value)));
  const body = Buffer.concat([
    ...parts.flatMap((part) => [Buffer.from(`--${boundary}\r\n`), part]),
    Buffer.from(`--${boundary}--\r\n`),
  ]);
  const typed = Object.assign({}, headers, { 'Content-Type': `multipart/form-data; boundary=${boundary}` });
  return DefaultRestOptions.makeRequest(url, { ...init, body, headers: typed });
};
