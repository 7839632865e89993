import type { CardSource } from '../../decks/source.js';
import { nameKey, printedOf, type Catalogue } from '../../scryfall/index.js';
import { printingIn, type Printings } from './printings.js';

/** Nothing when there is no catalogue yet. */
export function sourceOf(
  catalogue: Catalogue | undefined,
  { tokens: asked, cards = [] }: Printings = { tokens: [] },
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
      const token = printingIn(row, named);
      return token && printedOf(token);
    },
    rarity(row, name) {
      const usual = catalogue.card(name);
      return usual && printingIn(row, [...cards.filter((card) => card.name === usual.name), usual])?.rarity;
    },
    isWorded: (name) => catalogue.isWorded(name),
    *everyCard() {
      for (const card of catalogue.eachCard()) if (!card.novelty) yield printedOf(card);
    },
    closeTo: (name) => catalogue.closeTo(name).map((match) => match.name),
  };
}
