import type { CardDef } from '../model/card.js';
import { factsOf } from './facts.js';
import type { PrintedCard } from './printed.js';

export type { PrintedCard, PrintedFace } from './printed.js';

/** The card with the keywords and abilities of this rules text added to its own. It never throws. */
export function compileText(text: string, card: CardDef): CardDef {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  return { ...card, abilities: [...card.abilities, ...lines.map((line) => ({ kind: 'unread', text: line }) as const)] };
}

/** It never throws: text that it cannot read becomes an `unread` ability. */
export function compileCard(printed: PrintedCard): CardDef {
  const face = { ...printed, ...printed.card_faces?.[0], name: printed.name };
  const text = face.oracle_text ?? '';
  const card = compileText(text, { ...factsOf(face), keywords: [], abilities: [] });
  return { ...card, printed: { text, ...(printed.picture && { picture: printed.picture }) } };
}
