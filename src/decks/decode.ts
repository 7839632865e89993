import { Refusal } from '../model/refusal.js';
import { refuseIfTooLarge } from './limits.js';

const SNIFFED = 200;
const DOCUMENT = /^(PK\p{Cc}|%PDF|\{\\rtf|.PNG\r)/u;

/** UTF-16 with no byte order mark shows by its zero bytes, since a list is nearly all ASCII. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, SNIFFED);
  const zeros = (side: number): number => start.filter((byte, index) => byte === 0 && index % 2 === side).length;
  if (zeros(1) > start.length / 4) return 'utf-16le';
  return zeros(0) > start.length / 4 ? 'utf-16be' : undefined;
}

function textOf(bytes: Uint8Array): string {
  const wide = utf16Of(bytes);
  if (wide !== undefined) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Some Node releases read this as Latin-1, with no curly quotes, unless they are streaming.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true }).replace(/^ï»¿/, '');
  }
}

/** A file's text, from UTF-8, UTF-16 or Windows-1252. `advice` is for one that is no text. */
export function decodeText(bytes: Uint8Array, advice: string): string {
  const text = textOf(bytes).replace(/(?<!\0)\0+$/, '');
  if (DOCUMENT.test(text) || text.includes('\0'))
    throw new Refusal(`That file is not plain text. ${advice}, and try again.`);
  return text;
}

export function decodeList(bytes: Uint8Array): string {
  refuseIfTooLarge(bytes.length);
  return decodeText(bytes, 'Save the list as .txt or .csv');
}
