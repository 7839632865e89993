import type { Difficulty } from './difficulty.js';
import type { Footing, Matchup } from './ladder.js';

/** How a batch of games against scripted players went. It is the JSON of `horde simulate`, so no field may change. */
export interface Estimate {
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  /** Still going when each player had had `turnCap` turns. */
  readonly unfinished: number;
  /** In all of the games together. */
  readonly hordeTurns: number;
  readonly seconds: number;
  readonly rules: string;
  readonly deck: string;
  readonly players: number;
  readonly difficulty: Difficulty;
  readonly seed: number;
  readonly scripted: true;
  readonly turnCap: number;
  /** The players', from 0 to 1, with its 95% interval. */
  readonly winRate: number;
  readonly interval: readonly [number, number];
  /** In Horde turns. */
  readonly length: { readonly p10: number; readonly median: number; readonly p90: number };
  /** The median attack before blocks, over the games that reached that Horde turn. */
  readonly attackByTurn: readonly { readonly turn: number; readonly games: number; readonly attack: number }[];
  /** Means for one game, of all copies together: life that the players had and lost, and their creatures killed. */
  readonly deadliest: readonly { readonly name: string; readonly damage: number; readonly kills: number }[];
  /** Cards that asked or told the players something that their script has no rule for. */
  readonly defaulted: readonly { readonly name: string; readonly times: number }[];
  /** Cards with text that the bot does not run, and so nobody played. */
  readonly manual: readonly string[];
  readonly ignored: Ignored;
}

/** What the scripted players leave out. */
export interface Ignored {
  /** Kinds of card that the precons have, and they do not play. */
  readonly kinds: readonly string[];
  /** What this deck's cards ask of the players, and they do not heed. */
  readonly deck: readonly { readonly what: string; readonly cards: readonly string[] }[];
}

export interface EstimateRequest extends Matchup {
  /** `normal` unless given. */
  readonly difficulty?: Difficulty;
  readonly footing?: Footing;
  readonly house?: readonly string[];
  readonly life?: number;
  readonly library?: number;
  readonly setupTurns?: number;
}

/** Marks work that no answer waits for, and is asked when its turn comes. */
export type Wanted = () => boolean;
