import { LIMITS } from '../../src/model/limits.js';
import { bestMatches } from '../../src/model/names.js';
import { Refusal } from '../../src/model/refusal.js';
import { inert } from '../../src/view/text/inert.js';
import type { Table, Visit } from '../../src/table/index.js';
import type { Invocation, OptionValue } from '../../src/view/index.js';
import type { Choice } from './reply.js';

/** What autocomplete knows. */
export interface Typing {
  readonly visit: Visit;
  readonly table?: Table;
  /** The options as they stand, and the text of the one that is being typed. */
  readonly given: Invocation['options'];
  readonly typed: string;
}

export type Suggest = (typing: Typing) => readonly (Choice | string)[];

export interface Option<Value> {
  readonly type: 'string' | 'integer' | 'boolean' | 'attachment';
  readonly description: string;
  readonly required?: boolean;
  readonly suggest?: Suggest;
  /** Its suggestions already fit what was typed, and are in order. */
  readonly narrowsItself?: boolean;
  /** Forms and the terminal send everything as text. */
  read(given: OptionValue | undefined, name: string): Value;
}

const LONGEST_QUOTE = 50;

export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

/** An option that may be left out or blank. */
export function option<Value>(
  declared: Omit<Option<Value>, 'read'>,
  parse: (text: string, name: string) => Value,
): Option<Value | undefined> {
  return {
    ...declared,
    read(given, name) {
      const typed = inert(String(given ?? '')).trim();
      return typed === '' ? undefined : parse(typed, name);
    },
  };
}

/** Reads the text of an option that may have been left out. */
export function ifGiven<Value>(typed: string | undefined, read: (text: string) => Value): Value | undefined {
  return typed === undefined ? undefined : read(typed);
}

export function required<Value>(optional: Option<Value | undefined>): Option<Value> {
  return {
    ...optional,
    required: true,
    read(given, name) {
      const value = optional.read(given, name);
      if (value !== undefined) return value;
      // A form's label comes in quotes.
      throw new Refusal(
        `${name} is missing. ${name.startsWith('"') ? 'Fill it in' : `Give ${name}: (${optional.description})`}.`,
      );
    },
  };
}

export function text(
  description: string,
  suggest?: Suggest,
  longest: number = LIMITS.name,
): Option<string | undefined> {
  return option({ type: 'string', description, suggest }, (typed, name) => {
    if (typed.length > longest) throw new Refusal(`${name} is too long. Use at most ${longest} characters.`);
    return typed;
  });
}

/** `1,000` is a thousand, also among other numbers. `1,000,2` is a list of three. */
export function withoutGrouping(typed: string): string {
  return typed.replace(/(?<!\d,?)\d{1,3}(,\d{3})+(?!,?\d)/g, (grouped) => grouped.replaceAll(',', ''));
}

/** What a label leads people to type around a number: `x3`, `X=3`, `{3}`, `3 cards`. */
const TRIMMINGS = /^(\+|[x×]\s*=?\s*|\{)|(\}|\s*([x×]|damage|dmg|life|mana|cards?))$/gi;

export function readWhole(typed: string, name: string, least = 0, most: number = LIMITS.amount): number {
  const digits = withoutGrouping(typed.replace(TRIMMINGS, ''));
  if (/^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most) return Number(digits);
  throw new Refusal(`${name} must be a whole number from ${least} to ${most}, not ${quoted(typed)}.`);
}

export function whole(description: string, least = 0, most?: number): Option<number | undefined> {
  return option({ type: 'integer', description }, (typed, name) => readWhole(typed, name, least, most));
}

/** Whether a `player` or a `who` is the Horde itself. */
export function namesHorde(typed: string | undefined): boolean {
  return /^(the )?horde$/i.test(typed ?? '');
}

export const YES = /^(true|yes|y|on)$/i;
export const NO = /^(false|no|n|off)$/i;

export function flag(description: string): Option<boolean | undefined> {
  return option({ type: 'boolean', description }, (typed, name) => {
    if (YES.test(typed) || typed === '1') return true;
    if (NO.test(typed) || typed === '0') return false;
    throw new Refusal(`${name} must be true or false, not ${quoted(typed)}.`);
  });
}

/** The one item whose name fits, forgiving letter case, an unfinished word and a typo. */
export function pick<Item>(items: readonly Item[], nameOf: (item: Item) => string, typed: string, name: string): Item {
  const [match, ...others] = bestMatches(items, nameOf, typed.slice(0, LIMITS.name));
  if (match !== undefined && others.length === 0) return match;
  const listed = (match === undefined ? items : [match, ...others]).map(nameOf).join(', ');
  throw new Refusal(`${name} cannot be ${quoted(typed)}. Choose from: ${listed}.`);
}

/** Offered through autocomplete, since fixed choices count against the 8,000 characters of the whole command. */
export function oneOf<const Word extends string>(
  description: string,
  words: readonly Word[],
  meanings?: Partial<Record<NoInfer<Word>, string>>,
): Option<Word | undefined> {
  const choices = words.map((value) => {
    const meaning = meanings?.[value];
    return { name: meaning === undefined ? value : `${value}: ${meaning}`, value };
  });
  return option({ type: 'string', description, suggest: () => choices }, (typed, name) =>
    pick(words, String, typed, name),
  );
}
