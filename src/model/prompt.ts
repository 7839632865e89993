export interface Question {
  /** Plain text. It may hold names that users typed. */
  readonly text: string;
  /** One tap each. */
  readonly choices: readonly string[];
  /** What a bare "next" answers. One of `choices`. */
  readonly default: string;
  /** What may be typed instead: a whole number, or creatures such as `Serra Angel 4/4 flying`, one a line. */
  readonly typed?: 'number' | 'creatures';
  /** The definition of the card that asks. */
  readonly source?: number;
}

/** What the game waits for. */
export type Prompt =
  | { readonly kind: 'turn' | 'blocks' | 'over' }
  | { readonly kind: 'spell'; readonly id: number; readonly def: number }
  | { readonly kind: 'question'; readonly question: Question };
