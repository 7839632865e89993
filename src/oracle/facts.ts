import { CARD_TYPES, COLORS, type CardDef, type Color } from '../model/card.js';
import { colorsOf } from '../model/mana.js';
import type { PrintedFace } from './printed.js';

export type Facts = Omit<CardDef, 'keywords' | 'abilities'> & {
  /** It is being read as a player's. Some wording is right only for them. */
  readonly yours?: true;
  /** The face that it transforms into, or the spell that it prepares. */
  readonly other?: { readonly layout: 'transform' | 'prepare'; readonly face: CardDef };
  readonly isBack?: true;
  /** Its text goes by a type or a colour that is chosen as it enters, to help its own side or to be `against` the other. */
  readonly picks?: { readonly against: boolean };
};

/** `1+*` is 1 and `*` is 0, until a size ability says more. */
function sizeOf(printed: string | null | undefined): number {
  return Number.parseInt(printed ?? '', 10) || 0;
}

/** Card data may give such a card the colours of its cost, though it has none (CR 702.114a). */
export function isDevoid(text: string): boolean {
  return /(^|, )devoid($|,| \()/im.test(text);
}

/** Text that sets a card's own colours holds in every zone (CR 604.3), and card data may leave it out. */
function ownColors({ name, oracle_text: text }: PrintedFace): readonly Color[] | undefined {
  const lines = (text ?? '').split('\n');
  const says = (words: string): boolean => lines.some((line) => line.startsWith(`${name} is ${words}.`));
  if (says('all colors')) return COLORS;
  return isDevoid(text ?? '') || says('colorless') ? [] : undefined;
}

/** Everything on a face but its rules text. */
export function factsOf(face: PrintedFace): Facts {
  const [left = '', right = ''] = (face.type_line ?? '').split(/\s[—-]\s/);
  const words = left.toLowerCase().replace('tribal', 'kindred').split(/\s+/);
  const types = CARD_TYPES.filter((type) => words.includes(type));
  const cost = face.mana_cost ?? '';
  const colors = face.colors ? COLORS.filter((color) => face.colors?.includes(color)) : colorsOf(cost);
  return {
    name: face.name,
    cost,
    types,
    subtypes: right.match(/Time Lord|\S+/g) ?? [],
    ...(words.includes('legendary') && { legendary: true }),
    colors: ownColors(face) ?? colors,
    ...(types.includes('creature') && { power: sizeOf(face.power), toughness: sizeOf(face.toughness) }),
    ...(words.includes('token') && { token: true }),
  };
}

export function picksOf(text: string): Pick<Facts, 'picks'> {
  const uses = text
    .replaceAll(/\(.*?\)/g, '')
    .split('\n')
    .filter((line) => /the chosen (creature type|type|color)/.test(line) && !/\bAdd\b|less to cast/.test(line));
  if (!/[Aa]s .* enters, choose a (creature type|color)/.test(text) || uses.length === 0) return {};
  return {
    picks: {
      against: uses.some((line) =>
        /opponent|player loses|protection from|gets? -|can't|don't untap|[Pp]revent/.test(line),
      ),
    },
  };
}
