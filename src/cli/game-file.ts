import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import type { Attachment } from '../../commands/index.js';
import { Refusal } from '../model/refusal.js';

const LARGEST_FILE = 10 * 1024 * 1024;

const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function gameFileText(path: string): string {
  try {
    if (statSync(path).size <= LARGEST_FILE) return readFileSync(path, 'utf8');
  } catch (error) {
    throw new Refusal(`Cannot read the game file ${path} (${reasonOf(error)}). Check its name.`);
  }
  throw new Refusal(`${path} is over 10 MiB, so /horde game export did not make it.`);
}

/** Writes it in the current folder, never over another file, and returns its path. */
export function saveHere({ name, data }: Attachment): string {
  const { name: stem, ext } = parse(name);
  let path = resolve(stem + ext);
  for (let copy = 2; existsSync(path); copy++) path = resolve(`${stem}-${copy}${ext}`);
  try {
    writeFileSync(path, data, { flag: 'wx' });
    return path;
  } catch (error) {
    throw new Refusal(`Cannot write ${path} (${reasonOf(error)}). Make room or allow writing there, then try again.`);
  }
}
