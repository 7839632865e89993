/* Rows of every format are searched and changed as plain JSON, so that each keeps its format. */

export type Fields = Readonly<Partial<Record<string, unknown>>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isCard(value: Fields): boolean {
  return typeof value.cost === 'string' && typeof value.name === 'string';
}

/** It is a real card, and not one that somebody described. A description too may have `printed` text, but no picture. */
export function isPrintedCard(value: Fields): boolean {
  const pictured = isFields(value.printed) && value.printed.picture !== undefined;
  return isCard(value) && (pictured || (value.cost !== '' && value.sketched !== true));
}

/** The fields in which a move points at something, by as much of its name as was typed. */
export const POINTERS: ReadonlySet<string> = new Set([
  ...['target', 'targets', 'others', 'attacker', 'card', 'spell', 'which'],
  ...['answer', 'names', 'modes', 'value'],
]);

/** A pointer without what picks among things of one name. */
export function bareName(pointer: string): string {
  return pointer.replace(/^(my|our) |#\d+| \(yours\)$/gi, '').trim();
}

/** Finds any of these as whole words, in any case, and as a plural. The first group is the phrase. */
export function phrasePattern(phrases: readonly string[]): RegExp {
  const escaped = phrases
    .toSorted((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return new RegExp(`(?<![\\p{L}\\p{N}])(${escaped.join('|')})(?:e?s)?(?![\\p{L}\\p{N}])`, 'giu');
}
