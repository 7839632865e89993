import { isOnSide } from '../../model/controller.js';
import { manaValue } from '../../model/mana.js';
import type { Condition } from '../../model/selector.js';
import { activePlayer } from '../board/seats.js';
import { amountOf } from './amounts.js';
import { matches } from './matching.js';
import { boundTo, knownAs, reachesPlayers, type Scope } from './scope.js';

function told({ witness }: Scope, condition: Condition): boolean {
  return witness?.fact(condition) ?? false;
}

function hasDied(scope: Scope, condition: Condition & { readonly if: 'died' }): boolean {
  const { game, context } = scope;
  if (isOnSide(condition.side, context.you, 'horde', game.allied) && game.state.turn.marks.includes('died'))
    return true;
  return reachesPlayers(game, condition.side, context.you) && told(scope, condition);
}

function opponentHas(scope: Scope, condition: Condition & { readonly if: 'opponent' }): boolean {
  const { game, context } = scope;
  const { hand, graveyard } = game.state.zones;
  if (context.you === 'horde' || condition.has === 'lost-life') return told(scope, condition);
  const horde = condition.has === 'empty-hand' ? hand.length === 0 : graveyard.length >= (condition.least ?? 1);
  return horde || (!game.allied && told(scope, condition));
}

function pays(scope: Scope, condition: Condition & { readonly if: 'pays' }): boolean {
  const { game, context } = scope;
  const { mana } = game.rules;
  if (context.you !== 'horde') return told(scope, condition);
  const times = amountOf(scope, condition.times ?? 1);
  return mana.makes(condition.mana) && mana.affords(game, manaValue(condition.mana)) >= times;
}

export function holds(scope: Scope, condition: Condition | undefined): boolean {
  if (!condition) return true;
  const { game, context } = scope;
  const { turn } = game.state;
  switch (condition.if) {
    case 'kicked':
      return (context.self.kicks ?? 0) > 0;
    case 'your-turn':
      return isOnSide('you', context.you, activePlayer(game), game.allied);
    case 'cast':
      return context.self.castTurn === turn.number;
    case 'attacked':
    case 'bloodied':
      return context.you === 'horde' ? turn.marks.includes(condition.if) : told(scope, condition);
    case 'died':
      return hasDied(scope, condition);
    case 'opponent':
      return opponentHas(scope, condition);
    case 'new':
      return (context.self.arrived ?? -1) >= turn.hordeTurns - 1;
    case 'pays':
      return pays(scope, condition);
    case 'more':
      return amountOf(scope, condition.amount) > amountOf(scope, condition.than);
    case 'all':
      return condition.conditions.every((each) => holds(scope, each));
    case 'any':
      return condition.conditions.some((each) => holds(scope, each));
    case 'at-least':
      // The players are not asked when the cards that the bot sees are enough.
      if (
        scope.witness &&
        context.you === 'horde' &&
        amountOf({ ...scope, witness: undefined }, condition.amount) >= condition.least
      )
        return true;
      return amountOf(scope, condition.amount) >= condition.least;
    case 'matches': {
      const known = knownAs(scope, condition);
      if (known) return matches(condition.filter, known.card, known.traits, { self: context.self });
      return boundTo(context, condition.name).unseen === true && told(scope, condition);
    }
    case 'not':
      return !holds(scope, condition.condition);
  }
}

/** Whether it holds, or would have to be asked of the players, which cannot be done as a trigger is set off. */
export function mayHold(scope: Scope, condition: Condition | undefined): boolean {
  if (!condition) return true;
  const unknown: unknown[] = [];
  const witness = {
    amount: (amount: unknown): number => unknown.push(amount),
    fact: (fact: unknown): boolean => unknown.push(fact) > 0,
  };
  return holds({ ...scope, witness }, condition) || unknown.length > 0;
}
