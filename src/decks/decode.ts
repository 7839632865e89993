import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Refusal } from '../model/refusal.js';
import { archidektAsText } from './formats/archidekt.js';
import { refuseIfLargeRules, refuseIfTooLarge } from './limits.js';
import type { Download } from './links.js';

/* At its first call jschardet unpacks its models of every language, and keeps them. The bot's main thread never loads this. */

const ENCODINGS = ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];

/** Zeros, and the end-of-file mark of DOS. jschardet would take a file that ends in them for binary. */
const PADDING = [0, 0x1a];

/** The text of any file that people write: UTF-8, UTF-16 or Windows-1252. There is none if the bytes are not text. */
export function textOf(bytes: Uint8Array): string | undefined {
  const written = bytes.subarray(0, bytes.findLastIndex((byte) => !PADDING.includes(byte)) + 1);
  // jschardet's plain `detect` would stop at 200 kB, before a long list's only accent.
  const { encoding } = chardet.detect(written, { includeEncodings: ENCODINGS, maxBytes: written.length + 1 });
  if (encoding === null) return undefined;
  // Told only "UTF-16", iconv-lite 0.7 finds the byte order, which its 1.x does not. jschardet swaps that of a list of ids.
  const text = iconv.decode(bytes, encoding.replace(/-?[lb]e$/i, ''));
  // Neither the zeros nor a mark left from an earlier save is part of what the file says.
  const said = text.replace(/^ï»¿|(?<!\0)\0+$/g, '');
  return said.includes('\0') ? undefined : said;
}

/** `advice` is for a file that is no plain text. */
function decodeText(bytes: Uint8Array, advice: string): string {
  const text = textOf(bytes);
  if (text === undefined || text.startsWith('{\\rtf'))
    throw new Refusal(`That file is not plain text. ${advice}, and try again.`);
  return text;
}

export function decodeList(bytes: Uint8Array): string {
  refuseIfTooLarge(bytes.length);
  return decodeText(bytes, 'Save the list as .txt or .csv');
}

export function decodeRules(bytes: Uint8Array): string {
  refuseIfLargeRules(bytes.length);
  return decodeText(bytes, 'Save the rules as .json');
}

export function listIn({ bytes, from }: Download): string {
  return from === 'archidekt' ? archidektAsText(new TextDecoder().decode(bytes)) : decodeList(bytes);
}
