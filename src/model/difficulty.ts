export const DIFFICULTIES = ['easy', 'normal', 'hard', 'brutal'] as const;

/** `normal` is the rules as written. */
export type NamedLevel = (typeof DIFFICULTIES)[number];

export const RUNGS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10'] as const;

/** A step of the ladder, which means the same for any rule set, deck and size of table. */
export type Rung = (typeof RUNGS)[number];

export type Difficulty = NamedLevel | Rung;

export const EVEN_RUNG: Rung = '5';

/** The share of games that scripted players are meant to win. */
export const RUNG_WINS: Readonly<Record<Rung, number>> = {
  1: 0.92,
  2: 0.83,
  3: 0.73,
  4: 0.62,
  5: 0.5,
  6: 0.37,
  7: 0.24,
  8: 0.12,
  9: 0.035,
  10: 0.008,
};

export function isRung(difficulty: string | undefined): difficulty is Rung {
  return RUNGS.some((rung) => rung === difficulty);
}

/** Nothing beyond either end. */
export function rungBeside(rung: Rung, way: 1 | -1): Rung | undefined {
  return RUNGS[RUNGS.indexOf(rung) + way];
}

export function difficultyWords(difficulty: string): string {
  return isRung(difficulty) ? `rung ${difficulty}` : difficulty;
}
