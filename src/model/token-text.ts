import type { CardDef } from './card.js';
import { keywordName } from './keyword.js';

/** A token's abilities on one line, as a list gives them after "with". */
export function tokenText({ printed, abilities, keywords, cost }: CardDef): string {
  // A copy of a card is known by its name.
  if (cost !== '') return '';
  const text =
    printed?.text
      .replace(/ ?\(.*?\)/g, '')
      .trim()
      .replaceAll('\n', ' | ') ?? '';
  return abilities.length > 0 && text !== '' ? text : keywords.map(keywordName).join(', ');
}
