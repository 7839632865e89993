import { z } from 'zod';
import { Refusal } from '../../model/refusal.js';

const word = z.string().transform((text) => text.replace(/[\s[\],]+/g, ' '));
const deck = z.object({
  categories: z.array(z.object({ name: word, includedInDeck: z.boolean().nullish() })).nullish(),
  cards: z.array(
    z.object({
      quantity: z.number(),
      categories: z.array(word).nullish(),
      card: z.object({
        collectorNumber: z.string().nullish(),
        edition: z.object({ editioncode: word }).nullish(),
        oracleCard: z.object({ name: z.string(), layout: z.string().nullish() }),
      }),
    }),
  ),
});

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Archidekt's JSON as its own text export, a card a line. */
export function archidektAsText(json: string): string {
  const { data } = deck.safeParse(jsonOf(json));
  if (!data) throw new Refusal("That is not a deck in Archidekt's JSON. Export the list as text, and import that.");
  const outside = new Set(data.categories?.filter((one) => one.includedInDeck === false).map(({ name }) => name));
  const lines = data.cards.map(({ quantity, categories, card: { oracleCard, edition, collectorNumber } }) => {
    const category = categories?.[0];
    const number = /^\d{1,5}$/.test(collectorNumber ?? '') && collectorNumber;
    return [
      `${quantity}x ${oracleCard.name.replace(/\s+/g, ' ')}`,
      oracleCard.layout?.endsWith('token') && 'token',
      edition && `(${edition.editioncode})`,
      edition && number,
      category && `[${category}${outside.has(category) ? '{noDeck}' : ''}]`,
    ];
  });
  return lines.map((parts) => parts.filter(Boolean).join(' ')).join('\n');
}
