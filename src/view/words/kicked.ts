import { extraCostOf } from '../../model/ability.js';
import type { CardDef } from '../../model/card.js';

/** `kicked`, or `buyback paid` where the card's further cost has another name. */
export function kickedWords(card: CardDef, paid = true): string {
  const name = extraCostOf(card);
  return name ? `${name} ${paid ? '' : 'not '}paid` : `${paid ? '' : 'not '}kicked`;
}
