import type { Controller } from '../../model/controller.js';
import type { Effect, EffectOf, ObjectEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import type { Zone } from '../../model/state.js';
import type { Game } from '../game.js';
import { HORDE_CHOOSER } from './horde.js';
import { PLAYER_CHOOSER } from './player.js';

/** What an effect could fall on, with the tracked cards split as its controller sees them. */
export interface Choice {
  readonly effect: ObjectEffect;
  readonly zone: Zone;
  readonly own: readonly Permanent[];
  readonly theirs: readonly Permanent[];
  /** A paper card of the players' would do too. */
  readonly paper: boolean;
  readonly count: number;
  /** The effects that follow, where the pick is to be judged by what is done to it. */
  readonly rest?: readonly Effect[];
}

export interface Chosen {
  readonly cards: readonly Permanent[];
  readonly unseen: boolean;
}

export type Mode = EffectOf<'modes'>['modes'][number];

/** Makes the choices that a card leaves to its controller. Any of them may ask. */
export interface Chooser {
  objects(game: Game, context: Context, choice: Choice): Chosen;
  modes(
    game: Game,
    context: Context,
    open: readonly Mode[],
    count: number,
    least?: number,
    repeats?: boolean,
  ): readonly Mode[];
  /** Whether it does what it "may", given the `rest` of the ability. */
  takes(game: Game, context: Context, effect: EffectOf<'may'>, rest: readonly Effect[]): boolean;
  /** Whether it pays to be spared, in which case it returns the effects of paying. */
  spends(game: Game, context: Context, effect: EffectOf<'unless'>): readonly Effect[] | undefined;
}

/** The rule set's policy for the Horde, and questions for a player. */
export function chooserFor(who: Controller): Chooser {
  return who === 'horde' ? HORDE_CHOOSER : PLAYER_CHOOSER;
}
