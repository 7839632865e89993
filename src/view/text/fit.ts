export interface Room {
  readonly lines: number;
  readonly characters: number;
}

/** Kept free for the line that says what was cut. */
const NOTICE = 100;

function howManyFit(lines: readonly string[], room: Room): number {
  let used = 0;
  const over = lines.findIndex((line, index) => (used += line.length + 1) > room.characters || index >= room.lines);
  return over < 0 ? lines.length : over;
}

/** The first lines that fit, then `notice` of how many were shown, if any were left out. */
export function fitLines(lines: readonly string[], room: Room, notice: (shown: number) => string): string[] {
  if (howManyFit(lines, room) === lines.length) return [...lines];
  const shown = howManyFit(lines, { lines: room.lines - 1, characters: room.characters - NOTICE });
  return [...lines.slice(0, shown), notice(shown)];
}

/** Every line, in pages. There is always one page. */
export function paginate(lines: readonly string[], room: Room): string[][] {
  const pages: string[][] = [];
  let rest = lines;
  do {
    const size = Math.max(1, howManyFit(rest, room));
    pages.push(rest.slice(0, size));
    rest = rest.slice(size);
  } while (rest.length > 0);
  return pages;
}

/** A page number from an old message may be past the end by now. */
export function pageWithin(number: number, pages: number): number {
  return Math.max(0, Math.min(pages - 1, Math.trunc(number) || 0));
}
