import { z } from 'zod';
import { Refusal } from '../../model/refusal.js';
import { refuseIfTooLong } from '../limits.js';

const word = z.string().transform((text) => text.replace(/[\s[\],]+/g, ' '));
const category = z.object({ name: word, includedInDeck: z.boolean().nullish() });
const entry = z.object({
  quantity: z.number(),
  /** Only the first says where the card is. */
  categories: z
    .array(z.unknown())
    .transform(([first]) => first)
    .pipe(word.optional())
    .nullish(),
  card: z.object({
    collectorNumber: z.string().nullish(),
    edition: z.object({ editioncode: word }).nullish(),
    oracleCard: z.object({ name: z.string(), layout: z.string().nullish() }),
  }),
});
/** Its lists are checked an item at a time, since Zod would describe every bad item of a long one. */
const deck = z.object({ categories: z.array(z.unknown()).nullish(), cards: z.array(z.unknown()) });

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function understood<T>(schema: z.ZodType<T>, json: unknown): T {
  const read = schema.safeParse(json);
  if (read.success) return read.data;
  throw new Refusal("That is not a deck in Archidekt's JSON. Export the list as text, and import that.");
}

function lineOf({ quantity, categories: first, card }: z.infer<typeof entry>, outside: ReadonlySet<string>): string {
  const { oracleCard, edition, collectorNumber } = card;
  const number = /^\d{1,5}$/.test(collectorNumber ?? '') && collectorNumber;
  const parts = [
    `${quantity}x ${oracleCard.name.replace(/\s+/g, ' ')}`,
    oracleCard.layout?.endsWith('token') && 'token',
    edition && `(${edition.editioncode})`,
    edition && number,
    first && `[${first}${outside.has(first) ? '{noDeck}' : ''}]`,
  ];
  return parts.filter(Boolean).join(' ');
}

/** Archidekt's JSON as its own text export, a card a line. */
export function archidektAsText(json: string): string {
  const document = jsonOf(json);
  const { categories, cards } = understood(deck, document);
  refuseIfTooLong(cards.length);
  const outside = new Set<string>();
  for (const each of categories ?? []) {
    const { name, includedInDeck } = understood(category, each);
    if (includedInDeck === false) outside.add(name);
  }
  const lines: string[] = [];
  for (const each of cards) {
    lines.push(lineOf(understood(entry, each), outside));
  }
  return lines.join('\n');
}
