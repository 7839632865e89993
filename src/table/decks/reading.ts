import { LRUCache } from 'lru-cache';
import type { LineEdit } from '../../decks/edits.js';
import { parseList } from '../../decks/formats/index.js';
import { readList, type ReadList } from '../../decks/list.js';
import { readPlayersList } from '../../decks/players-list.js';
import type { Parsed } from '../../decks/rows.js';
import { Shelf } from '../../decks/shelf.js';
import type { Catalogue, Scryfall } from '../../scryfall/index.js';
import { printingsOf, printingsWanted, type Printings } from './printings.js';
import { sourceOf } from './source.js';

/* Each press in a review reads its list again, so the slow parts are remembered. */

export const DECK_SIDES = ['horde', 'players'] as const;
export type DeckSide = (typeof DECK_SIDES)[number];

/** All that decides how a list is read. */
export interface Reading {
  readonly list: string;
  readonly printings: Printings;
  readonly edits: readonly LineEdit[];
  readonly withExtras?: boolean;
  /** The Horde's unless given. */
  readonly side?: DeckSide;
}

interface Remembered {
  readonly parsed: Parsed;
  /** `stock` tells apart the catalogues and printings that a shelf may be filled from. */
  stocked?: { readonly catalogue?: Catalogue; readonly stock: string; readonly shelf: Shelf };
}

/** Rough sizes, which leave room for the largest list or fifty usual ones. */
const BYTES = { all: 8_000_000, character: 2, row: 2000, skipped: 100 };

const remembered = new LRUCache<string, Remembered>({
  maxSize: BYTES.all,
  // Each edit adds a little to a shelf, which its size does not count.
  ttl: 60 * 60 * 1000,
  ttlAutopurge: true,
  sizeCalculation: ({ parsed: { rows, problems, skipped } }, list) =>
    list.length * BYTES.character + (rows.length + problems.length + 1) * BYTES.row + skipped.length * BYTES.skipped,
});

function recall(list: string): Remembered {
  const known = remembered.get(list);
  if (known) return known;
  const fresh = { parsed: parseList(list) };
  remembered.set(list, fresh);
  return fresh;
}

function shelfFor(known: Remembered, catalogue: Catalogue | undefined, printings: Printings): Shelf {
  const asked = [...printings.tokens, ...(printings.cards ?? [])];
  const stock = JSON.stringify([catalogue?.info(), asked.map(({ id, set, number, name }) => [id, set, number, name])]);
  if (known.stocked?.stock !== stock || known.stocked.catalogue !== catalogue)
    known.stocked = { catalogue, stock, shelf: new Shelf(sourceOf(catalogue, printings)) };
  return known.stocked.shelf;
}

export function parsedList(list: string): Parsed {
  return recall(list).parsed;
}

export function shelfOf({ list, printings }: Reading, catalogue: Catalogue | undefined): Shelf {
  return shelfFor(recall(list), catalogue, printings);
}

export function readDraft(draft: Reading, catalogue: Catalogue | undefined): ReadList {
  const known = recall(draft.list);
  const reader = draft.side === 'players' ? readPlayersList : readList;
  const found = reader(known.parsed, shelfFor(known, catalogue, draft.printings), draft);
  const { failure } = draft.printings;
  if (failure === undefined) return found;
  return { ...found, notes: [{ message: `The list's printings could not be checked. ${failure}` }, ...found.notes] };
}

/** For the command line, which reads a list in its own thread. */
export async function askPrintings(
  list: string,
  catalogue?: Catalogue,
  scryfall?: Scryfall,
  side?: DeckSide,
): Promise<Printings> {
  return printingsOf(side === 'players' ? [] : printingsWanted(parsedList(list).rows, catalogue), scryfall);
}
