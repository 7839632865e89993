import { CARD_TYPES, COLOR_NAMES, COLORS, type CardType, type Color } from '../../model/card.js';
import { MINUS_ONE, PLUS_ONE, SHIELD } from '../../model/effect.js';
import { KEYWORDS, type PlainKeyword } from '../../model/keyword.js';
import type { Stat } from '../../model/selector.js';
import { oneOf, table, token, words, map, type Parser, guess, list, unlessYours } from '../parsing/combinators.js';
import { subtypeNamed } from './subtypes.js';

const NUMBER_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );

export const numeral: Parser<number> = token((word) => {
  if (/^\d{1,4}$/.test(word)) return Number(word);
  return NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : undefined;
});

/** A numeral, or an article for one. */
export const number: Parser<number> = oneOf(numeral, table({ 'a|an': 1 }));

const COLOR_WORDS = new Map(COLORS.map((letter) => [COLOR_NAMES[letter], letter]));
const TYPE_WORDS = new Map(
  CARD_TYPES.flatMap((type) => [type, `${type}s`.replace('ys', 'ies')].map((word) => [word, type] as const)),
);

export function colorNamed(word: string): Color | undefined {
  return COLOR_WORDS.get(word);
}

export function typeNamed(word: string): CardType | undefined {
  return TYPE_WORDS.get(word);
}

export const color: Parser<Color> = token(colorNamed);
export const cardType: Parser<CardType> = token(typeNamed);
export const subtype: Parser<string> = token((_, asWritten) => subtypeNamed(asWritten));
export const stat: Parser<Stat> = table({ power: 'power', toughness: 'toughness', 'mana value': 'manaValue' });

/** Mana that has a fixed amount. */
export const mana: Parser<string> = token((_, asWritten) =>
  /^(\{[\dWUBRGCSP/]+\})+$/.test(asWritten) ? asWritten : undefined,
);
export const symbols: Parser<string> = token((_, asWritten) => (asWritten.startsWith('{') ? asWritten : undefined));

/** A quotation within it is in single marks. */
function innerText(quoted: string): string {
  const inner = / '(\p{Lu}.*\.)'$/u;
  return inner.test(quoted) ? quoted.replace(inner, ' "$1"') : quoted.replace(/[,.]?$/, '.');
}

export const quotation: Parser<string> = token((_, asWritten) =>
  /^".+"$/.test(asWritten) ? innerText(asWritten.slice(1, -1)) : undefined,
);

export const plainKeyword: Parser<PlainKeyword> = oneOf(
  ...KEYWORDS.filter((keyword) => !keyword.includes("'")).map((keyword) => map(words(keyword), () => keyword)),
);

/** Counters with rules of their own, which the engine would hold without obeying. */
const RULED_COUNTERS = new Set([
  ...'shield lore loyalty defense level poison rad strike decayed exalted hone'.split(' '),
]);
const NOT_NAMES = new Set([
  ...NUMBER_WORDS,
  ...'a an x of the that those all more each another additional no many'.split(' '),
]);

const counterWord: Parser<string> = guess((word) => {
  if (word === PLUS_ONE || word === MINUS_ONE) return word;
  return /^[a-z]+$/.test(word) && !RULED_COUNTERS.has(word) && !NOT_NAMES.has(word) ? word : undefined;
});

export const counterKind: Parser<string> = oneOf(
  counterWord,
  unlessYours(table({ shield: SHIELD })),
  table({ 'first strike': 'first strike', 'double strike': 'double strike' }),
);

/** Whether a counter of this kind does something by itself, wherever it is put. */
export function isRuledCounter(counter: string): boolean {
  return counter === 'finality' || KEYWORDS.some((keyword) => keyword === counter);
}

/** A card's name, as far as its capitals show. */
export const properName: Parser<string> = map(
  list(token((_, asWritten) => (/^(\p{Lu}[\p{L}'-]*|of|the)$/u.test(asWritten) ? asWritten : undefined))),
  (parts) => parts.join(' '),
);
