import { z } from 'zod';
import { describe } from '../../decks/description.js';
import { setsOf, type Row } from '../../decks/rows.js';
import { withSingulars } from '../../decks/spelling.js';
import { inTurns, type Steps } from '../../decks/steps.js';
import { Refusal } from '../../model/refusal.js';
import type { Catalogue, Printing, Scryfall } from '../../scryfall/index.js';
import { catalogueCard } from '../../store/catalogue/card.js';

/** What Scryfall said of the tokens that a list names by set. `failure` is why it said nothing. */
export const printings = z.object({ tokens: z.array(catalogueCard), failure: z.string().optional() });
export type Printings = z.infer<typeof printings>;

/** One request's worth, and far more kinds of token than any deck has. */
const MOST_PRINTINGS = 75;
const PATIENCE_MS = 20_000;

function wantedBy(row: Row, catalogue: Catalogue): Printing[] {
  const { id, number } = row;
  if ((id ?? row.set) === undefined || (row.token !== 'marked' && catalogue.card(row.name))) return [];
  const { title, name: bare } = describe(row.name);
  const name = [title, bare].flatMap(withSingulars).find((each) => catalogue.tokens(each).length > 0);
  if (name === undefined) return [];
  const bySet = setsOf(row).map((set) => (number === undefined ? { set, name } : { set, number, name }));
  return id === undefined ? bySet : [{ id, name }, ...bySet];
}

/** Each once, since some lists give every copy a line of its own. */
function* wantedIn(rows: readonly Row[], catalogue: Catalogue): Steps<Printing[]> {
  const wanted = new Map<string, Printing>();
  for (const row of rows) {
    if (wanted.size >= MOST_PRINTINGS) break;
    for (const printing of wantedBy(row, catalogue)) wanted.set(JSON.stringify(printing), printing);
    yield;
  }
  return [...wanted.values()].slice(0, MOST_PRINTINGS);
}

/** Only tokens are asked about: every printing of a card plays alike. Scryfall's failure is no reason to refuse a list. */
export async function printingsOf(
  rows: readonly Row[],
  catalogue?: Catalogue,
  scryfall?: Scryfall,
): Promise<Printings> {
  if (!scryfall || !catalogue?.info()) return { tokens: [] };
  const wanted = await inTurns(wantedIn(rows, catalogue));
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
