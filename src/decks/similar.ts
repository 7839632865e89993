import type { CardDef } from '../model/card.js';
import { manaValue } from '../model/mana.js';
import { factsOf, frontOf, type PrintedCard } from '../oracle/index.js';

/** What two cards are compared by. */
export interface Likeness extends Pick<
  CardDef,
  'name' | 'types' | 'subtypes' | 'colors' | 'legendary' | 'power' | 'toughness'
> {
  readonly value: number;
  readonly words: ReadonlySet<string>;
}

export function likenessOf(card: Omit<CardDef, 'keywords' | 'abilities'>, text: string): Likeness {
  const words = new Set(
    text
      .toLowerCase()
      .replace(/\(.*?\)/g, '')
      .match(/[a-z]{4,}/g),
  );
  return { ...card, value: manaValue(card.cost), words };
}

export function likenesses(cards: Iterable<PrintedCard>): Likeness[] {
  return Array.from(cards, (printed) => {
    const face = frontOf(printed);
    return likenessOf({ ...factsOf(face), name: printed.name }, face.oracle_text ?? '');
  });
}

/** From 0 to 1. Two empty sets are alike. */
function overlap<T>(one: ReadonlySet<T> | readonly T[], other: ReadonlySet<T> | readonly T[]): number {
  const [few, many] = [[...one], other instanceof Set ? other : new Set(other)];
  const shared = few.filter((each) => many.has(each)).length;
  return few.length + many.size === 0 ? 1 : shared / (few.length + many.size - shared);
}

/** The kind of card counts most, then creature type, above all the deck's own, and then colour, cost, size and wording. */
function score(card: Likeness, other: Likeness, tribe: string | undefined): number {
  const gap = (one = 0, two = 0): number => Math.abs(one - two);
  const ofTribe = tribe !== undefined && card.subtypes.includes(tribe) && other.subtypes.includes(tribe);
  return (
    8 * overlap(card.types, other.types) +
    (ofTribe ? 6 : 0) +
    (card.subtypes.some((subtype) => other.subtypes.includes(subtype)) ? 3 : 0) +
    3 * overlap(card.subtypes, other.subtypes) +
    4 * overlap(card.colors, other.colors) +
    8 * overlap(card.words, other.words) +
    Number(card.legendary === other.legendary) -
    0.6 * gap(card.value, other.value) -
    0.4 * (gap(card.power, other.power) + gap(card.toughness, other.toughness))
  );
}

/** The names of the most alike first. A creature gives way only to a creature, and nothing to a land. */
export function mostAlike(card: Likeness, among: readonly Likeness[], tribe?: string): string[] {
  const scored: (readonly [string, number])[] = [];
  for (const other of among) {
    const fits = other.types.includes('creature') === card.types.includes('creature') && !other.types.includes('land');
    if (fits && other.types.length > 0 && other.name !== card.name)
      scored.push([other.name, score(card, other, tribe)]);
  }
  return scored.sort(([, a], [, b]) => b - a).map(([name]) => name);
}
