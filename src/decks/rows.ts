export interface Problem {
  readonly line: number;
  readonly text: string;
  readonly message: string;
}

/** One printing, as far as the list names it. */
export interface Printing {
  readonly id?: string;
  readonly set?: string;
  readonly number?: string;
}

/** A line that asks for cards, before any is looked up. */
export interface Row extends Printing {
  readonly line: number;
  readonly text: string;
  /** Absent for a bare name. */
  readonly count?: number;
  /** A name or a token's description, without set codes and tags. */
  readonly name: string;
  /** The same with less taken off, longest first, since brackets can be part of a name. */
  readonly longer?: readonly string[];
  /** New rules text for it, from after ` = `. */
  readonly rewrite?: string;
  /** Words in brackets that say nothing known. */
  readonly remarks?: readonly string[];
  /** `marked` is a token for certain. `filed` is only listed among tokens, as cards that make them often are. */
  readonly token?: 'marked' | 'filed';
  /** A token that the site keeps outside the deck, though it may be the Horde's body. */
  readonly extra?: boolean;
  /** A section, a tag or a label says so. */
  readonly commander?: boolean;
  /** It stands where a heading would, and is one unless it names a card. */
  readonly mayBeHeading?: boolean;
}

/** A line that adds no card. `as` finishes "Skipped …". */
export interface Skipped {
  readonly line: number;
  readonly text: string;
  readonly as: string;
  /** Its count and name, where `text` is not how they would be typed. */
  readonly card?: string;
}

export interface Note {
  readonly line?: number;
  readonly message: string;
}

/** Every line that is not blank is a row, skipped or a problem. */
export interface Parsed {
  readonly rows: Row[];
  readonly skipped: Skipped[];
  readonly problems: Problem[];
  readonly notes: Note[];
}

export function nothingParsed(): Parsed {
  return { rows: [], skipped: [], problems: [], notes: [] };
}

/** A token set's code is a T before the code of its set. */
export function isTokenSet(set: string | undefined): boolean {
  return /^t[a-z\d]{3,4}$/i.test(set ?? '');
}

/** People give the set that a token came in, as in `Zombie (ISD)`, as often as the token's own. */
export function setsOf({ set = '' }: Printing): string[] {
  const code = set.toLowerCase();
  return code === '' ? [] : code.length === 3 ? [code, `t${code}`] : [code];
}
