import type { Rarity } from '../model/card.js';
import type { PrintedCard } from '../oracle/index.js';
import type { Row } from './rows.js';

/** The cards that are not built in. Names may have any case, accents or punctuation. */
export interface CardSource {
  /** Never a token. By its whole name, either face's, or `A/B`. */
  card(name: string): PrintedCard | undefined;
  /** The plainest first. */
  tokens(name: string): readonly PrintedCard[];
  tokensMadeBy(card: string): readonly PrintedCard[];
  /** The very token that a row names by its set or id, where that is known. */
  printing(row: Row, name: string): PrintedCard | undefined;
  /** That of the very card that a row names by its set or id, where that is known. */
  rarity(row: Row, name: string): Rarity | undefined;
  /** Names of cards, faces and tokens within a typo or two, closest first. */
  closeTo(name: string): readonly string[];
  /** Whether each of its words is in some card's name, so that it is less likely a typo than a card that is missing. */
  isWorded(name: string): boolean;
  /** Every card of a real set, but no token. */
  everyCard(): Iterable<PrintedCard>;
}
