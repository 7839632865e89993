import { distance } from 'fastest-levenshtein';

/** Equal for spellings that differ only in case, accents, spaces or punctuation. */
export function plain(name: string): string {
  // Nearly every name is ASCII, for which this is several times quicker.
  if (/^[ -~]*$/.test(name)) return name.toLowerCase().replace(/\W+/g, '');
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('æ', 'ae')
    .replace(/[^\p{L}\p{N}_]|\p{Lm}/gu, '');
}

const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/s$/i, ''],
  [/es$/i, ''],
  [/ves$/i, 'f'],
  [/ies$/i, 'y'],
];

/** The name itself, then whatever it could be the plural of. */
export function withSingulars(name: string): string[] {
  if (!/s/i.test(name.slice(-1))) return [name];
  return [name, ...PLURALS.flatMap(([ending, singular]) => (ending.test(name) ? name.replace(ending, singular) : []))];
}

/** Two neighbours that changed places are one slip, not two. */
export function editsBetween(written: string, name: string): number {
  const [a, b] = [plain(written), plain(name)];
  const edits = distance(a, b);
  if (edits !== 2) return edits;
  const at = a.split('').findIndex((letter, index) => letter !== b[index]);
  return a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2) === b ? 1 : 2;
}

/** The one name that this can only be a slip for. A stray number is never a slip, since it may be a count. */
export function correctionOf(written: string, names: readonly string[]): string | undefined {
  const allowed = Math.min(2, Math.floor(plain(written).length / 6));
  const digits = (text: string): string => text.replace(/\P{N}/gu, '');
  const close = names.filter((name) => digits(name) === digits(written) && editsBetween(written, name) <= allowed);
  return close.find((name) => editsBetween(written, name) === 0) ?? (close.length === 1 ? close[0] : undefined);
}

/** Letter case and the shape of a quotation mark are not worth a note. */
export function isSameSpelling(written: string, name: string): boolean {
  const folded = (text: string): string =>
    text
      .normalize('NFC')
      .toLowerCase()
      .replace(/[‘’`´]/g, "'")
      .replace(/[“”]/g, '"')
      .replace(/\s*\/+\s*/g, '/');
  return [name, ...name.split(' // ')].some((each) => folded(each) === folded(written));
}
