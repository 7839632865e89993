import { CARD_TYPES, COLOR_NAMES, COLORS, KEYWORDS, type CardDef } from './card.js';
import { LIMITS } from './limits.js';
import { Refusal } from './refusal.js';

const FILLER = new Set(['a', 'an', 'and', 'with', 'token', 'tokens', 'colorless', 'colourless']);
const QUALIFIED_KEYWORD = /\b(protection from \w+|ward \d+|(?:plains|island|swamp|mountain|forest)walk)\b/gi;

/** Takes the keywords out of a description, and returns them with the words that remain. */
export function splitKeywords(text: string): { readonly keywords: string[]; readonly words: string[] } {
  const keywords: string[] = [];
  const take = (keyword: string): string => {
    keywords.push(keyword.toLowerCase());
    return ' ';
  };
  const rest = text
    .replaceAll('’', "'")
    .replace(QUALIFIED_KEYWORD, take)
    .replace(new RegExp(`(?<![\\w'-])(${KEYWORDS.join('|')})(?![\\w'-])`, 'gi'), take);
  const words = rest.split(/[\s,()]+/).filter((word) => word !== '' && !FILLER.has(word.toLowerCase()));
  return { keywords: [...new Set(keywords)], words };
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/**
 * Reads a creature as a player types it: `3/3 green Beast`, `Serra Angel 4/4 flying vigilance`. Words before the size
 * are its name, and words after it its colours, types and keywords. Either stands in for the other.
 */
export function describedCreature(text: string, { token }: { readonly token: boolean }): CardDef {
  if (text.length > LIMITS.name) throw new Refusal(`Describe the creature in at most ${LIMITS.name} characters.`);
  const size = /(?<![\d+-])(\d{1,6})\s*\/\s*(\d{1,6})(?!\d)/.exec(text);
  if (!size) throw new Refusal(`"${text}" has no size. Write it like "3/3 Beast" or "Serra Angel 4/4 flying".`);
  const given = text
    .slice(0, size.index)
    .replace(/[\s,:(]+$/, '')
    .replace(/^\s*(an?(\s+|$))?/i, '');
  const { keywords, words } = splitKeywords(text.slice(size.index + size[0].length));
  const lower = words.map((word) => word.toLowerCase());
  const colors = COLORS.filter((color) => lower.includes(COLOR_NAMES[color]));
  const types = CARD_TYPES.filter(
    (type) => type === 'creature' || (lower.includes(type) && /artifact|enchantment|land/.test(type)),
  );
  const known = new Set<string>([...Object.values(COLOR_NAMES), ...CARD_TYPES]);
  const subtypes = words.filter((word) => !known.has(word.toLowerCase())).map(capitalised);
  return {
    name: given || subtypes.join(' ') || 'Creature',
    cost: '',
    types,
    subtypes: subtypes.length === 0 && token && given ? given.split(/\s+/).map(capitalised) : subtypes,
    colors,
    power: Number(size[1]),
    toughness: Number(size[2]),
    ...(token && { token }),
    keywords,
    abilities: [],
  };
}
