import { z } from 'zod';
import { Refusal } from '../model/refusal.js';
import type { CatalogueCard } from '../store/catalogue-card.js';
import { nameKey, namesOf } from './names.js';
import { readCardObject } from './objects.js';
import { pacedRequests, type Clock } from './requests.js';

/** One printing. With a number, the name only chooses between the two sides of a token. */
export type Printing =
  | { readonly set: string; readonly number: string; readonly name?: string }
  | { readonly set: string; readonly number?: undefined; readonly name: string };

/** Every failure is a `Refusal`. */
export interface Scryfall {
  /** One answer for each printing, in their order: undefined where Scryfall has no such thing to play. */
  collection(printings: readonly Printing[], signal?: AbortSignal): Promise<(CatalogueCard | undefined)[]>;
  /** The address of today's file of every card. */
  bulkAddress(signal?: AbortSignal): Promise<string>;
}

const MOST_IDENTIFIERS = 75;

const list = z.object({ data: z.array(z.unknown()) });
const bulkData = z.object({ jsonl_download_uri: z.url({ protocol: /^https?$/ }) });

function understood<T>(schema: z.ZodType<T>, json: unknown): T {
  const read = schema.safeParse(json);
  if (read.success) return read.data;
  throw new Refusal(
    "Scryfall's answer has a shape that this release does not know. Check SCRYFALL_API_URL, or update Horde.",
  );
}

function frontName(name: string): string {
  return name.split(/\s*\/\/\s*|\s\/\s/, 1)[0] ?? name;
}

function identifierOf({ set, number, name }: Printing): Record<string, string> {
  return {
    set: set.toLowerCase(),
    ...(number === undefined ? { name: frontName(name) } : { collector_number: number }),
  };
}

function matchOf({ set, number, name }: Printing, cards: readonly CatalogueCard[]): CatalogueCard | undefined {
  const key = nameKey(frontName(name ?? ''));
  const named = (card: CatalogueCard): boolean => namesOf(card).some((each) => each.key === key);
  const ofSet = cards.filter((card) => card.set === set.toLowerCase());
  if (number === undefined) return ofSet.find(named);
  const numbered = ofSet.filter((card) => card.number?.toLowerCase() === number.toLowerCase());
  return numbered.find(named) ?? numbered[0];
}

/** Share one between all callers, since it does the pacing. */
export function openScryfall(baseUrl: string, clock?: Clock): Scryfall {
  const ask = pacedRequests(baseUrl, clock);
  return {
    async collection(printings, signal) {
      // One malformed set code would have the whole request refused.
      const asked = printings.filter(({ set }) => /^[a-z\d]{3,6}$/i.test(set)).map(identifierOf);
      const distinct = [...new Map(asked.map((each) => [JSON.stringify(each), each])).values()];
      const cards: CatalogueCard[] = [];
      for (let from = 0; from < distinct.length; from += MOST_IDENTIFIERS) {
        const body = { identifiers: distinct.slice(from, from + MOST_IDENTIFIERS) };
        const { data } = understood(list, await ask('/cards/collection', { body, signal }));
        cards.push(...data.flatMap((json) => readCardObject(json) ?? []));
      }
      // Misses are left out of the answer, so its order says nothing.
      return printings.map((printing) => matchOf(printing, cards));
    },
    async bulkAddress(signal) {
      return understood(bulkData, await ask('/bulk-data/oracle_cards', { signal })).jsonl_download_uri;
    },
  };
}
