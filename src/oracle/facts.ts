import { CARD_TYPES, COLORS, type CardDef } from '../model/card.js';
import { colorsOf } from '../model/mana.js';
import type { PrintedFace } from './printed.js';

export type Facts = Omit<CardDef, 'keywords' | 'abilities'>;

/** `1+*` is 1 and `*` is 0, until a size ability says more. */
function sizeOf(printed: string | null | undefined): number {
  return Number.parseInt(printed ?? '', 10) || 0;
}

/** Everything on a face but its rules text. */
export function factsOf(face: PrintedFace): Facts {
  const [left = '', right = ''] = (face.type_line ?? '').split(/\s[—-]\s/);
  const words = left.toLowerCase().replace('tribal', 'kindred').split(/\s+/);
  const types = CARD_TYPES.filter((type) => words.includes(type));
  const cost = face.mana_cost ?? '';
  return {
    name: face.name,
    cost,
    types,
    subtypes: right.match(/Time Lord|\S+/g) ?? [],
    ...(words.includes('legendary') && { legendary: true }),
    colors: face.colors ? COLORS.filter((color) => face.colors?.includes(color)) : colorsOf(cost),
    ...(types.includes('creature') && { power: sizeOf(face.power), toughness: sizeOf(face.toughness) }),
    ...(words.includes('token') && { token: true }),
  };
}
