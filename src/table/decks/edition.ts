import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Catalogue } from '../../scryfall/index.js';

/** The folders whose code decides what a list's cards become. */
const COMPILER = ['oracle', 'cards', 'decks', 'model'];

let digest: string | undefined;

function compilerDigest(): string {
  const hash = createHash('sha256');
  for (const name of COMPILER) {
    const folder = fileURLToPath(new URL(`../../${name}`, import.meta.url));
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    for (const file of files.filter((each) => extname(each) === extname(import.meta.url)).sort())
      hash.update(readFileSync(join(folder, file)));
  }
  return hash.digest('hex').slice(0, 16);
}

/** Differs whenever the compiler's code or the catalogue does, so that nobody has to remember to raise a number. */
export function compilerEdition(catalogue: Catalogue | undefined): string {
  return `${(digest ??= compilerDigest())} ${catalogue?.info()?.syncedAt ?? 0}`;
}
