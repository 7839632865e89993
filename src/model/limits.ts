/** Each is well above real play, and keeps one move quick. */
export const LIMITS = {
  /** Any number in a report. */
  amount: 1_000_000_000,
  permanents: 5_000,
  deckCards: 2_000,
  /** A name or a reminder that a user types. */
  name: 100,
  walkers: 20,
  tableEffects: 20,
  /** Kinds of token and described creature in one game. */
  extraCards: 500,
} as const;
