import { isOnSide } from '../../model/controller.js';
import { manaValue } from '../../model/mana.js';
import { needsAttacker, readsTable, type Amount, type Condition } from '../../model/selector.js';
import { testsHandling } from '../../model/unseen.js';
import { hasTest } from '../../model/walk.js';
import { enteredThisTurn, recorded, recordedFor } from '../board/history.js';
import { activePlayer } from '../board/seats.js';
import { amountOf } from './amounts.js';
import { offsetOf } from './offsets.js';
import { tableFor } from './limits.js';
import { matches } from './matching.js';
import { isOnPaper, knownAs, membersOf, reachesPlayers, type Scope, type Witness } from './scope.js';

type ConditionOf<K extends Condition['if']> = Condition & { readonly if: K };

function told({ witness }: Scope, condition: Condition): boolean {
  return witness?.fact(condition) ?? false;
}

/** A fact about the controller's paper cards. Where nobody is asked, it holds while the card's number is set. */
function toldOrSet({ game, context, witness }: Scope, condition: Condition): boolean {
  return witness?.fact(condition) ?? offsetOf(game, context.self.def) > 0;
}

function hasDied(scope: Scope, condition: ConditionOf<'died'>): boolean {
  const { game, context } = scope;
  if (isOnSide(condition.side, context.you, 'horde', game.allied) && game.state.turn.marks.includes('died'))
    return true;
  if (recorded(game, 'deaths', condition.side, context.you) > 0) return true;
  return reachesPlayers(game, condition.side, context.you) && told(scope, condition);
}

function opponentHas(scope: Scope, condition: ConditionOf<'opponent'>): boolean {
  const { game, context } = scope;
  const { hand, graveyard } = game.state.zones;
  const { has, least = 1 } = condition;
  if (context.you === 'horde') return told(scope, condition);
  const its = has === 'lost-life' ? recordedFor(game, 'lost', 'horde') : graveyard.length;
  return (has === 'empty-hand' ? hand.length === 0 : its >= least) || (!game.allied && told(scope, condition));
}

/** The Horde's life is lost by damage nearly always, so a player is asked only once some has gone. */
function bloodied(scope: Scope, condition: Condition): boolean {
  const { game, context } = scope;
  if (context.you === 'horde') return game.state.turn.marks.includes('bloodied');
  return recorded(game, 'lost', 'opponents', context.you) > 0 && told(scope, condition);
}

function outnumbered(scope: Scope, condition: ConditionOf<'outnumbered'>): boolean {
  const { game, context } = scope;
  if (context.you === 'horde' || !game.allied) return told(scope, condition);
  const { filter } = condition;
  const its = membersOf(scope, { side: 'opponents', filter }).length;
  return its > 0 && !atLeast(scope, { of: 'count', group: { side: 'you', filter } }, its);
}

/** Answers with what the bot sees, and keeps what it was asked. */
function silent(asked: unknown[]): Witness {
  const seenOnly = (amount: Amount, seen = 0): number => {
    asked.push(amount);
    return seen;
  };
  return { amount: seenOnly, assume: seenOnly, fact: (fact) => asked.push(fact) < 0 };
}

/** Whether paper cards can only add to it, and are all that the bot lacks of it. */
function isOwnCount(amount: Amount): boolean {
  if (typeof amount === 'number') return false;
  if ('group' in amount) return amount.group.side === 'you';
  return ['hand', 'spells', 'card-types', 'devotion', 'told'].includes(amount.of);
}

/** The players are not asked when the cards that the bot sees are enough, and a yes or no is easier than a count. */
function atLeast(scope: Scope, amount: Amount, least: number): boolean {
  const { context, witness } = scope;
  if (!witness) return amountOf(scope, amount) >= least;
  const own = context.you !== 'horde' && isOwnCount(amount);
  const grows = own || (typeof amount === 'object' && ('group' in amount || amount.of === 'deaths'));
  if (!grows) return amountOf(scope, amount) >= least;
  const asked: unknown[] = [];
  if (amountOf({ ...scope, witness: silent(asked) }, amount) >= least) return true;
  if (asked.length === 0) return false;
  return own ? witness.fact({ if: 'at-least', amount, least }) : amountOf(scope, amount) >= least;
}

function fits(scope: Scope, condition: ConditionOf<'matches'>): boolean {
  const { game, context, witness } = scope;
  const { filter } = condition;
  const known = knownAs(scope, condition);
  // The players' creatures do not attack in the Horde's turn.
  const cannot = game.state.turn.side === 'horde' && needsAttacker(filter);
  if (!known) return isOnPaper(scope, condition) && !cannot && told(scope, condition);
  const { card, traits } = known;
  const view = { self: context.self, table: readsTable(filter) ? tableFor(scope) : undefined };
  const mayWear =
    card.controller !== undefined && hasTest(filter, (test) => test.is === 'countered' && test.modified === true);
  if (mayWear && witness && !matches(filter, card, traits, view)) return witness.fact(condition);
  // The players do not report tapping or attacking with their own.
  if (card.controller === undefined || context.you === 'horde' || card.tapped || !testsHandling(filter))
    return matches(filter, card, traits, view);
  if (witness) return witness.fact(condition);
  const set = offsetOf(game, context.self.def) > 0;
  return matches(filter, { ...card, tapped: set, attacking: set }, traits, view);
}

function pays(scope: Scope, condition: ConditionOf<'pays'>): boolean {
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
      return context.self.castTurn === turn.number && !(condition.fromHand && context.self.castFrom);
    case 'attacked':
      if (context.you === 'horde') return turn.marks.includes('attacked');
      return turn.side === 'players' && toldOrSet(scope, condition);
    case 'bloodied':
      return bloodied(scope, condition);
    case 'outnumbered':
      return outnumbered(scope, condition);
    case 'told':
      return (context.you === 'horde' ? condition.horde : undefined) ?? toldOrSet(scope, condition);
    case 'died':
      return hasDied(scope, condition);
    case 'opponent':
      return opponentHas(scope, condition);
    case 'extra-combat':
      return turn.marks.includes('extra combat');
    case 'entered':
      return enteredThisTurn(game, context.self);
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
      return atLeast(scope, condition.amount, condition.least);
    case 'matches':
      return fits(scope, condition);
    case 'not':
      return !holds(scope, condition.condition);
  }
}

/** Whether it holds, or would have to be asked of the players, which cannot be done as a trigger is set off. */
export function mayHold(scope: Scope, condition: Condition | undefined): boolean {
  if (!condition) return true;
  const asked: unknown[] = [];
  return holds({ ...scope, witness: silent(asked) }, condition) || asked.length > 0;
}
