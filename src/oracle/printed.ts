import type { Rarity } from '../model/card.js';

/** One face of a card, in Scryfall's own field names. */
export interface PrintedFace {
  readonly name: string;
  readonly mana_cost?: string | null;
  readonly type_line?: string | null;
  readonly oracle_text?: string | null;
  readonly power?: string | null;
  readonly toughness?: string | null;
  readonly loyalty?: string | null;
  readonly colors?: readonly string[] | null;
}

/** The Scryfall fields that the compiler reads, and a picture to pass on. */
export interface PrintedCard extends PrintedFace {
  readonly layout?: string | null;
  readonly card_faces?: readonly PrintedFace[] | null;
  readonly rarity?: Rarity;
  readonly picture?: string | null;
}
