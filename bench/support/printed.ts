import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { PrintedCard } from '../../src/oracle/index.js';

/** The cards of a gzipped bulk file that can be in a deck. */
export function playableCards(path: string): PrintedCard[] {
  return gunzipSync(readFileSync(path))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as PrintedCard)
    .filter(({ type_line: type }) =>
      /^(?!Token)[^—]*(Artifact|Battle|Creature|Enchantment|Instant|Land|Planeswalker|Sorcery)/.test(type ?? ''),
    );
}

export function isNonland({ type_line: type }: PrintedCard): boolean {
  return !/^[^/]*Land/.test(type ?? '');
}

/** The cards that the first lines of a list name, whole or by their front face. */
export function listedIn(all: readonly PrintedCard[], file: string, most = Infinity): PrintedCard[] {
  const byName = new Map([
    ...all.flatMap((card) => (card.card_faces ?? []).slice(0, 1).map(({ name }) => [name, card] as const)),
    ...all.map((card) => [card.name, card] as const),
  ]);
  const lines = readFileSync(file, 'utf8').trim().split(/\r?\n/).slice(0, most);
  return lines.flatMap((line) => byName.get(line.replace(/^\d+ /, '')) ?? []);
}
