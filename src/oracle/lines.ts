import type { Facts } from './facts.js';
import { tokenize, withoutReminders } from './parsing/tokenize.js';
import { subtypeNamed } from './phrases/subtypes.js';

/** One ability as printed, with its modes. */
export interface Line {
  readonly text: string;
  readonly tokens: readonly string[];
}

/** Headings that are rules, where every other is flavour. */
const RULED_HEADING =
  /^(max speed|solved|to solve|boast|exhaust|power-up|forecast|companion|visit|prize|choose\b.*|[IVX, ]+)$/i;
const HEADING = /^(?!when|at the)([\p{L}\d'!?,.& -]{1,45}) — (?=\S)/iu;

/** A legend goes by its first name too. A plain token's name is just its creature type. */
function namesOf({ name, legendary, token }: Facts): string[] {
  if (name === '' || (token && !legendary)) return [];
  const short = legendary ? [name.split(',')[0], name.split(/ (?:the|of) /)[0], name.split(/,? /)[0]] : [];
  const usable = short.flatMap((each) =>
    each && each.length > 2 && each !== 'The' && subtypeNamed(each) === undefined ? [each] : [],
  );
  return [...new Set([name, ...usable])];
}

function withoutHeading(text: string): string {
  const [whole, heading] = HEADING.exec(text) ?? [];
  // A keyword's number is followed by a dash too, but with no space.
  return whole === undefined || heading === undefined || RULED_HEADING.test(heading) || /choose/i.test(heading)
    ? text
    : text.slice(whole.length);
}

export function linesOf(text: string, card: Facts): Line[] {
  const names = namesOf(card);
  return withoutReminders(text)
    .split(/roll a d/i.test(text) ? /\n(?!•|\d+(?:—\d+|\+)? \|)/ : /\n(?!•)/)
    .map((line) => line.trim().replaceAll('\n', ' '))
    .filter((line) => line !== '')
    .map((line) => {
      const [, chapters = '', after = line] = /^([IVX, ]+ — )(.*)$/.exec(line) ?? [];
      return { text: line, tokens: tokenize(chapters + withoutHeading(after), names) };
    });
}
