import { distinctKeywords, KEYWORDS, label, type Keyword } from '../model/keyword.js';
import { readKeyword } from '../oracle/index.js';

const FILLER = new Set(['a', 'an', 'and', 'with', 'token', 'tokens', 'colorless', 'colourless']);
const QUALIFIED = /\b(protection from \w+|ward \d+|(?:plains|island|swamp|mountain|forest)walk)\b/gi;
const PLAIN = new RegExp(`(?<![\\w'-])(${KEYWORDS.join('|')})(?![\\w'-])`, 'gi');

/** Takes the keywords out of a description, and returns them with the words that remain. */
export function splitKeywords(text: string): { readonly keywords: Keyword[]; readonly words: string[] } {
  const keywords: Keyword[] = [];
  const take = (typed: string): string => {
    const words = typed.toLowerCase();
    keywords.push(readKeyword(words) ?? label(words));
    return ' ';
  };
  const rest = text.replaceAll('’', "'").replace(QUALIFIED, take).replace(PLAIN, take);
  const words = rest.split(/[\s,()]+/).filter((word) => word !== '' && !FILLER.has(word.toLowerCase()));
  return { keywords: distinctKeywords(keywords), words };
}
