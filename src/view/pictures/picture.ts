import type { Color } from '../../model/card.js';

/* What a picture shows, as plain JSON in plain text. All of it is also in its screen's text, or one press away. */

/** What a drawn frame says, where `image` is absent or cannot be had. */
export interface Face {
  readonly name: string;
  readonly cost: string;
  readonly colors: readonly Color[];
  readonly type: string;
  readonly text: readonly string[];
  readonly size?: string;
  /** The address that Scryfall's data gives. */
  readonly image?: string;
}

/** A whole card, with all the rest written under it. */
export interface Tile {
  readonly face: Face;
  readonly count: number;
  readonly short?: string;
  /** As it is now, on the battlefield. */
  readonly size?: string;
  readonly stance?: 'attacking' | 'tapped';
  readonly notes: readonly string[];
}

/** `more` cards were left out. */
export interface Band {
  readonly title?: string;
  readonly tiles: readonly Tile[];
  readonly more: number;
}

export interface CardsPicture {
  readonly kind: 'cards';
  /** The most in a row. With a heading it is always that wide. */
  readonly columns: number;
  readonly heading?: { readonly title: string; readonly totals: string };
  readonly bands: readonly Band[];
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

export type Picture = CardsPicture | RecapPicture;
