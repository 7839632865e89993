import type { Context } from '../model/frame.js';
import { LIMITS } from '../model/limits.js';
import { devotionIn, manaValue } from '../model/mana.js';
import { countsUnseen, type Amount, type Condition, type Filter, type Group } from '../model/selector.js';
import type { Permanent } from '../model/state.js';
import type { Game } from './game.js';
import { ownTraits, printedTraits, type Traits } from './traits.js';

/** Where an amount or a condition is read. `look` gives a permanent's traits. */
export interface Scope {
  readonly game: Game;
  readonly context: Context;
  readonly look: (game: Game, card: Permanent) => Traits;
}

/** The subtypes that cards ask about and that are not creature types, so that a changeling has none of them. */
const OTHER_SUBTYPES: ReadonlySet<string> = new Set([
  ...['Plains', 'Island', 'Swamp', 'Mountain', 'Forest', 'Desert', 'Gate', 'Cave'],
  ...['Aura', 'Saga', 'Shrine', 'Curse'],
  ...['Equipment', 'Vehicle', 'Food', 'Clue', 'Treasure', 'Blood'],
  ...['Arcane', 'Lesson'],
]);

/** An object, as it is or was last known. */
export interface Known {
  readonly card: Permanent;
  readonly traits: Traits;
}

function areKin(one: Traits, other: Traits): boolean {
  const isEveryType = (a: Traits, b: Traits): boolean => a.keywords.includes('changeling') && b.subtypes.length > 0;
  return (
    one.subtypes.some((subtype) => other.subtypes.includes(subtype)) ||
    isEveryType(one, other) ||
    isEveryType(other, one)
  );
}

export function matches(filter: Filter, card: Permanent, traits: Traits, self?: number, it?: Known): boolean {
  switch (filter.is) {
    case 'type':
      return traits.types.includes(filter.type);
    case 'subtype':
      return (
        traits.subtypes.includes(filter.subtype) ||
        (traits.keywords.includes('changeling') && !OTHER_SUBTYPES.has(filter.subtype))
      );
    case 'color':
      return traits.colors.includes(filter.color);
    case 'named':
      return traits.name === filter.name;
    case 'keyword':
      return traits.keywords.includes(filter.keyword);
    case 'countered':
      return filter.counter === undefined ? card.counters !== undefined : (card.counters?.[filter.counter] ?? 0) > 0;
    case 'it':
      return card.id === it?.card.id;
    case 'kin':
      return it !== undefined && areKin(traits, it.traits);
    case 'namesake':
      return traits.name === it?.traits.name;
    case 'weaker':
      return it !== undefined && traits.power < it.traits.power;
    case 'stronger':
      return it !== undefined && traits.power > it.traits.power;
    case 'told':
      return false;
    case 'basic':
      return /^(Snow-Covered )?(Plains|Island|Swamp|Mountain|Forest|Wastes)$/.test(traits.name);
    case 'multicolored':
      return traits.colors.length > 1;
    case 'stat':
      return traits[filter.stat] >= (filter.min ?? -Infinity) && traits[filter.stat] <= (filter.max ?? Infinity);
    case 'self':
      return card.id === self;
    case 'token':
    case 'legendary':
      return traits[filter.is];
    case 'colorless':
      return traits.colors.length === 0;
    case 'attacking':
    case 'tapped':
      return card[filter.is] === true;
    case 'not':
      return !matches(filter.filter, card, traits, self, it);
    case 'all':
      return filter.filters.every((each) => matches(each, card, traits, self, it));
    case 'any':
      return filter.filters.some((each) => matches(each, card, traits, self, it));
  }
}

/** The members of a group that are on the Horde's side. */
export function membersOf(scope: Scope, { side, filter, zone }: Group): Permanent[] {
  if (side === 'opponents') return [];
  const { game, context, look } = scope;
  const it = lastKnown(scope, 'it');
  game.looked += game.state.zones[zone ?? 'battlefield'].length;
  const self = context.self.id;
  if (zone)
    return game.state.zones[zone].filter((card) => matches(filter, card, printedTraits(game.defOf(card)), self, it));
  return game.state.zones.battlefield.filter((card) => matches(filter, card, look(game, card), self, it));
}

/** The permanent that was last seen as `seen`, unless it has left the battlefield since. */
export function stillInPlay(game: Game, seen: Permanent): Permanent | undefined {
  if (seen.since === undefined) return undefined;
  game.looked += game.state.zones.battlefield.length / 8;
  return game.state.zones.battlefield.find(({ id, since }) => id === seen.id && since === seen.since);
}

function lastKnown(scope: Scope, subject: 'self' | 'it'): Known | undefined {
  const { game, context, look } = scope;
  const seen = subject === 'self' ? context.self : context.it?.[0];
  if (!seen) return undefined;
  const card = stillInPlay(game, seen);
  if (card) return { card, traits: look(game, card) };
  return { card: seen, traits: { ...ownTraits(game.defOf(seen), seen), ...context.sizes?.[seen.id] } };
}

function seenAmount(scope: Scope, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  const { game, context, look } = scope;
  switch (amount.of) {
    case 'x':
    case 'kicks':
      return context.self[amount.of] ?? 0;
    case 'event':
    case 'result':
      return context[amount.of] ?? 0;
    case 'opponents':
      return game.rules.life.shared
        ? game.state.party
        : game.state.seats.filter(({ status }) => status === 'in').length;
    case 'other-defenders':
      return game.rules.life.shared ? game.state.party - 1 : 0;
    case 'life':
      return game.rules.damage.total(game);
    case 'hand':
      return game.state.zones.hand.length;
    case 'count': {
      const { side, filter, zone } = amount.group;
      const stolen = side === 'you' || zone ? [] : game.state.zones.stolen;
      const theirs = stolen.filter((card) => matches(filter, card, ownTraits(game.defOf(card), card), context.self.id));
      return membersOf(scope, amount.group).length + theirs.length;
    }
    case 'stat':
      return Math.max(0, lastKnown(scope, amount.subject)?.traits[amount.stat] ?? 0);
    case 'greatest':
    case 'total': {
      const traits = (card: Permanent): Traits =>
        amount.group.zone ? printedTraits(game.defOf(card)) : look(game, card);
      const values = membersOf(scope, amount.group).map((card) => traits(card)[amount.stat]);
      return values.reduce((a, b) => (amount.of === 'total' ? a + b : Math.max(a, b)), 0);
    }
    case 'spells':
      return game.state.turn.spells.length;
    case 'card-types':
      return new Set(game.state.zones.graveyard.flatMap((card) => game.defOf(card).types)).size;
    case 'counters':
      return lastKnown(scope, amount.subject)?.card.counters?.[amount.counter] ?? 0;
    case 'devotion':
      return game.state.zones.battlefield.reduce(
        (sum, card) => sum + devotionIn(game.defOf(card).cost, amount.color),
        0,
      );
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
  for (const [other, offset] of Object.entries(game.state.offsets))
    if (game.def(Number(other)).name === game.def(def).name) return offset;
  return 0;
}

/** The players' cards count as none, plus whatever offset the table has set for the card that counts them. */
export function amountOf(scope: Scope, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  const offsetHere = amount.of !== 'times' && amount.of !== 'half' && countsUnseen(amount);
  const offset = offsetHere ? offsetOf(scope.game, scope.context.self.def) : 0;
  // Doubling effects would otherwise reach Infinity, which JSON cannot save. Adding 0 turns -0 into 0.
  return Math.max(-LIMITS.amount, Math.min(LIMITS.amount, seenAmount(scope, amount) + offset)) + 0;
}

export function holds(scope: Scope, condition: Condition | undefined): boolean {
  if (!condition) return true;
  switch (condition.if) {
    case 'kicked':
      return (scope.context.self.kicks ?? 0) > 0;
    case 'your-turn':
      return scope.game.state.turn.side === 'horde';
    case 'cast':
      return scope.context.self.castTurn === scope.game.state.turn.number;
    case 'attacked':
    case 'bloodied':
    case 'died':
      return scope.game.state.turn.marks.includes(condition.if);
    case 'new':
      return (scope.context.self.arrived ?? -1) >= scope.game.state.turn.hordeTurns - 1;
    case 'pays':
      return (
        scope.game.rules.mana.makes(condition.mana) &&
        scope.game.rules.mana.affords(scope.game, manaValue(condition.mana)) >= amountOf(scope, condition.times ?? 1)
      );
    case 'more':
      return amountOf(scope, condition.amount) > amountOf(scope, condition.than);
    case 'all':
      return condition.conditions.every((each) => holds(scope, each));
    case 'any':
      return condition.conditions.some((each) => holds(scope, each));
    case 'at-least':
      return amountOf(scope, condition.amount) >= condition.least;
    case 'matches': {
      const known = lastKnown(scope, condition.subject);
      return known !== undefined && matches(condition.filter, known.card, known.traits, scope.context.self.id);
    }
    case 'not':
      return !holds(scope, condition.condition);
  }
}
