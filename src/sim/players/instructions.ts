import {
  MINUS_ONE,
  PLUS_ONE,
  type EffectOf,
  type ObjectEffect,
  type PlayerEffect,
  type WholeEffect,
} from '../../model/effect.js';
import type { GameEvent } from '../../model/event.js';
import { hasTest } from '../../model/walk.js';
import type { Amount, Who } from '../../model/selector.js';
import type { Dice } from '../dice.js';
import { creaturesOfAll, playersAt, type Match } from '../match.js';
import { isFlanking } from './duel.js';
import { MODEL } from './model.js';
import {
  creatureFrom,
  discard,
  draw,
  isToken,
  lose,
  mill,
  summon,
  takeFrom,
  tokenOf,
  toughnessOf,
  wither,
  type Creature,
  type Player,
} from './player.js';
import { aimed, fits, isCreature, justNamed, name, remove, statOf, targetsOf, type Target } from './targets.js';

type Instruction = Extract<GameEvent, { type: 'instruction' }>;

/** An instruction's amounts are numbers already. */
function numberOf(amount: Amount = 0): number {
  return typeof amount === 'number' ? amount : 0;
}

/** Returns false for an effect that the model has no rule for. */
function alter(creature: Creature, effect: ObjectEffect, deadly: boolean): boolean {
  if (effect.do === 'damage') {
    creature.wounded += deadly && numberOf(effect.amount) > 0 ? toughnessOf(creature) : numberOf(effect.amount);
  } else if (effect.do === 'modify' && !effect.base && !effect.blank) {
    creature.weakened -= numberOf(effect.power);
    creature.wounded -= numberOf(effect.toughness);
    creature.tapped ||= effect.grant?.includes("can't block") === true;
  } else if (effect.do === 'modify' && effect.base) {
    const [power, toughness] = [numberOf(effect.base.power), numberOf(effect.base.toughness)];
    if (effect.until) Object.assign(creature, { power, toughness });
    else Object.assign(creature, { weakened: creature.power - power, wounded: creature.toughness - toughness });
  } else if (effect.do === 'counters' && (effect.counter === MINUS_ONE || effect.counter === PLUS_ONE)) {
    wither(creature, numberOf(effect.count) * (effect.counter === PLUS_ONE ? -1 : 1));
  } else if (effect.do === 'tap' || effect.do === 'freeze' || effect.do === 'untap' || effect.do === 'skip-untap') {
    if (effect.do !== 'skip-untap') creature.tapped = effect.do !== 'untap';
    creature.frozen ||= effect.do === 'freeze' || effect.do === 'skip-untap';
  } else {
    return effect.do === 'choose';
  }
  if (toughnessOf(creature) <= 0) lose(creature);
  return true;
}

function swapDead(player: Player): void {
  const dead = player.dead.splice(0);
  for (const creature of player.creatures) lose(creature);
  for (const card of dead) summon(player, card);
}

function onDead(effect: ObjectEffect, targets: readonly Target[]): void {
  for (const { owner, card } of targets) {
    takeFrom(owner.dead, card);
    if (effect.do === 'reanimate') summon(owner, card);
    if (effect.do === 'bounce') owner.hand.push(card);
  }
}

/** Where the card means one player and the bot has not said which, it is any of them. */
function those(players: Player[], who: Who | undefined, dice: Dice): Player[] {
  const one = who !== undefined && who !== 'each-opponent' && who !== 'each-player';
  return one && players.length > 1 ? players.splice(dice(players.length), 1) : players;
}

function onObjects(match: Match, everyone: Player[], effect: ObjectEffect, { aim, source }: Instruction): boolean {
  const { what } = effect;
  // A creature that was stolen or raised left the model when the players described it.
  if (effect.do === 'control' || (effect.do === 'reanimate' && effect.under === 'you' && what.pick !== 'each'))
    return true;
  if (isFlanking(effect)) return true;
  if (effect.do === 'reanimate' && what.pick === 'linked' && match.game.def(source).types.length === 0) {
    for (const player of everyone) for (const card of player.swallowed.splice(0)) summon(player, card);
    return true;
  }
  if (!('group' in what)) return false;
  const { filter, zone, whose } = what.group;
  const again = filter.is === 'told' && filter.text === 'just named';
  // The model keeps no record of who blocked what, and cannot read a test in words.
  if (!again && hasTest(filter, ({ is }) => is === 'told' || is === 'blocker' || is === 'blocked')) return false;
  const players = those(everyone, whose, match.dice);
  const all = again
    ? justNamed(match, source).filter((each) => isCreature(each) && each.owner.creatures.includes(each))
    : zone === 'graveyard'
      ? players
          .flatMap((player) => player.dead.map((card) => creatureFrom(player, card)))
          .filter((each) => fits(filter, each))
      : targetsOf(players, filter);
  const targets =
    what.pick === 'each' ? all : aimed(all, typeof what.count === 'number' ? what.count : 1, aim, match.dice);
  name(match, source, targets);
  if (zone === 'graveyard') {
    onDead(effect, targets);
    return true;
  }
  const deadly = match.game.def(source).keywords.includes('deathtouch');
  let known = true;
  for (const target of targets) {
    if (effect.do === 'destroy' || effect.do === 'sacrifice') remove(target, 'graveyard');
    else if (effect.do === 'exile' || effect.do === 'tuck') remove(target, 'gone');
    // A creature under a harmful Aura is as good as gone.
    else if (effect.do === 'attach' && effect.harm) remove(target, 'gone');
    else if (effect.do === 'bounce') remove(target, 'hand');
    else if (isCreature(target)) known &&= alter(target, effect, deadly);
  }
  return known;
}

function sacrifice(player: Player, { filter, amount, rank, keep, to }: EffectOf<'edict'>, dice: Dice): void {
  let all = targetsOf([player], filter);
  if (rank) {
    const end = (rank.end === 'most' ? Math.max : Math.min)(...all.map((each) => statOf(each, rank.stat)));
    all = all.filter((each) => statOf(each, rank.stat) === end);
  }
  const count = keep ? Math.max(0, all.length - numberOf(amount)) : numberOf(amount);
  for (const target of aimed(all, count, 'your-choice', dice)) {
    remove(target, to === 'exile' ? 'gone' : (to ?? 'graveyard'));
    if (to === 'exile' && isCreature(target) && !isToken(target.card) && target.card !== MODEL.commander)
      player.swallowed.push(target.card);
  }
}

function onPlayer(player: Player, effect: PlayerEffect | WholeEffect, dice: Dice): boolean {
  const count = 'amount' in effect ? numberOf(effect.amount) : Infinity;
  switch (effect.do) {
    case 'discard':
      discard(player, count, dice, !effect.random && !effect.chosen);
      return true;
    case 'discard-hand':
      discard(player, count, dice);
      return true;
    case 'shuffle-hand':
      player.library.push(...player.hand.splice(0), ...(effect.graveyard ? player.dead.splice(0) : []));
      return true;
    case 'exile-from':
      (effect.zone === 'hand' ? player.hand : player.dead).splice(0, count);
      return true;
    case 'exile-graveyard':
      player.dead = [];
      return true;
    case 'draw':
      draw(player, count, dice);
      return true;
    case 'mill':
    case 'exile-top':
      mill(player, count, dice);
      return true;
    case 'edict':
      if (!effect.kinds) sacrifice(player, effect, dice);
      return !effect.kinds;
    default:
      return effect.do === 'show-hand';
  }
}

function obeyOnce(match: Match, instruction: Instruction): boolean {
  const { effect, seat } = instruction;
  const { dice } = match;
  const players = playersAt(match, seat);
  if ('what' in effect) return onObjects(match, players, effect, instruction);
  if ('who' in effect) return those(players, effect.who, dice).every((player) => onPlayer(player, effect, dice));
  // Each does it with their own cards, and so picks their best.
  if (effect.do === 'by')
    return those(players, effect.player, dice).every((player) =>
      effect.effects.every(
        (each) => each.do === 'reanimate' && onObjects(match, [player], each, { ...instruction, aim: 'best' }),
      ),
    );
  if (effect.do === 'swap-dead') {
    players.forEach(swapDead);
  } else if (effect.do === 'proliferate') {
    for (const creature of creaturesOfAll(players)) if (creature.withered) wither(creature, 1);
  } else if (effect.do === 'create') {
    const { power = 0, toughness = 0 } = effect.token;
    for (const player of toughness > 0 ? those(players, effect.under, dice) : [])
      for (let left = numberOf(effect.count); left > 0; left--) summon(player, tokenOf(power, toughness));
  } else {
    return false;
  }
  return true;
}

/** Does to the model's cards what the Horde says. What it has no rule for does nothing, and is counted. */
export function obey(match: Match, instruction: Instruction): void {
  const card = match.game.def(instruction.source).name;
  const before = creaturesOfAll(match.players);
  let known = true;
  for (let left = instruction.times; left > 0 && known; left--) known = obeyOnce(match, instruction);
  if (!known) match.ledger.defaulted(card);
  const kills = before.filter((creature) => !creature.owner.creatures.includes(creature)).length;
  if (kills > 0) match.ledger.blame(card, 0, kills);
}
