export const DIFFICULTIES = ['easy', 'normal', 'hard', 'brutal'] as const;

/** `normal` is the rules as written. */
export type Difficulty = (typeof DIFFICULTIES)[number];
