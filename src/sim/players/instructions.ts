import { MINUS_ONE, PLUS_ONE, type Effect, type ObjectEffect, type PlayerEffect } from '../../model/effect.js';
import type { GameEvent } from '../../model/event.js';
import type { Amount } from '../../model/selector.js';
import { creaturesOfAll, playersAt, type Match } from '../match.js';
import { creatureFrom, discard, draw, lose, mill, summon, toughnessOf, type Creature, type Player } from './player.js';
import { aimed, fits, targetsOf, type Target } from './targets.js';

type Instruction = Extract<GameEvent, { type: 'instruction' }>;

/** An instruction's amounts are numbers already. */
function numberOf(amount: Amount = 0): number {
  return typeof amount === 'number' ? amount : 0;
}

function remove(target: Target, to: Parameters<typeof lose>[1]): void {
  if ('card' in target) lose(target, to);
  else target.owner[target.holding]--;
}

/** Returns false for an effect that the model has no rule for. */
function alter(creature: Creature, effect: ObjectEffect): boolean {
  if (effect.do === 'damage') {
    creature.wounded += numberOf(effect.amount);
  } else if (effect.do === 'modify' && !effect.base && !effect.blank) {
    creature.weakened -= numberOf(effect.power);
    creature.wounded -= numberOf(effect.toughness);
    creature.tapped ||= effect.grant?.includes("can't block") === true;
  } else if (effect.do === 'counters' && (effect.counter === MINUS_ONE || effect.counter === PLUS_ONE)) {
    const change = numberOf(effect.count) * (effect.counter === PLUS_ONE ? 1 : -1);
    creature.power += change;
    creature.toughness += change;
  } else if (effect.do === 'tap' || effect.do === 'freeze' || effect.do === 'untap') {
    creature.tapped = effect.do !== 'untap';
  } else {
    return false;
  }
  if (toughnessOf(creature) <= 0) lose(creature);
  return true;
}

function swapDead(player: Player): void {
  const dead = player.dead.splice(0);
  for (const creature of player.creatures) lose(creature);
  for (const card of dead) summon(player, card);
}

function onObjects(match: Match, players: readonly Player[], effect: ObjectEffect, { aim }: Instruction): boolean {
  const { what } = effect;
  // A stolen creature left the model when the players described it.
  if (effect.do === 'control') return true;
  if (!('group' in what) || what.group.whose) return false;
  if (what.group.zone === 'graveyard') {
    if (what.pick !== 'each') return false;
    for (const player of players) {
      const hit = player.dead.filter((card) => fits(what.group.filter, creatureFrom(player, card)));
      player.dead = player.dead.filter((card) => !hit.includes(card));
      if (effect.do === 'reanimate') for (const card of hit) summon(player, card);
      if (effect.do === 'bounce') player.hand.push(...hit);
    }
    return true;
  }
  const all = targetsOf(players, what.group.filter);
  const targets =
    what.pick === 'each' ? all : aimed(all, typeof what.count === 'number' ? what.count : 1, aim, match.dice);
  let known = true;
  for (const target of targets) {
    if (effect.do === 'destroy' || effect.do === 'sacrifice') remove(target, 'graveyard');
    else if (effect.do === 'exile' || effect.do === 'tuck') remove(target, 'gone');
    else if (effect.do === 'bounce') remove(target, 'hand');
    else if ('card' in target) known &&= alter(target, effect);
  }
  return known;
}

/** Whether it is a number of cards, with nothing more said about which or where to. */
function isPlain(effect: Effect): effect is PlayerEffect {
  if (effect.do === 'discard') return !effect.random && !effect.chosen;
  if (effect.do === 'edict') return !effect.to && !effect.rank;
  return effect.do === 'draw' || effect.do === 'mill' || effect.do === 'exile-top';
}

function obeyOnce(match: Match, instruction: Instruction): boolean {
  const { effect, seat } = instruction;
  const { dice } = match;
  const players = playersAt(match, seat);
  if ('what' in effect) return onObjects(match, players, effect, instruction);
  if (effect.do === 'swap-dead') {
    players.forEach(swapDead);
    return true;
  }
  if (!isPlain(effect)) return false;
  const count = numberOf(effect.amount);
  const one = effect.who === 'target-opponent' || effect.who === 'defender';
  for (const player of one ? players.splice(dice(Math.max(1, players.length)), 1) : players) {
    if (effect.do === 'discard') discard(player, count, dice);
    else if (effect.do === 'draw') draw(player, count, dice);
    else if (effect.do === 'edict') {
      const sacrificed = aimed(targetsOf([player], effect.filter), count, 'your-choice', dice);
      for (const target of sacrificed) remove(target, 'graveyard');
    } else mill(player, count, dice);
  }
  return true;
}

/** Does to the model's cards what the Horde says. What it has no rule for does nothing, and is counted. */
export function obey(match: Match, instruction: Instruction): void {
  const { name } = match.game.def(instruction.source);
  const before = creaturesOfAll(match.players);
  let known = true;
  for (let left = instruction.times; left > 0 && known; left--) known = obeyOnce(match, instruction);
  if (!known) match.ledger.defaulted(name);
  const kills = before.filter((creature) => !creature.owner.creatures.includes(creature)).length;
  if (kills > 0) match.ledger.blame(name, 0, kills);
}
