import { z } from 'zod';
import { COLORS, RARITIES } from '../../model/card.js';

const face = z.object({
  name: z.string(),
  cost: z.string(),
  typeLine: z.string(),
  /** Absent when the source gave none, which is not the same as a card with no abilities. */
  text: z.string().optional(),
  colors: z.array(z.enum(COLORS)),
  /** As printed, such as `2` or `1+*`. */
  power: z.string().optional(),
  toughness: z.string().optional(),
  loyalty: z.string().optional(),
  picture: z.string().optional(),
});

export const catalogueCard = z.object({
  /** Whole, such as `Cut // Ribbons`. */
  name: z.string(),
  layout: z.string(),
  token: z.boolean(),
  /** The front first. An ordinary card has one. */
  faces: z.tuple([face], face),
  /** These three say which printing this is. */
  id: z.string().optional(),
  set: z.string().optional(),
  number: z.string().optional(),
  rarity: z.enum(RARITIES).optional(),
  /** From a joke or souvenir set, so a real card of the same name comes first. */
  novelty: z.boolean().optional(),
  /** For a card, its tokens. For a token, the cards that make it. */
  related: z.array(z.object({ id: z.string(), name: z.string(), typeLine: z.string() })),
});

export type Face = z.infer<typeof face>;
export type CatalogueCard = z.infer<typeof catalogueCard>;
