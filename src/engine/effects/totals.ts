import type { EffectOf } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { isHarmful } from '../../model/harm.js';
import { lifeOf } from '../board/seats.js';
import { perform, propose } from '../changes/propose.js';
import type { Game } from '../game.js';
import { damageSource, doing, numberOf, runsOf, setResult } from './context.js';
import { deal } from './dealing.js';
import { victimsOf } from './victims.js';

/** Its result is how much was lost, gained or dealt in all. */
export function changeTotals(
  game: Game,
  context: Context,
  effect: EffectOf<'lose-life' | 'gain-life' | 'damage-player' | 'poison'>,
): void {
  const amount = numberOf(game, context, effect.amount);
  const victims = amount > 0 ? victimsOf(game, context, effect.who, isHarmful(effect)) : [];
  const { source } = doing(context);
  const runs = runsOf(context);
  if (effect.do === 'damage-player') {
    const from = damageSource(game, context, effect);
    const blows = victims.map(({ who, times }) => ({ from, to: who, amount, players: times }));
    setResult(context, deal(game, context, { kind: 'damage', blows, times: runs, source }));
    return;
  }
  const kind = effect.do === 'poison' ? 'poison' : 'life';
  const change = effect.do === 'lose-life' ? -amount : amount;
  let total = 0;
  for (const { who, times } of victims)
    total += perform(game, { kind, who, change, cause: 'effect', times: times * runs, players: times, source }).amount;
  setResult(context, Math.floor(total / runs));
}

/**
 * A shared total is each teammate's life, so each loses half of the whole, all at once. In a shared turn the ability
 * triggers for each of them instead, and each halves what the last one left.
 */
export function halveLife(game: Game, context: Context, effect: EffectOf<'halve-life'>): void {
  const half = (total: number): number => Math.max(0, (effect.round === 'up' ? Math.ceil : Math.floor)(total / 2));
  let lost = 0;
  for (const { who, times } of victimsOf(game, context, effect.who, true)) {
    const before = lifeOf(game, who);
    let left = before;
    for (let each = 0; each < times; each++) left -= half(effect.who === 'active' ? left : before);
    lost += perform(game, {
      kind: 'life',
      who,
      change: left - before,
      cause: 'effect',
      source: doing(context).source,
    }).amount;
  }
  setResult(context, lost);
}

/** The difference is gained or lost (CR 119.5), once for a total that is shared. */
export function setLife(game: Game, context: Context, effect: EffectOf<'set-life'>): void {
  const total = numberOf(game, context, effect.amount);
  for (const { who } of victimsOf(game, context, effect.who, isHarmful(effect))) {
    const change = total - lifeOf(game, who);
    if (change !== 0) propose(game, { kind: 'life', who, change, cause: 'effect', source: doing(context).source });
  }
}
