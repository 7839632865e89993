import { z } from 'zod';
import { describe } from '../../decks/description.js';
import { setsOf, type Row } from '../../decks/rows.js';
import { withSingulars } from '../../decks/spelling.js';
import { Refusal } from '../../model/refusal.js';
import type { Catalogue, Printing, Scryfall } from '../../scryfall/index.js';
import { catalogueCard, type CatalogueCard } from '../../store/catalogue/card.js';

/** What Scryfall said of the tokens and cards that a list names by set. `failure` is why it said nothing. */
export const printings = z.object({
  tokens: z.array(catalogueCard),
  cards: z.array(catalogueCard.pick({ name: true, id: true, set: true, number: true, rarity: true })).optional(),
  failure: z.string().optional(),
});
export type Printings = z.infer<typeof printings>;

/** A request takes 75. That is far more kinds of token than any deck has, and four requests cover a large list's cards. */
const MOST = { tokens: 75, cards: 300 };
const PATIENCE_MS = 20_000;

type Printed = Pick<CatalogueCard, 'id' | 'set' | 'number'>;

/** The one that the row names by its id, or else by its set. */
export function printingIn<T extends Printed>(row: Row, all: readonly T[]): T | undefined {
  const isInSet = ({ set = '', number }: T): boolean =>
    setsOf(row).includes(set) && (row.number === undefined || row.number.toLowerCase() === number?.toLowerCase());
  return all.find(({ id }) => id !== undefined && id === row.id) ?? all.find(isInSet);
}

/** Printings of a card differ only in rarity, and the catalogue has that of one. */
function cardsWantedBy(row: Row, catalogue: Catalogue): Printing[] {
  const { id, set, number } = row;
  const card = (id ?? set) === undefined || row.token === 'marked' ? undefined : catalogue.card(row.name);
  if (!card || printingIn(row, [card])?.rarity) return [];
  const { name } = card;
  if (id !== undefined) return [{ id, name }];
  return set === undefined ? [] : [number === undefined ? { set, name } : { set, number, name }];
}

function tokensWantedBy(row: Row, catalogue: Catalogue): Printing[] {
  const { id, number } = row;
  if ((id ?? row.set) === undefined || (row.token !== 'marked' && catalogue.card(row.name))) return [];
  const { title, name: bare } = describe(row.name);
  const name = [title, bare].flatMap(withSingulars).find((each) => catalogue.tokens(each).length > 0);
  if (name === undefined) return [];
  const bySet = setsOf(row).map((set) => (number === undefined ? { set, name } : { set, number, name }));
  return id === undefined ? bySet : [{ id, name }, ...bySet];
}

/** Each once, since some lists give every copy a line of its own. */
function wantedIn(rows: readonly Row[], wantedBy: (row: Row) => Printing[], most: number): Printing[] {
  const wanted = new Map<string, Printing>();
  for (const row of rows) {
    if (wanted.size >= most) break;
    for (const printing of wantedBy(row)) wanted.set(JSON.stringify(printing), printing);
  }
  return [...wanted.values()].slice(0, most);
}

export function printingsWanted(rows: readonly Row[], catalogue: Catalogue | undefined): Printing[] {
  if (!catalogue?.info()) return [];
  return [
    ...wantedIn(rows, (row) => tokensWantedBy(row, catalogue), MOST.tokens),
    ...wantedIn(rows, (row) => cardsWantedBy(row, catalogue), MOST.cards),
  ];
}

/** Scryfall's failure is no reason to refuse a list. */
export async function printingsOf(wanted: readonly Printing[], scryfall: Scryfall | undefined): Promise<Printings> {
  if (!scryfall || wanted.length === 0) return { tokens: [] };
  try {
    const found = await scryfall.collection(wanted, AbortSignal.timeout(PATIENCE_MS));
    const cards = found
      .flatMap((card) => (card && !card.token ? card : []))
      .map(({ name, id, set, number, rarity }) => ({ name, id, set, number, rarity }));
    return { tokens: found.flatMap((card) => (card?.token ? card : [])), ...(cards.length > 0 && { cards }) };
  } catch (error) {
    if (error instanceof Refusal) return { tokens: [], failure: error.message };
    if (error instanceof Error && error.name === 'AbortError')
      return { tokens: [], failure: 'Scryfall took too long.' };
    throw error;
  }
}
