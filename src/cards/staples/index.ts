/** By the name of a card or of one of its faces: all of its text, for a player, in words that the compiler reads. */
export const STAPLES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    'Elixir of Immortality':
      "{2}, {T}: You gain 5 life. Shuffle this artifact into its owner's library. Shuffle your graveyard into your library.",
  }),
);
