import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { Refusal } from '../model/refusal.js';

/** Windows PowerShell writes UTF-16, and Notepad whichever of these was picked. UTF-16 has a zero beside each letter. */
function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'latin1';
}

/** A missing file sets nothing. */
export function readEnvFile(path: string): Record<string, string> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown';
    if (code !== 'ENOENT')
      throw new Refusal(`Could not read ${path} (${code}). Make it a file that this user may read.`);
    // Notepad adds the ending, and Explorer hides it.
    if (existsSync(`${path}.txt`)) throw new Refusal(`There is a ${path}.txt but no ${path}. Rename it to ${path}.`);
    return {};
  }
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  // `echo "A=b" >> .env` in PowerShell adds UTF-16 to a file that was not. Those lines would be dropped in silence.
  if (text.includes('\0')) throw new Refusal(`${path} mixes two encodings. Write it again, and save it as UTF-8.`);
  return parse(text);
}
