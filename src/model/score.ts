/** How a server's games of one kind have ended. */
export interface Score {
  readonly rules: string;
  readonly deck: string;
  readonly difficulty: string;
  readonly won: number;
  readonly lost: number;
  /** Begun, then stopped with no result. */
  readonly ended: number;
}
