import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { Refusal } from '../model/refusal.js';
import { scriptFor } from '../threads/process.js';

/** The decoder's memory would stay with the bot for as long as it serves. A thread gives back only half of it. */
function decodedApart(input: Buffer): string | undefined {
  const { path, execArgv } = scriptFor('env-text', import.meta.url);
  const said = execFileSync(process.execPath, [...execArgv, path], { input, encoding: 'utf8', maxBuffer: Infinity });
  const text: unknown = JSON.parse(said);
  return typeof text === 'string' ? text : undefined;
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
  const text = decodedApart(bytes);
  const settings = parse(text ?? '');
  // `echo "A=b" >> .env` in PowerShell adds UTF-16 to a file that was not. One part's lines would be dropped in silence.
  if (text === undefined || Object.keys(parse(bytes)).some((name) => !(name in settings)))
    throw new Refusal(`${path} is not text, or mixes two encodings. Write it again, and save it as UTF-8.`);
  return settings;
}
