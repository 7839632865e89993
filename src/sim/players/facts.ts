import type { Toll } from '../../model/effect.js';
import { manaValue } from '../../model/mana.js';
import type { Amount, Condition, Group } from '../../model/selector.js';
import { playersAt, type Match } from '../match.js';
import { marginOf } from './danger.js';
import { MODEL } from './model.js';
import { creatureFrom, discard, type Player } from './player.js';
import { aimed, fits, remove, statOf, targetsOf, type Target } from './targets.js';

/* What the Horde's cards ask about the players' own. Each gives nothing where the model cannot tell. */

function membersOf(players: readonly Player[], { filter, zone }: Group): Target[] {
  if (!zone) return targetsOf(players, filter);
  return players
    .flatMap((player) => player.dead.map((card) => creatureFrom(player, card)))
    .filter((each) => fits(filter, each));
}

/** `seen` is how much of it the bot can see for itself, and `it` what the asking card has just named. */
export function amountOf(players: readonly Player[], amount: Amount, seen: number, it?: Target): number | undefined {
  if (typeof amount === 'number') return amount;
  switch (amount.of) {
    case 'count':
      return seen + membersOf(amount.group.whose ? players.slice(0, 1) : players, amount.group).length;
    case 'total':
    case 'greatest': {
      if (amount.least) return undefined;
      const stats = membersOf(players, amount.group).map((each) => statOf(each, amount.stat));
      return amount.of === 'total' ? stats.reduce((sum, each) => sum + each, seen) : Math.max(seen, ...stats);
    }
    case 'stat':
      return it && statOf(it, amount.stat);
    case 'player':
      return amount.has === 'hand' || amount.has === 'library' ? players[0]?.[amount.has].length : undefined;
    default:
      return undefined;
  }
}

export function factOf(players: readonly Player[], condition: Condition, it?: Target): boolean | undefined {
  if (condition.if === 'opponent' && condition.has === 'empty-hand')
    return players.some(({ hand }) => hand.length === 0);
  return condition.if === 'matches' && it ? fits(condition.filter, it) : undefined;
}

/** They pay with mana that is left over, with life while they have plenty, and with cards that they hold. */
export function paysToll(match: Match, toll: Toll, all = false): boolean | undefined {
  const { turn } = match.game.state;
  const players = playersAt(match, turn.defender ?? turn.seat);
  switch (toll.pay) {
    case 'mana': {
      const payer = players.find(({ mana }) => mana >= manaValue(toll.mana));
      if (payer) payer.mana -= manaValue(toll.mana);
      return payer !== undefined;
    }
    case 'life':
      return typeof toll.count === 'number'
        ? marginOf(match, players[0]?.seat).life - toll.count >= match.startingLife * MODEL.lowLife
        : undefined;
    case 'discard': {
      const payer = players.find(({ hand }) => hand.length >= toll.count);
      if (payer) discard(payer, toll.count, match.dice);
      return payer !== undefined;
    }
    case 'sacrifice': {
      const payers = all ? players.map((player) => [player]) : [players];
      const given = payers.map((some) => aimed(targetsOf(some, toll.filter), toll.count, 'your-choice', match.dice));
      if (given.some(({ length }) => length < toll.count)) return false;
      for (const target of given.flat()) remove(target, 'graveyard');
      return true;
    }
    default:
      return undefined;
  }
}
