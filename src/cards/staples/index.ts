/** By the name of a card or of one of its faces: all of its text, for a player, in words that the compiler reads. */
export const STAPLES: ReadonlyMap<string, string> = new Map();
