import { z } from 'zod';
import { Refusal } from '../model/refusal.js';
import type { CatalogueCard } from '../store/catalogue/card.js';
import { nameKey, namesOf } from './names.js';
import { readCardObject } from './objects.js';
import { pacedRequests, type Clock } from './requests.js';

/** One printing. With an id or a number, the name only chooses between the two sides of a token. */
export type Printing =
  | { readonly id: string; readonly name?: string }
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

/** None for a malformed id or set code, which would have the whole request refused. */
function identifierOf(printing: Printing): Record<string, string> | undefined {
  if ('id' in printing) return z.guid().safeParse(printing.id).success ? { id: printing.id.toLowerCase() } : undefined;
  const set = printing.set.toLowerCase();
  if (!/^[a-z\d]{3,6}$/.test(set)) return undefined;
  return printing.number === undefined
    ? { set, name: frontName(printing.name) }
    : { set, collector_number: printing.number };
}

function matchOf(printing: Printing, cards: readonly CatalogueCard[]): CatalogueCard | undefined {
  const key = nameKey(frontName(printing.name ?? ''));
  const named = (card: CatalogueCard): boolean => namesOf(card).some((each) => each.key === key);
  const fits = (card: CatalogueCard): boolean => {
    if ('id' in printing) return card.id === printing.id.toLowerCase();
    if (card.set !== printing.set.toLowerCase()) return false;
    return printing.number === undefined ? named(card) : card.number?.toLowerCase() === printing.number.toLowerCase();
  };
  const found = cards.filter(fits);
  return found.find(named) ?? found[0];
}

/** Share one between all callers, since it does the pacing. */
export function openScryfall(baseUrl: string, clock?: Clock): Scryfall {
  const ask = pacedRequests(baseUrl, clock);
  return {
    async collection(printings, signal) {
      const asked = printings.map(identifierOf).filter((identifier) => identifier !== undefined);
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
