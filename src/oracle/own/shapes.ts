import { oneOf, rule, token, words, type Parser } from '../parsing/combinators.js';

/* Parsers that only recognise. Each gives a place once however many ways lead to it, so loose wording stays cheap. */

export type Shape = Parser<unknown>;

function distinct(parser: Shape): Shape {
  const shaped: Shape = (input, at) =>
    [...new Set(parser(input, at).map(([, next]) => next))].map((next) => [true, next]);
  return Object.assign(shaped, { first: parser.first });
}

/** A sequence, in the patterns of `rule`. */
export function shape(patterns: TemplateStringsArray, ...parts: readonly Shape[]): Shape {
  return distinct(rule(patterns, ...parts)(() => true));
}

/** Any one of them. A string is a pattern of `words`. */
export function either(...choices: readonly (Shape | string)[]): Shape {
  return oneOf(distinct(oneOf(...choices.map((each) => (typeof each === 'string' ? words(each) : each)))));
}

export function maybe(...choices: readonly (Shape | string)[]): Shape {
  const choice = either(...choices);
  return distinct((input, at) => [...choice(input, at), [true, at]]);
}

/** One or more, with the `between` words between them. */
export function several(item: Shape, between = ''): Shape {
  const gap = words(between);
  const items: Shape = (input, at) => {
    const ends = new Set(item(input, at).map(([, next]) => next));
    for (const end of ends)
      for (const [, start] of gap(input, end)) for (const [, next] of item(input, start)) ends.add(next);
    return [...ends].map((next) => [true, next]);
  };
  return oneOf(Object.assign(items, { first: item.first }));
}

/** The shape, where its last word is such a one. */
export function ending(whole: Shape, last: RegExp): Shape {
  return (input, at) => whole(input, at).filter(([, next]) => last.test(input.lower[next - 1] ?? ''));
}

export function wordThat(fits: (lower: string, asWritten: string) => boolean): Shape {
  return token((lower, asWritten) => fits(lower, asWritten) || undefined);
}

/** The words of a list, where `cards?` is both. */
export function vocabulary(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/).flatMap((word) => [word.replace(/s\?$/, 's'), word.replace(/s\?$/, '')]));
}

/** For a shape that holds itself. */
export function deferred(get: () => Shape): Shape {
  return (input, at) => get()(input, at);
}
