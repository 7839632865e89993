import {
  MOST_UPLOAD_BYTES,
  outcome,
  sight,
  type Action,
  type Outcome,
  type SentFile,
  type Sight,
} from '../protocol.js';

export const OFFLINE = 'The practice table is not running. Start it again, and this page will reconnect.';

const addressOf = (seat: number): string => `/channel?player=${seat}`;

/** Reports `undefined` while the server is away. Returns the function that stops watching. */
export function watch(seat: number, report: (seen: Sight | undefined) => void): () => void {
  const source = new EventSource(addressOf(seat));
  source.onmessage = ({ data }: MessageEvent<string>) => {
    report(sight.parse(JSON.parse(data)));
  };
  source.onerror = () => {
    report(undefined);
  };
  return () => source.close();
}

/** Never rejects. The action may be a promise, since one that holds a file has to read it first. */
export async function send(seat: number, action: Action | Promise<Action>): Promise<Outcome> {
  try {
    const request = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(await action),
    };
    const response = await fetch(addressOf(seat), request).catch(() => undefined);
    if (!response?.ok) return { kind: 'failed', reason: (await response?.text()) ?? OFFLINE };
    return outcome.parse(await response.json());
  } catch (error) {
    return { kind: 'failed', reason: error instanceof Error ? error.message : String(error) };
  }
}

export function readFile(file: File): Promise<SentFile> {
  const { name, type, size } = file;
  return new Promise((resolve, reject) => {
    if (size > MOST_UPLOAD_BYTES) throw new Error(`${name} is over Discord's limit of 10 MB. Choose a smaller file.`);
    const reader = new FileReader();
    reader.onload = () => {
      const url = typeof reader.result === 'string' ? reader.result : '';
      resolve({ name, contentType: type || undefined, base64: url.split(';base64,')[1] ?? '' });
    };
    reader.onerror = () => {
      reject(new Error(`Could not read ${name}. Choose it again.`));
    };
    reader.readAsDataURL(file);
  });
}
