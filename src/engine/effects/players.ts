import { AIM_WORDS } from '../../model/aim.js';
import type { Effect, PlayerEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { Who } from '../../model/selector.js';
import type { Permanent } from '../../model/state.js';
import { ask, askNumber } from '../ask.js';
import { choose } from '../choose.js';
import type { Game } from '../game.js';
import { scopeOf } from '../layers.js';
import { amountOf, membersOf } from '../matching.js';
import { unshielded } from '../permanents.js';
import { moveCards, propose } from '../propose.js';
import { sample } from '../random.js';
import { inForce, livingSeats } from '../seats.js';
import { topOfLibrary } from '../zones.js';
import { gainForLifelink, sourceHas, warnOfDamage } from './source.js';
import { damageWalker, doubtWalkers } from './walkers.js';

/** A life total that an effect hits, and how many times. */
interface Victim {
  readonly seat?: number;
  readonly times: number;
}

function hitsHorde(game: Game, who: Who): boolean {
  return who === 'you' || who === 'each-player' || (who === 'active' && game.state.turn.side === 'horde');
}

function askSeat(game: Game, { self }: Context, living: readonly number[]): number | undefined {
  const choices = living.map((seat) => `seat ${seat + 1}`);
  const [first, second] = choices;
  if (first === undefined || second === undefined) return living[0];
  const text = `${game.defOf(self).name}: whose card or spell was that?`;
  return living[choices.indexOf(ask(game, { text, choices, default: first, source: self.def }))];
}

/** It may ask. */
function victimsOf(game: Game, context: Context, who: Who): Victim[] {
  const { turn, party } = game.state;
  if (who === 'you' || (who === 'active' && turn.side === 'horde')) return [];
  if (game.rules.life.shared) {
    const once =
      who === 'target-opponent' ||
      who === 'defender' ||
      who === 'that-player' ||
      game.rules.parts.some((part) => part.drainsOnce);
    return [{ times: once ? 1 : party }];
  }
  const living = livingSeats(game);
  const named = who === 'active' ? turn.seat : who === 'defender' ? turn.defender : undefined;
  if (who === 'each-opponent' || who === 'each-player') return living.map((seat) => ({ seat, times: 1 }));
  if (named === undefined)
    context.seat ??= who === 'that-player' ? askSeat(game, context, living) : sample(game, living, 1)[0];
  return living.filter((seat) => seat === (named ?? context.seat)).map((seat) => ({ seat, times: 1 }));
}

export function instruct(game: Game, { self }: Context, effect: Effect, seat?: number): void {
  game.emit({ type: 'instruction', source: self.def, effect, aim: game.rules.choices.aim, seat, times: 1 });
}

export function askHowMany(game: Game, { self }: Context, what: string): number {
  const { party } = game.state;
  const choices = Array.from({ length: party + 1 }, (_, count) => count);
  return askNumber(game, `${game.defOf(self).name}: how many ${what}?`, choices, party, self.def);
}

/** Returns how much life was lost or gained in all. */
function changeTotals(game: Game, context: Context, effect: PlayerEffect, amount: number): number {
  const damage = effect.do === 'damage-player';
  const poison = effect.do === 'poison' || (damage && sourceHas(game, context, 'infect'));
  const signed = poison || effect.do === 'gain-life' ? amount : -amount;
  let total = 0;
  for (const { seat, times } of victimsOf(game, context, effect.who)) {
    if (!inForce(game, 'life-locked', seat)) total += amount * times;
    propose(game, {
      kind: poison ? 'poison' : 'life',
      seat,
      change: signed * times,
      cause: 'effect',
      damage,
      source: context.self.def,
    });
  }
  if (hitsHorde(game, effect.who) && !poison) {
    total += amount;
    propose(game, { kind: 'horde-life', change: signed });
  }
  if (damage) gainForLifelink(game, context, total);
  return total;
}

function onHordeCards(game: Game, context: Context, effect: PlayerEffect, count: number): Permanent[] {
  const source = context.self.def;
  if (effect.do === 'edict') {
    const able = unshielded(game, membersOf(scopeOf(game, context), { side: 'you', filter: effect.filter }));
    const cards = choose(game, able, count, 'sacrifice');
    return moveCards(game, cards, { from: 'battlefield', to: 'graveyard', cause: 'sacrifice', by: 'horde', source });
  }
  if (effect.do === 'exile-top') {
    return moveCards(game, topOfLibrary(game, count), {
      from: 'library',
      to: 'exile',
      cause: 'exile',
      by: 'horde',
      source,
    });
  }
  if (effect.do !== 'draw' && effect.do !== 'mill' && effect.do !== 'discard') return [];
  return propose(game, { kind: effect.do, count, by: 'horde', source });
}

export function runPlayerEffect(game: Game, context: Context, effect: PlayerEffect): void {
  const amount = Math.max(0, amountOf(scopeOf(game, context), effect.amount));
  if (amount === 0) {
    context.result = 0;
  } else if (['lose-life', 'gain-life', 'damage-player', 'poison'].includes(effect.do)) {
    context.result = changeTotals(game, context, effect, amount);
  } else {
    const victims = victimsOf(game, context, effect.who);
    const counted = 'counted' in effect && effect.counted === true && victims.length > 0;
    const theirs = counted
      ? askHowMany(game, context, effect.do === 'edict' ? 'did you sacrifice in all' : 'cards did you discard in all')
      : 0;
    const ours = hitsHorde(game, effect.who) ? onHordeCards(game, context, effect, amount).length : 0;
    const [victim, ...others] = victims;
    if (victim) instruct(game, context, { ...effect, amount }, others.length === 0 ? victim.seat : undefined);
    if (victim && effect.do === 'edict') doubtWalkers(game, effect.filter);
    context.result = ours + theirs;
  }
}

/**
 * A shared total is each teammate's life, so each loses half of the whole, all at once. In a shared turn the ability
 * triggers for each of them instead, and each halves what the last one left.
 */
export function halveLife(game: Game, context: Context, { who, round }: Extract<Effect, { do: 'halve-life' }>): void {
  const half = (total: number): number => Math.max(0, (round === 'up' ? Math.ceil : Math.floor)(total / 2));
  for (const { seat, times } of victimsOf(game, context, who)) {
    const before = game.state.life[seat ?? 0] ?? 0;
    let left = before;
    for (let each = 0; each < times; each++) left -= half(who === 'active' ? left : before);
    propose(game, { kind: 'life', seat, change: left - before, cause: 'effect', source: context.self.def });
  }
  if (hitsHorde(game, who)) propose(game, { kind: 'horde-life', change: -half(game.rules.damage.total(game)) });
}

/** Returns false when the target was gone, so that nothing else on the spell happens. */
export function damageAnyTarget(game: Game, context: Context, amount: number): boolean {
  const { self } = context;
  const { aim } = game.rules.choices;
  const { walkers } = game.state;
  const gone = 'target removed';
  const answer = ask(game, {
    text: `${game.defOf(self).name} deals ${amount} to a creature, planeswalker or player of yours (${AIM_WORDS[aim]}). Which?`,
    choices: [...new Set(['player', 'creature', ...walkers.map(({ name }) => name), ...(context.spell ? [gone] : [])])],
    default: aim === 'best' ? 'creature' : 'player',
    source: self.def,
  });
  if (answer === gone) return false;
  if (answer === 'player') {
    runPlayerEffect(game, context, { do: 'damage-player', who: 'target-opponent', amount });
    return true;
  }
  const walker = walkers.find(({ name }) => name === answer);
  if (walker) damageWalker(game, walker, amount);
  else
    instruct(game, context, {
      do: 'damage',
      amount,
      what: { pick: 'target', group: { side: 'opponents', filter: { is: 'type', type: 'creature' } } },
    });
  if (!walker) warnOfDamage(game, context);
  gainForLifelink(game, context, amount);
  context.result = amount;
  return true;
}
