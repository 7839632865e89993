import type { Deck } from './card.js';
import type { RuleSheet } from './rule-sheet.js';

/** What a ladder is measured for. */
export interface Matchup {
  readonly rules: RuleSheet;
  readonly deck: Deck;
  readonly players: number;
}

/** Where the ten rungs of one matchup lie. The numbers all move together, by **notches**, from mild to harsh. */
export interface Ladder {
  /** One for each rung. They rise, but may fall back once, where the boss or the finale comes in. */
  readonly notches: readonly number[];
  /** The lowest rung with a boss. */
  readonly bossFrom: number;
  /** The share of games that scripted players win at each. */
  readonly wins: readonly number[];
  /** The same at `normal`. */
  readonly normal: number;
}

/** Where one game's rung lies. */
export interface Footing {
  readonly notch: number;
  readonly boss: boolean;
  /** Its matchup had not been measured, so the notch is that of this deck. */
  readonly borrowedFrom?: string;
}
