import { controllerOf, isOnSide } from '../../model/controller.js';
import { bounded } from '../../model/limits.js';
import { devotionIn } from '../../model/mana.js';
import type { Amount } from '../../model/selector.js';
import { needsOffset } from '../../model/walk.js';
import { lifeOf, livingSeats } from '../board/seats.js';
import type { Game } from '../game.js';
import { boundTo, knownAs, membersOf, reachesPlayers, type Scope } from './scope.js';

type Counted = Exclude<Amount, number>;

function opponentsOf({ game, context }: Scope): number {
  if (context.you !== 'horde' && game.allied) return 1;
  return game.allied ? game.state.party : livingSeats(game).length;
}

/** A witness counts the players' cards whole, tracked or not, so the bot adds only the Horde's. */
function ofGroup(scope: Scope, amount: Counted & { readonly of: 'count' | 'greatest' | 'total' }): number {
  const { game, context, look, witness } = scope;
  const asks = witness && (context.you !== 'horde' || 'words' in amount);
  const told = asks && reachesPlayers(game, amount.group.side, context.you) ? witness.amount(amount) : undefined;
  const all = membersOf(scope, amount.group);
  const members = told === undefined ? all : all.filter(({ controller }) => controller === undefined);
  if (amount.of === 'count') return members.length + (told ?? 0);
  const values = members.map((card) => look(game, card, amount.group.zone)[amount.stat]);
  return values.reduce((a, b) => (amount.of === 'total' ? a + b : Math.max(a, b)), told ?? 0);
}

function ofObject(scope: Scope, amount: Counted & { readonly of: 'stat' | 'counters' }): number {
  const known = knownAs(scope, amount);
  if (!known) return boundTo(scope.context, amount.name).unseen ? (scope.witness?.amount(amount) ?? 0) : 0;
  return amount.of === 'stat' ? Math.max(0, known.traits[amount.stat]) : (known.card.counters?.[amount.counter] ?? 0);
}

/** Amounts about the controller's own zones, which the bot sees whole only for the Horde. */
function ofOwnCards(scope: Scope, amount: Counted): number {
  const { game, context, witness } = scope;
  const { zones, turn } = game.state;
  if (context.you !== 'horde' && witness) return witness.amount(amount);
  if (amount.of === 'devotion') {
    game.work += zones.battlefield.length;
    return zones.battlefield
      .filter((card) => !card.phased && isOnSide('you', context.you, controllerOf(card), game.allied))
      .reduce((sum, card) => sum + devotionIn(game.defOf(card).cost, amount.color), 0);
  }
  if (context.you !== 'horde') return 0;
  if (amount.of === 'card-types') return new Set(zones.graveyard.flatMap((card) => game.defOf(card).types)).size;
  return amount.of === 'hand' ? zones.hand.length : turn.spells.length;
}

function seenAmount(scope: Scope, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  const { game, context } = scope;
  switch (amount.of) {
    case 'x':
    case 'kicks':
      return context.self[amount.of] ?? 0;
    case 'event':
      return context.numbers?.event ?? 0;
    case 'result':
      return context.numbers?.[amount.name ?? 'result'] ?? 0;
    case 'opponents':
      return opponentsOf(scope);
    case 'other-defenders':
      return game.allied && context.you === 'horde' ? game.state.party - 1 : 0;
    case 'life':
      return lifeOf(game, context.you);
    case 'count':
    case 'greatest':
    case 'total':
      return ofGroup(scope, amount);
    case 'stat':
    case 'counters':
      return ofObject(scope, amount);
    case 'hand':
    case 'spells':
    case 'card-types':
    case 'devotion':
      return ofOwnCards(scope, amount);
    case 'sum':
      return amount.amounts.reduce<number>((sum, each) => sum + seenAmount(scope, each), 0);
    case 'times':
      return amountOf(scope, amount.amount) * amount.factor;
    case 'half':
      return (amount.round === 'up' ? Math.ceil : Math.floor)(amountOf(scope, amount.amount) / 2);
  }
}

/** How many of the players' cards a card counts. It goes by name, since a token copy has a definition of its own. */
export function offsetOf(game: Game, def: number): number {
  for (const other in game.state.offsets)
    if (game.def(Number(other)).name === game.def(def).name) return game.state.offsets[other] ?? 0;
  return 0;
}

/** Where nobody is asked, the players' paper cards count as the offset that the table has set for the card. */
export function amountOf(scope: Scope, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  const { game, context, witness } = scope;
  const offset = amount.of === 'times' || amount.of === 'half' ? 0 : offsetOf(game, context.self.def);
  const applies = offset > 0 && (context.you === 'horde' ? needsOffset(amount) : !witness && 'group' in amount);
  return bounded(seenAmount(scope, amount) + (applies ? offset : 0));
}
