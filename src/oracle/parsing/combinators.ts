export interface Input {
  readonly tokens: readonly string[];
  readonly lower: readonly string[];
  /** How many items have been put in lists so far, which is where the work can grow fastest. */
  listed: number;
  /** How many tokens the best reading so far has understood. */
  reached: number;
  /** Words that are only passed over are not read, since they would count as understood. */
  readonly strict: boolean;
  /** The text is on a player's card. */
  readonly yours: boolean;
}

/** A value, and the place after the tokens that gave it. */
type Reading<T> = readonly [value: T, next: number];

/** Gives every way to read the tokens from a place, so that no choice is ever final. */
export interface Parser<T> {
  (input: Input, at: number): readonly Reading<T>[];
  /** The only words that it can start with, where those are known. It saves trying it on any other. */
  readonly first?: ReadonlySet<string>;
}

function starting<T>(first: ReadonlySet<string> | undefined, parser: Parser<T>): Parser<T> {
  return Object.assign(parser, { first });
}

const NONE: readonly never[] = [];

/** Past this many readings of one phrase, the text is too tangled to trust. It also bounds the work. */
const MOST_READINGS = 200;
/** Past this many items in all of its lists, none of the text is read. No real card needs half as many. */
const MOST_LISTED = 40_000;

/** One token, where `read` gives it a value. */
export function token<T>(read: (lower: string, asWritten: string) => T | undefined): Parser<T> {
  const one = guess(read);
  return (input, at) => {
    const readings = one(input, at);
    if (readings.length > 0 && at >= input.reached) input.reached = at + 1;
    return readings;
  };
}

/** A token that may be any word, and so is understood only once what follows it is. */
export function guess<T>(read: (lower: string, asWritten: string) => T | undefined): Parser<T> {
  return ({ tokens, lower }, at) => {
    const [word, asWritten] = [lower[at], tokens[at]];
    const value = word === undefined || asWritten === undefined ? undefined : read(word, asWritten);
    return value === undefined ? NONE : [[value, at + 1]];
  };
}

/** Drops the readings for which `change` gives undefined. */
export function map<T, U>(
  parser: Parser<T>,
  change: (value: T, tokens: readonly string[]) => U | undefined,
): Parser<U> {
  return starting(parser.first, (input, at) => {
    const readings = parser(input, at);
    if (readings.length === 0) return NONE;
    const kept: Reading<U>[] = [];
    for (const [value, next] of readings) {
      const changed = change(value, input.tokens.slice(at, next));
      if (changed !== undefined) kept.push([changed, next]);
    }
    return kept;
  });
}

/** Earlier choices are preferred. Its readings of the text in hand are remembered. */
export function oneOf<T>(...choices: readonly Parser<T>[]): Parser<T> {
  let current: Input | undefined;
  let known: (readonly Reading<T>[] | undefined)[] = [];
  const open = choices.filter(({ first }) => !first);
  const firsts = new Set(choices.flatMap(({ first }) => [...(first ?? [])]));
  const byWord = new Map([...firsts].map((word) => [word, choices.filter(({ first }) => first?.has(word) ?? true)]));
  return starting(open.length === 0 ? firsts : undefined, (input, at) => {
    const remembered = input === current ? known[at] : undefined;
    if (remembered) return remembered;
    const possible = byWord.get(input.lower[at] ?? '') ?? open;
    if (possible.length === 0) return NONE;
    if (input !== current) {
      current = input;
      known = new Array<undefined>(input.lower.length + 1);
    }
    let readings: readonly Reading<T>[] = NONE;
    for (const choice of possible) {
      const more = choice(input, at);
      if (more.length > 0) readings = readings.length > 0 ? readings.concat(more) : more;
    }
    return (known[at] = readings.length > MOST_READINGS ? NONE : readings);
  });
}

export function optional<T, U>(parser: Parser<T>, otherwise: U): Parser<T | U> {
  return (input, at) => {
    const readings = parser(input, at);
    return readings.length > 0 ? [...readings, [otherwise, at]] : [[otherwise, at]];
  };
}

/** The `loose` parser's readings count only for words that the `strict` one cannot read. */
export function orElse<T>(strict: Parser<T>, loose: Parser<T>): Parser<T> {
  return (input, at) => {
    const [sure, more] = [strict(input, at), loose(input, at)];
    return more.length === 0 ? sure : [...sure, ...more.filter(([, end]) => sure.every(([, next]) => next !== end))];
  };
}

/** Leaves out these readings on a player's card, where they would hide the looser ones that ask the player. */
export function unlessYours<T>(parser: Parser<T>, isHordes: (value: T) => boolean = () => true): Parser<T> {
  return starting(parser.first, (input, at) =>
    input.yours ? parser(input, at).filter(([value]) => !isHordes(value)) : parser(input, at),
  );
}

/** The parser, only where the word just before it is this one. */
export function after<T>(word: string, parser: Parser<T>): Parser<T> {
  return starting(parser.first, (input, at) => (input.lower[at - 1] === word ? parser(input, at) : NONE));
}

/** The next word, which is left for whatever follows. */
export const peek: Parser<string> = ({ lower }, at) => [[lower[at] ?? '', at]];

/** For a parser that is part of itself. */
export function lazy<T>(parser: () => Parser<T>): Parser<T> {
  return (input, at) => parser()(input, at);
}

const PATTERN_PART = /\[[^\]]*\]|\([^)]*\)|[,.:;]|[^\s,.:;[(]+/g;

function sequencesOf(part: string): string[][] {
  const grouped = /^[[(]/.test(part);
  const choices = (grouped ? part.slice(1, -1) : part).split('|').flatMap((choice) => {
    return choice.includes('s?') ? [choice.replaceAll('s?', 's'), choice.replaceAll('s?', '')] : [choice];
  });
  const sequences = choices.map((choice): string[] => choice.toLowerCase().match(/[,.:;]|[^\s,.:;]+/g) ?? []);
  return part.startsWith('[') ? [...sequences, []] : sequences;
}

/** Fixed words in any case: `a|an` and `(this turn|each turn)` choose, `[of them]` is optional, and so is the s of `cards?`. */
export function words(pattern: string): Parser<true> {
  const parts = (pattern.match(PATTERN_PART) ?? []).map(sequencesOf);
  const required = parts.findIndex((sequences) => sequences.every(({ length }) => length > 0));
  const first =
    required < 0
      ? undefined
      : new Set(
          parts
            .slice(0, required + 1)
            .flat()
            .flatMap((sequence) => sequence.slice(0, 1)),
        );
  return starting(first, (input, at) => {
    const { lower } = input;
    if (first && !first.has(lower[at] ?? '')) return NONE;
    let places: readonly number[] = [at];
    for (const sequences of parts) {
      let after: number[] | undefined;
      for (const place of places)
        for (const sequence of sequences) {
          let matched = 0;
          while (matched < sequence.length && lower[place + matched] === sequence[matched]) matched++;
          if (matched > 0 && place + matched > input.reached) input.reached = place + matched;
          if (matched === sequence.length) (after ??= []).push(place + matched);
        }
      if (!after) return NONE;
      places = after;
    }
    return places.map((place) => [true, place]);
  });
}

/** Whether the words are there. */
export function flag(pattern: string): Parser<boolean> {
  return optional(words(pattern), false);
}

/** Patterns of `words`, each with its meaning. */
export function table<const T>(meanings: Readonly<Record<string, T>>): Parser<T> {
  return oneOf(...Object.entries(meanings).map(([pattern, meaning]) => map(words(pattern), () => meaning)));
}

type Parsers<A extends readonly unknown[]> = { readonly [K in keyof A]: Parser<A[K]> };

/** A sequence, written as it reads: rule`draw ${count} cards?`((count) => ...). Undefined rejects the reading. */
export function rule<A extends readonly unknown[]>(patterns: TemplateStringsArray, ...parts: Parsers<A>) {
  const slots: readonly Parser<unknown>[] = parts;
  const steps = patterns.flatMap((pattern, index) => [
    ...(pattern.trim() === '' ? [] : [{ parser: words(pattern), kept: false }]),
    ...slots.slice(index, index + 1).map((parser) => ({ parser, kept: true })),
  ]);
  const opening: Parser<unknown> = steps[0]?.parser ?? peek;
  const isWhole = (values: readonly unknown[]): values is A => values.length === slots.length;
  return <T>(build: (...values: A) => T | undefined): Parser<T> => {
    // Nearly every try fails, so the values are kept on one stack and not copied at each step.
    const follow = (
      input: Input,
      step: number,
      readings: readonly Reading<unknown>[],
      values: unknown[],
      found: Reading<T>[],
    ): void => {
      const kept = steps[step]?.kept;
      const parser = step + 1 < steps.length ? steps[step + 1]?.parser : undefined;
      for (const reading of readings) {
        const next = reading[1];
        const more = parser?.(input, next);
        if (more?.length === 0) continue;
        if (kept) values.push(reading[0]);
        if (more) follow(input, step + 1, more, values, found);
        else {
          const all: readonly unknown[] = values;
          const built = isWhole(all) ? build(...all) : undefined;
          if (built !== undefined) found.push([built, next]);
        }
        if (kept) values.pop();
      }
    };
    return starting(opening.first, (input, at) => {
      const readings = opening(input, at);
      if (readings.length === 0) return NONE;
      const found: Reading<T>[] = [];
      follow(input, 0, readings, [], found);
      return found;
    });
  };
}

/** One or more, the longest first, with the `between` words between them. */
export function list<T>(item: Parser<T>, between = ''): Parser<T[]> {
  const gap = words(between);
  const items: Parser<T[]> = oneOf(
    starting(item.first, (input, at) => {
      const readings: Reading<T[]>[] = [];
      for (const [value, end] of item(input, at)) {
        for (const [, start] of gap(input, end))
          for (const [more, next] of items(input, start)) {
            if ((input.listed += more.length) > MOST_LISTED) return NONE;
            readings.push([[value, ...more], next]);
          }
        readings.push([[value], end]);
      }
      return readings;
    }),
  );
  return items;
}

/** `a`, `a and b`, `a, b, and c`. */
export function series<T>(each: Parser<T>, conjunction: string): Parser<T[]> {
  const item = oneOf(each);
  return oneOf(
    rule`${list(item, ',')} [,] ${words(conjunction)} ${item}`((most, _, last) => [...most, last]),
    map(item, (only) => [only]),
  );
}

/** One or more words, up to the first that `ends` them, which are passed over whatever they say. */
export function wordsUntil(ends: RegExp): Parser<string[]> {
  const passed = list(guess((word) => (ends.test(word) ? undefined : word)));
  return (input, at) => (input.strict ? NONE : passed(input, at));
}

/** All the tokens that are left. */
export const rest: Parser<readonly string[]> = ({ tokens }, at) => [[tokens.slice(at), tokens.length]];

export function inputOf(tokens: readonly string[], strict = false, yours = false): Input {
  return { tokens, lower: tokens.map((each) => each.toLowerCase()), listed: 0, reached: 0, strict, yours };
}

/** How many of the tokens, from the first, any reading understands. */
export function reachOf(parser: Parser<unknown>, tokens: readonly string[]): number {
  const input = inputOf(tokens, true);
  parser(input, 0);
  return input.reached;
}

/** The readings that use every token. There is no other way in, so nothing is ever read in part. */
export function parseAll<T>(parser: Parser<T>, tokens: readonly string[], yours = false): T[] {
  const input = inputOf(tokens, false, yours);
  const readings = parser(input, 0);
  if (input.listed > MOST_LISTED) return [];
  return readings.flatMap(([value, next]) => (next === tokens.length ? [value] : []));
}
