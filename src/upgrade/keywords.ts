import { KEYWORDS, label, type Keyword, type PlainKeyword } from '../model/keyword.js';
import type { Filter } from '../model/selector.js';
import { readKeyword } from '../oracle/index.js';

const PLAIN: readonly PlainKeyword[] = [...KEYWORDS, "doesn't untap", 'split second'];

/** Format 1 kept it in lower case, and the grammar knows a creature type by its capital. */
function qualityOf(words: string): Filter {
  const capitals = words.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  const read = readKeyword(`protection from ${words}`) ?? readKeyword(`protection from ${capitals}`);
  return typeof read === 'object' && 'from' in read ? read.from : { is: 'told', text: words };
}

/** It keeps its words, which are on the panel and in the ids of posted buttons. */
export function upgradeKeyword(words: string): Keyword {
  const [, guard, quality] = /^(protection|hexproof) from (.+)/.exec(words) ?? [];
  if (quality !== undefined)
    return { is: guard === 'protection' ? 'protection' : 'hexproof-from', from: qualityOf(quality), words };

  const [, price] = /^ward (.+)/.exec(words) ?? [];
  if (price?.startsWith('(')) return { is: 'ward', words };
  if (price !== undefined) return { is: 'ward', mana: price.startsWith('{') ? price : `{${price}}`, words };

  return PLAIN.find((keyword) => keyword === words) ?? label(words);
}
