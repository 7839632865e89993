import type { Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { ChangeOf } from '../changes/change.js';
import { perform } from '../changes/propose.js';
import type { Game } from '../game.js';
import { runsOf } from './context.js';

/* Damage to several kinds of victim is one effect for each, but one event for lifelink (CR 702.15e). */

const DAMAGE: readonly (Effect['do'] | undefined)[] = ['damage', 'damage-player', 'damage-any'];

/** Whether the next effect is more of the same source's damage. */
export function dealsOn(effect: Effect, next: Effect | undefined): boolean {
  if (!next || !DAMAGE.includes(effect.do) || !DAMAGE.includes(next.do)) return false;
  const [one, other] = [effect, next].map((each) => ('dealer' in each ? each.dealer : undefined));
  return one === other;
}

/** Deals an effect's damage, which all has one source. Returns how much that was. */
export function deal(game: Game, context: Context, change: ChangeOf<'damage'>): number {
  const held = context.lifelink;
  const from = change.blows[0]?.from;
  if (!held || !from?.traits.keywords.includes('lifelink')) return perform(game, change).amount;
  const { amount } = perform(game, { ...change, partial: true });
  const source = from.you === 'horde' ? undefined : from.source;
  context.lifelink = { amount: held.amount + amount, who: from.you, source };
  return amount;
}

export function gainHeldLife(game: Game, context: Context): void {
  if (!context.lifelink) return;
  const { amount, who, source } = context.lifelink;
  context.lifelink = undefined;
  if (amount > 0) perform(game, { kind: 'life', who, change: amount, cause: 'effect', times: runsOf(context), source });
}
