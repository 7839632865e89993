import { setsOf, type Row } from '../../decks/rows.js';
import type { CardSource } from '../../decks/source.js';
import { nameKey, printedOf, type Catalogue, type CatalogueCard } from '../../scryfall/index.js';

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
    isWorded: (name) => catalogue.isWorded(name),
    *everyCard() {
      for (const card of catalogue.eachCard()) if (!card.novelty) yield printedOf(card);
    },
    closeTo: (name) => catalogue.closeTo(name).map((match) => match.name),
  };
}
