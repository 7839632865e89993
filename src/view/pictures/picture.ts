/* What a picture shows, as plain JSON in plain text. All of it is also in its screen's text, or one press away. */

export interface Tile {
  readonly name: string;
  readonly count: number;
  /** `3/3`, or nothing for what is no creature. */
  readonly size?: string;
  readonly stance: 'attacking' | 'tapped' | 'untapped';
  /** Its keywords, then whatever has happened to it. */
  readonly notes: readonly string[];
}

export interface BoardPicture {
  readonly kind: 'board';
  readonly tiles: readonly Tile[];
}

export interface Chart {
  readonly title: string;
  readonly kind: 'life' | 'library' | 'attack' | 'counter';
  /** One a seat where life is not shared, else one. A seat has no value until it joins. */
  readonly lines: readonly { readonly name?: string; readonly values: readonly (number | null)[] }[];
}

export interface RecapPicture {
  readonly kind: 'recap';
  readonly outcome: 'won' | 'lost' | 'ended';
  readonly title: string;
  readonly subtitle: string;
  /** The name of each place along a chart. */
  readonly turns: readonly string[];
  readonly charts: readonly Chart[];
  /** The most first. */
  readonly damage: readonly { readonly name: string; readonly amount: number }[];
}

export type Picture = BoardPicture | RecapPicture;
