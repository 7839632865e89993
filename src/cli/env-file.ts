import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { textOf } from '../decks/decode.js';
import { Refusal } from '../model/refusal.js';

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
  const text = textOf(bytes);
  const settings = parse(text ?? '');
  // `echo "A=b" >> .env` in PowerShell adds UTF-16 to a file that was not. One part's lines would be dropped in silence.
  if (text === undefined || Object.keys(parse(bytes)).some((name) => !(name in settings)))
    throw new Refusal(`${path} is not text, or mixes two encodings. Write it again, and save it as UTF-8.`);
  return settings;
}
