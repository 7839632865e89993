import { z } from 'zod';
import { describe } from '../decks/description.js';
import { parseList } from '../decks/formats/index.js';
import type { Row } from '../decks/rows.js';
import type { CardSource } from '../decks/source.js';
import { withSingulars } from '../decks/spelling.js';
import { Refusal } from '../model/refusal.js';
import {
  nameKey,
  printedOf,
  type Catalogue,
  type CatalogueCard,
  type Printing,
  type Scryfall,
} from '../scryfall/index.js';
import { catalogueCard } from '../store/catalogue-card.js';

/** What Scryfall said of the tokens that a list names by set. `failure` is why it said nothing. */
export const printings = z.object({ tokens: z.array(catalogueCard), failure: z.string().optional() });
export type Printings = z.infer<typeof printings>;

/** One request's worth, and far more kinds of token than any deck has. */
const MOST_PRINTINGS = 75;
const PATIENCE_MS = 20_000;

/** People give the set that a token came in, as in `Zombie (ISD)`, as often as the token's own. */
function setsOf({ set = '' }: Row): string[] {
  const code = set.toLowerCase();
  return code === '' ? [] : code.length === 3 ? [code, `t${code}`] : [code];
}

function isPrinting(row: Row, token: CatalogueCard): boolean {
  return setsOf(row).includes(token.set ?? '') && (row.number === undefined || row.number === token.number);
}

/** Nothing when there is no catalogue yet. */
export function sourceOf(
  catalogue: Catalogue | undefined,
  asked: readonly CatalogueCard[] = [],
): CardSource | undefined {
  if (!catalogue?.info()) return undefined;
  return {
    card(name) {
      const card = catalogue.card(name);
      return card && printedOf(card);
    },
    tokens: (name) => catalogue.tokens(name).map(printedOf),
    tokensMadeBy(name) {
      const card = catalogue.card(name);
      return card ? catalogue.tokensMadeBy(card).map(printedOf) : [];
    },
    printing(row, name) {
      if (row.id === undefined && row.set === undefined) return undefined;
      const named = [...asked.filter((token) => nameKey(token.name) === nameKey(name)), ...catalogue.tokens(name)];
      const token =
        named.find(({ id }) => id !== undefined && id === row.id) ?? named.find((each) => isPrinting(row, each));
      return token && printedOf(token);
    },
    closeTo: (name) => catalogue.closeTo(name).map((match) => match.name),
  };
}

function wantedBy(row: Row, catalogue: Catalogue): Printing[] {
  if (row.token !== 'marked' && catalogue.card(row.name)) return [];
  const { title, name: bare } = describe(row.name);
  const name = [title, bare].flatMap(withSingulars).find((each) => catalogue.tokens(each).length > 0);
  if (name === undefined) return [];
  const { id, number } = row;
  const bySet = setsOf(row).map((set) => (number === undefined ? { set, name } : { set, number, name }));
  return id === undefined ? bySet : [{ id, name }, ...bySet];
}

/** Only tokens are asked about: every printing of a card plays alike. Scryfall's failure is no reason to refuse a list. */
export async function askPrintings(list: string, catalogue?: Catalogue, scryfall?: Scryfall): Promise<Printings> {
  if (!scryfall || !catalogue?.info()) return { tokens: [] };
  const rows = parseList(list).rows.filter(({ id, set }) => (id ?? set) !== undefined);
  const wanted = rows.flatMap((row) => wantedBy(row, catalogue)).slice(0, MOST_PRINTINGS);
  try {
    const found = await scryfall.collection(wanted, AbortSignal.timeout(PATIENCE_MS));
    return { tokens: found.flatMap((card) => (card?.token ? card : [])) };
  } catch (error) {
    if (error instanceof Refusal) return { tokens: [], failure: error.message };
    if (error instanceof Error && error.name === 'AbortError')
      return { tokens: [], failure: 'Scryfall took too long.' };
    throw error;
  }
}
