import type { Built } from './define-part.js';

export function isSame(a: Built, b: Built): boolean {
  return JSON.stringify(a.use) === JSON.stringify(b.use);
}

/** A part takes the place of one that fills any of its slots, and of itself with other parameters. */
export function displaces(upper: Built, lower: Built): boolean {
  if (upper.kind === lower.kind) return upper.kind.repeats !== true || isSame(upper, lower);
  return Object.keys(upper.part.slots ?? {}).some((slot) => slot in (lower.part.slots ?? {}));
}

/** A house rule or a level, over what lies beneath it. Its hooks run first. */
export function laidOver(upper: readonly Built[], lower: readonly Built[]): Built[] {
  return [...upper, ...lower.filter((built) => !upper.some((each) => displaces(each, built)))];
}

/** House rules, none above another. A part that several of them bring is there once. */
export function sideBySide(rules: readonly (readonly Built[])[]): Built[] {
  return rules.reduce<Built[]>(
    (all, parts) => [...all, ...parts.filter((built) => !all.some((each) => isSame(each, built)))],
    [],
  );
}

/** Each of a rule set's own parts stands where the inherited one that it displaces stood, or else at the end. */
export function extended(inherited: readonly Built[], own: readonly Built[]): Built[] {
  const kept = inherited.map((built) => own.find((each) => displaces(each, built)) ?? built);
  return [...new Set([...kept, ...own])];
}
