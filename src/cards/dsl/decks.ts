import type { CardDef, DeckEntry } from '../../model/card.js';

export interface BuiltInDeck {
  readonly name: string;
  /** One line for players. */
  readonly summary: string;
  list(players: number): readonly DeckEntry[];
}

/** Reads `[count, name or token]` pairs against the cards that a deck draws on. */
export function listOf(
  cards: readonly CardDef[],
  lines: readonly (readonly [number, string | CardDef])[],
): DeckEntry[] {
  return lines.map(([count, named]) => {
    const card = typeof named === 'string' ? cards.find(({ name }) => name === named) : named;
    if (!card) throw new Error(`A built-in deck lists a card that is not defined: ${JSON.stringify(named)}.`);
    return { card, count };
  });
}
