import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, parse } from 'node:path';
import { deckKey } from './names.js';

/** A built-in deck that is a plain list in the package's `decks` folder. */
export interface ListFile {
  readonly name: string;
  /** What to fear, from the comment on its first line. */
  readonly summary: string;
  readonly path: string;
  readonly list: string;
}

function readFolder(folder: string): ListFile[] {
  const files = readdirSync(folder).filter((file) => /^[^.].*\.txt$/.test(file));
  return files.sort().map((file) => {
    const path = join(folder, file);
    const list = readFileSync(path, 'utf8');
    const [, summary = ''] = /^\s*#(.*)/.exec(list) ?? [];
    return { name: deckKey(parse(file).name), summary: summary.trim(), path, list };
  });
}

let files: readonly ListFile[] | undefined;

export function listFiles(): readonly ListFile[] {
  return (files ??= readFolder(join(dirname(createRequire(import.meta.url).resolve('#package')), 'decks')));
}

export function findListFile(name: string): ListFile | undefined {
  return listFiles().find((file) => file.name === deckKey(name));
}
