import { distance } from 'fastest-levenshtein';
import type { CatalogueCard } from '../store/catalogue/card.js';
import type { CardName } from '../store/catalogue/writer.js';

/** Equal for two spellings that differ only in case, accents or punctuation. */
export function nameKey(name: string): string {
  // Blanks stay, or the card "_____ Goblin" would take the Goblin token's name.
  return name
    .replace(/[´®™]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('æ', 'ae')
    .replace(/[\s/\p{Pd}]/gu, ' ')
    .replace(/[^\p{L}\p{N}_ ]|\p{Lm}/gu, '')
    .replace(/([_ ])\1+/g, '$1')
    .trim();
}

/** A whole name outranks a front face, and that a back face: some cards have an older card on their back. */
export function namesOf({ name, faces, novelty }: CatalogueCard): CardName[] {
  // A source may give `A // B` with no faces.
  const halves = faces.length > 1 ? faces.map((face) => face.name) : name.split(' // ');
  return [...new Set([name, ...halves])].map((each, place) => ({
    key: nameKey(each),
    name: each,
    rank: Math.min(place, 2) * 2 + Number(novelty === true),
  }));
}

export interface NearKey {
  readonly key: string;
  readonly edits: number;
}

/** Two swapped letters are two edits, so all but the shortest names get two. */
function editsAllowed({ length }: string): number {
  return length < 4 ? 0 : length < 6 ? 1 : length < 12 ? 2 : 3;
}

/** The keys that `typed` nearly spells, closest first. */
export function nearKeys(keys: readonly string[], typed: string): NearKey[] {
  const allowed = editsAllowed(typed);
  const found: NearKey[] = [];
  for (const key of keys) {
    const edits = Math.abs(key.length - typed.length) > allowed ? Infinity : distance(typed, key);
    if (edits <= allowed) found.push({ key, edits });
  }
  return found.sort((a, b) => a.edits - b.edits);
}

/** The keys that `typed` nearly starts. Few people miss both of the first two letters, which rules most keys out cheaply. */
function nearStarts(keys: readonly string[], typed: string): string[] {
  const allowed = editsAllowed(typed);
  const [first = '', second = ''] = typed;
  const found: NearKey[] = [];
  for (const key of keys) {
    if (key[0] !== first && key[0] !== second && key[1] !== first && key[1] !== second) continue;
    // A letter more or less changes the distance by at most one.
    const even = distance(typed, key.slice(0, typed.length));
    if (even > allowed + 1) continue;
    const edits = Math.min(even, ...[-1, 1].map((more) => distance(typed, key.slice(0, typed.length + more))));
    if (edits <= allowed) found.push({ key, edits });
  }
  return found.sort((a, b) => a.edits - b.edits).map(({ key }) => key);
}

/** Those that start with what was typed, then those with a word that does, then the rest that hold all its words. */
export function completeKeys(keys: readonly string[], typed: string, most: number): string[] {
  const words = typed.split(' ');
  const longest = words.reduce((a, b) => (b.length > a.length ? b : a));
  const holding = keys.filter((key) => key.includes(longest) && words.every((word) => key.includes(word)));
  const found = new Set<string>();
  for (const start of [
    (key: string) => key.startsWith(typed),
    (key: string) => key.includes(` ${typed}`),
    () => true,
  ]) {
    for (const key of holding) if (found.size < most && start(key)) found.add(key);
  }
  return found.size > 0 ? [...found] : nearStarts(keys, typed).slice(0, most);
}
