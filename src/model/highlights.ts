import type { Tally } from './event.js';

/** One of the Horde's turns, or with `after` the players' turns that follow it. Turn 0 is the setup. */
export interface When {
  readonly turn: number;
  readonly after: boolean;
}

/** What a player did, with the card if they named one. */
export interface Feat {
  readonly by: string;
  readonly card?: number;
}

/** The moments of a finished game that are worth telling. Cards are definitions. */
export interface Highlights {
  /** The players' damage before the Horde's first turn, and its spells in that turn. */
  readonly opening?: { readonly damage: number; readonly cast: readonly Tally[] };
  /** The most of its creatures that one move took off the battlefield. With no `feat`, blockers did. */
  readonly sweep?: { readonly when: When; readonly count: number; readonly feat?: Feat };
  /** The Horde turn, other than the last, that cost a shared total the most. */
  readonly slide?: { readonly turn: number; readonly from: number; readonly to: number };
  /** The least life that the Horde left a total at, short of killing it. */
  readonly lowest?: { readonly when: When; readonly life: number; readonly seat?: number };
  /** With no `came`, it was still waiting. */
  readonly boss?: { readonly def: number; readonly came?: When; readonly fell?: When };
  readonly lastStand?: { readonly when: When; readonly cards: readonly Tally[] };
  /** The card that cost the players most, and then the worst that is no token, if that one is. */
  readonly hurt: readonly { readonly def: number; readonly life: number; readonly poison: number }[];
  /** Who won it, or the card of the Horde's or the attack that lost it. */
  readonly blow?: Feat | { readonly source: number } | 'attack';
}

/** Where things stood after a Horde turn and the players' turn that followed. Turn 0 is before the Horde's first. */
export interface TurnTotals {
  readonly turn: number;
  readonly life: readonly number[];
  readonly library: number;
  readonly attack?: number;
  /** By label. */
  readonly counters: Readonly<Record<string, number>>;
}
