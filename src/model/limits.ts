/** Each is well above real play, and keeps one move quick. */
export const LIMITS = {
  /** Any number in a report. */
  amount: 1_000_000_000,
  permanents: 5_000,
  deckCards: 2_000,
  /** A name or a reminder that a user types. */
  name: 100,
  walkers: 20,
  tableEffects: 100,
  /** The players' own permanents that the bot tracks. */
  yourPermanents: 200,
  /** Kinds of token and described creature in one game. */
  extraCards: 500,
  /** Kinds of card of the players' own in one game. */
  yourCards: 1_000,
  /** Creatures described in one answer. */
  described: 100,
  /** Spells or triggers in one report. */
  reported: 1_000,
  extraTurns: 100,
} as const;

/** Doubling would otherwise reach Infinity, which JSON cannot save. Adding 0 turns -0 into 0. */
export function bounded(value: number): number {
  return Math.max(-LIMITS.amount, Math.min(LIMITS.amount, value)) + 0;
}
