import type { PrintedCard, PrintedFace } from '../oracle/index.js';
import type { CatalogueCard, Face } from '../store/catalogue/card.js';

function printedFace({ name, cost, typeLine, text, power, toughness, loyalty, colors }: Face): PrintedFace {
  return { name, mana_cost: cost, type_line: typeLine, oracle_text: text, power, toughness, loyalty, colors };
}

/** The card as the compiler takes it. */
export function printedOf({ name, layout, faces, rarity }: CatalogueCard): PrintedCard {
  const [front] = faces;
  const card = { ...printedFace(front), name, layout, rarity, picture: front.picture };
  return faces.length > 1 ? { ...card, card_faces: faces.map(printedFace) } : card;
}
