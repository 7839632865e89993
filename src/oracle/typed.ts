import { KEYWORDS, type Keyword, type PlainKeyword } from '../model/keyword.js';
import type { Filter } from '../model/selector.js';
import { shownKeyword } from './abilities/keywords.js';
import { mechanic } from './abilities/mechanics.js';
import { restriction } from './abilities/restrictions.js';
import { list, map, oneOf, parseAll, type Parser } from './parsing/combinators.js';
import { MOST_TOKENS, tokenize, withoutReminders } from './parsing/tokenize.js';
import { adjective, noun, standaloneFilter, told } from './phrases/nouns.js';
import { allOf } from './phrases/terms.js';

const PLAIN: readonly PlainKeyword[] = [...KEYWORDS, "doesn't untap", "can't activate", 'split second'];

/** Only subtypes and mana symbols are read by their capitals, so giving every word one makes case not matter. */
function read<T>(parser: Parser<T>, text: string): T | undefined {
  const titled = withoutReminders(text)
    .toLowerCase()
    .replace(/(?<![\p{L}'])\p{L}/gu, (letter) => letter.toUpperCase());
  const tokens = tokenize(titled, []);
  return tokens.length > MOST_TOKENS ? undefined : parseAll(parser, tokens)[0];
}

const oneKeyword = map(oneOf(shownKeyword, restriction), ([only, ...more]) => (more.length === 0 ? only : undefined));

/** One keyword in any letter case, as a card prints it or as a creature's line shows it: `ward {2}` or `ward 2`. */
export function readKeyword(text: string): Keyword | undefined {
  const words = text.trim().toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ');
  if (/^ward \(.+\)$/.test(words)) return { is: 'ward', words };
  const known = PLAIN.find((each) => each === words) ?? read(oneKeyword, words.replace(/^ward (\d+)$/, 'ward {$1}'));
  if (known) return known;
  // Players invent creature types, and can tell for themselves what is one.
  const [, quality] = /^protection from (.+)$/.exec(words) ?? [];
  return quality === undefined ? undefined : { is: 'protection', from: told(quality), words };
}

const description = oneOf<Filter>(
  map(noun, standaloneFilter),
  map(list(adjective, '[,]'), (filters) => allOf(...filters)),
);

/** A card's noun phrase in any letter case, such as `nontoken black Zombie with flying`, or its adjectives alone. */
export function readFilter(text: string): Filter | undefined {
  return read(description, text);
}

/** Whether it is nothing but keywords, those that stand for whole abilities too. */
export function isKeywordLine(text: string): boolean {
  return read(list(oneOf<unknown>(shownKeyword, mechanic), '(,|and|, and)'), text) !== undefined;
}
