import { dirname, join } from 'node:path';
import type { CatalogueCard } from '../store/catalogue/card.js';
import { readCatalogueFile, type CatalogueReader } from '../store/catalogue/reader.js';
import type { CatalogueInfo } from '../store/catalogue/writer.js';
import { completeKeys, nameKey, nearKeys } from './names.js';

export interface CloseMatch {
  /** Of a card, a face or a token. */
  readonly name: string;
  /** Letters added, dropped or changed. */
  readonly edits: number;
}

/** Every card, from the last sync. Names may have any case, accents or punctuation. With no file, it finds nothing. */
export interface Catalogue extends Pick<CatalogueReader, 'onDamage' | 'check'> {
  /** Of its file, for another thread to open. */
  readonly path: string;
  /** Undefined until a sync has finished. */
  info(): CatalogueInfo | undefined;
  /** Never a token. By its whole name, either face's, or `A/B`. */
  card(name: string): CatalogueCard | undefined;
  /** The plainest first: least text, a fixed size, fewest types. */
  tokens(name: string): CatalogueCard[];
  /** Where Scryfall does not say which of several like-named tokens it is, all of them. */
  tokensMadeBy(card: CatalogueCard): CatalogueCard[];
  /** Names within a typo or two, closest first. */
  closeTo(name: string): CloseMatch[];
  /** Names that start with or hold what was typed, else those that it nearly starts. */
  complete(typed: string, most?: number): string[];
  /** Every card that is not a token. */
  cards(): CatalogueCard[];
  /** The same, read a few at a time. */
  eachCard(): Iterable<CatalogueCard>;
  /** Whether each of its words is in some card's name. */
  isWorded(name: string): boolean;
}

export const NO_CATALOGUE_HELP =
  "There is no card catalogue yet. The bot's host can fetch one with: horde cards sync (in a checkout, npm run cards:sync)";

/** Longer than any card's name, and keeps a pasted paragraph cheap. */
const LONGEST_NAME = 200;
const MOST_CLOSE = 5;

export function cataloguePath(databasePath: string): string {
  return join(dirname(databasePath), 'catalogue.sqlite');
}

function ornament({ faces: [{ text = '', power, typeLine, colors }] }: CatalogueCard): number {
  const unfixed = power !== undefined && !/^[1-9]\d*$/.test(power);
  return text.length * 100 + Number(unfixed) * 50 + typeLine.split(' ').length * 2 + Math.abs(colors.length - 1);
}

/** Nothing is read until it is asked for, and there is nothing to close. */
export function openCatalogue(path: string): Catalogue {
  const file = readCatalogueFile(path);
  let index: { readonly edition?: string; readonly keys: readonly string[] } = { keys: [] };

  function keys(): readonly string[] {
    const edition = file.edition();
    if (edition !== index.edition) index = { edition, keys: file.keys() };
    return index.keys;
  }

  const keyOf = (name: string): string => nameKey(name.slice(0, LONGEST_NAME));
  const tokens = (name: string): CatalogueCard[] =>
    file.named(keyOf(name), true).sort((a, b) => ornament(a) - ornament(b));

  return {
    path,
    info: () => file.info(),
    onDamage: (listener) => file.onDamage(listener),
    check: () => file.check(),
    card(name) {
      const found = file.named(keyOf(name), false);
      // A few cards differ from another by a comma alone.
      return found.find((card) => card.name.toLowerCase() === name.trim().toLowerCase()) ?? found[0];
    },
    tokens,
    tokensMadeBy: (card) =>
      (card.token ? [] : card.related).flatMap(({ id, name, typeLine }) => {
        const named = name.split(' // ').flatMap(tokens);
        // The card names one printing of its token, which is seldom the one that the bulk file holds.
        const fits = [
          named.filter((token) => token.id === id),
          named.filter((token) => token.related.some((maker) => maker.name === card.name)),
          named.filter((token) => typeLine.split(' // ').includes(token.faces[0].typeLine)),
        ];
        return fits.find((found) => found.length > 0) ?? [];
      }),
    closeTo(name) {
      const near = nearKeys(keys(), keyOf(name)).slice(0, MOST_CLOSE);
      const names = file.spellings(near.map(({ key }) => key));
      return near.map(({ key, edits }, place) => ({ name: names[place] ?? key, edits }));
    },
    complete: (typed, most = 25) => file.spellings(completeKeys(keys(), keyOf(typed), most)),
    cards: () => [...file.each()],
    eachCard: () => file.each(),
    isWorded: (name) =>
      keyOf(name)
        .split(' ')
        .every((word) => keys().some((key) => key.includes(word) && key.split(' ').includes(word))),
  };
}
