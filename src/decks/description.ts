import { COLOR_NAMES, COLORS, type CardType, type Color } from '../model/card.js';
import { splitKeywords } from '../input/index.js';
import { distinctKeywords, type Keyword } from '../model/keyword.js';

/** As printed, so either may be `*`. */
export interface Size {
  readonly power: string;
  readonly toughness: string;
}

/** What a line says about a token. What it leaves unsaid is absent or empty. */
export interface Description {
  /** It has the word "token". */
  readonly marked: boolean;
  /** Its name with any colours and types still in it, since those can be part of a name. */
  readonly title: string;
  readonly name: string;
  readonly size?: Size;
  readonly colors?: readonly Color[];
  readonly types: readonly CardType[];
  readonly legendary: boolean;
  readonly subtypes: readonly string[];
  readonly keywords: readonly Keyword[];
  /** It is said to have no abilities. */
  readonly bare: boolean;
  /** Whatever else follows the name. */
  readonly text: string;
}

const MARK = /\btokens?\b:?/gi;
const SIZE = /(?<![\w+*/-])(\d{1,6}|[*x])\s?\/\s?(\d{1,6}|\*\+\d|[*x])(?![\w/])/i;
const TYPES = ['artifact', 'creature', 'enchantment', 'land'] as const;
const TRAIT = new RegExp(
  `(?<![\\w'-]|from )(${[...Object.values(COLOR_NAMES), ...TYPES, 'colou?rless', 'legendary'].join('|')})(?![\\w'-])`,
  'gi',
);

function wordsOnly(text: string): string {
  return text
    .replace(/[()[\]]/g, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[\s,:;/–—-]+|(?<![\s,:;./–—-])[\s,:;./–—-]+$/g, '');
}

function withoutTraits(text: string): string {
  return wordsOnly(text.replace(TRAIT, '\0').replace(/\0\s*(and|\/|,)\s*\0|\0/g, ' '));
}

/** Whether these words could only describe a token, as `2/2`, `black` and `token` do. */
export function saysOnlyTraits(text: string): boolean {
  return SIZE.test(text) || /^token$/i.test(text) || (text.length < 40 && onlyTraits(text));
}

function onlyTraits(text: string): boolean {
  const { keywords, words } = splitKeywords(withoutTraits(text));
  return words.length === 0 && (keywords.length > 0 || Object.values(COLOR_NAMES).includes(text.toLowerCase()));
}

/** The name is the first stretch between the size and the word "token" that says more than colours and types. */
export function describe(whole: string): Description {
  const written = whole.replace(/\swith no abilities$/i, '');
  const [head = '', ...clauses] = written.split(/\s\(?(?:with|w\/)\s|\s(?=["“])/i);
  const [, power, toughness] = SIZE.exec(head) ?? [];
  const stretches = head.replace(SIZE, '\n').replace(MARK, '\n').replace(/\(/g, '\n').split('\n').map(wordsOnly);
  const at = stretches.findIndex((stretch) => splitKeywords(withoutTraits(stretch)).words.length > 0);
  const title = (stretches[at] ?? '').replace(/^an? /i, '');
  const [left = '', right = ''] = title.split(/\s[-–—]\s/);
  const others = stretches.filter((_, index) => index !== at).map(withoutTraits);
  const named = splitKeywords(withoutTraits(left));
  const typed = splitKeywords(withoutTraits(right));
  const rest = [...others, clauses.length > 0 ? written.slice(head.length).replace(/^\s\(?(with|w\/)\s/i, '') : '']
    .map((part) => part.replace(/\)$/, '').trim())
    .filter(Boolean)
    .join(', ');
  const after = splitKeywords(rest);
  const plain = after.words.length === 0;
  const traits = head.toLowerCase().match(TRAIT)?.join(' ') ?? '';
  const colors = COLORS.filter((color) => traits.includes(COLOR_NAMES[color]));
  const star = (number: string): string => number.replace(/x/i, '*').replace(/^0+(?=\d)/, '');
  return {
    marked: head.search(MARK) >= 0,
    title,
    name: named.words.join(' ') || typed.words.join(' '),
    size: power && toughness ? { power: star(power), toughness: star(toughness) } : undefined,
    colors: colors.length > 0 || /colou?rless/.test(traits) ? colors : undefined,
    types: TYPES.filter((type) => traits.includes(type)),
    legendary: traits.includes('legendary'),
    subtypes: typed.words,
    keywords: distinctKeywords([...named.keywords, ...typed.keywords, ...(plain ? after.keywords : [])]),
    bare: written !== whole,
    text: plain ? '' : rest,
  };
}
