import { spendsEnergy } from '../../model/company-deeds.js';
import { companyOf } from '../../model/company.js';
import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import type { Habits } from '../../model/support.js';
import type { Game } from '../game.js';
import { watchersOf } from '../statics/active.js';
import { boundTo } from '../statics/scope.js';

/* The terms in which the Horde weighs an option. */

/**
 * Best first. A `gain` may have any price but a `sweep`, which takes the Horde's permanents with the players'. The rest
 * gain nothing: a `price` is in cards or life, `harm` is to its permanents or a gift to the players, and `ruin` is the
 * sacrifice of the very card that was to gain.
 */
export const WORTHS = ['gain', 'nothing', 'price', 'sweep', 'harm', 'ruin'] as const;

export type Worth = (typeof WORTHS)[number];

export interface Sides {
  readonly own: boolean;
  readonly theirs: boolean;
}

/** What the option has done so far, as its effects are gone through. */
export interface Outlook {
  readonly game: Game;
  readonly context: Context;
  readonly habits: Habits;
  readonly found: Set<Worth>;
  /** Nothing has changed yet, so the table is as the next effect would find it. */
  fresh: boolean;
  /** What "it" has come to mean, with those of its own that it could be, where they are known. */
  it?: Sides & { readonly cards?: readonly Permanent[]; readonly exiled?: boolean };
  /** An effect has named other objects, so "it" is no longer what the context holds. */
  renamed?: boolean;
  /** While "it" is what the Horde gives up to its own edict, those that could be. */
  victims?: readonly Permanent[];
  /** A card may have come to its hand. */
  refilled?: boolean;
  /** What is being weighed happens at a later step. */
  late?: boolean;
  player?: Sides;
}

export const OWN: Sides = { own: true, theirs: false };
export const THEIRS: Sides = { own: false, theirs: true };
export const BOTH: Sides = { own: true, theirs: true };

export function sidesOfIt({ context, it }: Outlook): Sides {
  const { cards, unseen = false } = boundTo(context);
  const theirs = unseen || cards.some(({ controller }) => controller !== undefined);
  return it ?? { own: !theirs || cards.some(({ controller }) => controller === undefined), theirs };
}

export function usesEnergy({ game: { setup, state }, habits }: Outlook): boolean {
  return spendsEnergy(companyOf([...setup.cards, ...state.extraCards], habits));
}

export function usesLife({ game, habits }: Outlook): boolean {
  return habits.hasLife === true || watchersOf(game, 'gains-life').length > 0;
}
