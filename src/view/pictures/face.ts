import { keywordName } from '../../model/keyword.js';
import type { TableView } from '../inputs.js';
import { capitalised, present } from '../text/phrases.js';
import { rulesWords } from '../words/cards.js';
import type { Face } from './picture.js';

/** A card as it is printed. */
export function faceOf({ game, withPrinted }: TableView, def: number): Face {
  const card = withPrinted?.(game.def(def)) ?? game.def(def);
  const { name, cost, colors, types, subtypes, token, keywords, power, toughness } = card;
  const kind = present([token && 'token', ...types])
    .map(capitalised)
    .join(' ');
  const rules =
    def < 0
      ? [card.printed?.text ?? '']
      : [keywords.map(keywordName).map(capitalised).join(', '), ...rulesWords({ ...card, keywords: [] }, game)];
  return {
    name,
    cost: cost.replace(/[{}]/g, ''),
    colors,
    type: present([kind, subtypes.join(' ')]).join(' — '),
    text: present(rules),
    size: types.includes('creature') ? `${power ?? '*'}/${toughness ?? '*'}` : undefined,
    image: card.printed?.picture,
  };
}
