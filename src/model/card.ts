import type { Ability } from './ability.js';
import type { Exceptions } from './alteration.js';
import type { Lasting } from './emblem.js';
import type { Keyword } from './keyword.js';

export const COLORS = ['W', 'U', 'B', 'R', 'G'] as const;
export type Color = (typeof COLORS)[number];

export const COLOR_NAMES: Readonly<Record<Color, string>> = { W: 'white', U: 'blue', B: 'black', R: 'red', G: 'green' };

export const CARD_TYPES = [
  'artifact',
  'battle',
  'creature',
  'enchantment',
  'instant',
  'kindred',
  'land',
  'planeswalker',
  'sorcery',
] as const;
export type CardType = (typeof CARD_TYPES)[number];

export const RARITIES = ['common', 'uncommon', 'rare', 'mythic', 'special', 'bonus'] as const;
export type Rarity = (typeof RARITIES)[number];

/** What is printed on a card or token. Definitions are shared between games and never changed. */
export interface CardDef {
  readonly name: string;
  /** As printed, such as `{1}{B}{B}`. Empty for tokens and lands. */
  readonly cost: string;
  readonly types: readonly CardType[];
  /** Capitalised, such as `Zombie`. */
  readonly subtypes: readonly string[];
  readonly legendary?: boolean;
  readonly colors: readonly Color[];
  /** Creatures only. A printed `*` is 0 here, and a `size` ability gives its value. */
  readonly power?: number;
  readonly toughness?: number;
  /** What a planeswalker enters with. */
  readonly loyalty?: number;
  readonly token?: boolean;
  /** Those with which it copies a two-faced card, oldest first. They hold for its other face too. */
  readonly exceptions?: readonly Exceptions[];
  /** That of the printing which its list names, or else the catalogue's. A token has none, and nor has an invented card. */
  readonly rarity?: Rarity;
  /** The printing that its list names, where that changed its rarity, or is `unchecked` and so might have. */
  readonly printing?: { readonly set: string; readonly number?: string; readonly unchecked?: boolean };
  readonly keywords: readonly Keyword[];
  readonly abilities: readonly Ability[];
  /** The X that it is cast with, where the rule set leaves X to the card. */
  readonly x?: number;
  /** The players gave only its name and a number or two, so the rest of it is unknown. */
  readonly sketched?: boolean;
  /** It is the emblem of a lasting effect that the players reported in these terms. */
  readonly reported?: Lasting;
  /** Its abilities were read from other words than the printed ones. */
  readonly rewritten?: boolean;
  /** It is from a challenge deck. A card of this name in the catalogue is another card. */
  readonly challenge?: boolean;
  /** From the catalogue, for showing only. */
  readonly printed?: { readonly text: string; readonly picture?: string };
}

export interface DeckEntry {
  readonly card: CardDef;
  readonly count: number;
  /** The list names it as its commander. */
  readonly commander?: boolean;
}

/** A list in its written order. */
export interface Deck {
  readonly name: string;
  readonly entries: readonly DeckEntry[];
}

export function isPermanentCard(card: Pick<CardDef, 'types'>): boolean {
  return !card.types.includes('instant') && !card.types.includes('sorcery');
}
