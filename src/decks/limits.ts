import { LIMITS } from '../model/limits.js';
import { Refusal } from '../model/refusal.js';

export const LARGEST_LIST = 1024 * 1024;

/** Room for a two-faced name with its printing and tags, or a token with its rules text. */
export const LONGEST_NAME = 500;

/** With a rewrite, which has room for the wordiest card's text. */
export const LONGEST_LINE = 2000;

/** A table's row also has columns that are not read, such as prices and rules text. In bytes. */
export const LONGEST_ROW = 16 * 1024;

/** Room for a full deck with comments between its cards, and a maybeboard. */
export const MOST_LINES = 20_000;

export function refuseIfTooLong(lines: number): void {
  if (lines > MOST_LINES)
    throw new Refusal(`That list has over ${MOST_LINES} lines. Take out those that are not the deck's cards.`);
}

export function refuseIfTooLarge(bytes: number): void {
  if (bytes > LARGEST_LIST)
    throw new Refusal('That is over 1 MiB, which is too large for a deck list. Send a shorter one.');
}

export function refuseIfLargeRules(bytes: number): void {
  if (bytes > 64 * 1024) throw new Refusal('That file is over 64 KiB, which is too large for a rule set.');
}

export function refuseIfTooMany(cards: number): void {
  if (cards > LIMITS.deckCards)
    throw new Refusal(`That list has over ${LIMITS.deckCards} cards, which is the most for a deck. Shorten it.`);
}

/** Partners. */
export const MOST_COMMANDERS = 2;
