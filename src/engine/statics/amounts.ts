import { controllerOf, isOnSide, type Controller } from '../../model/controller.js';
import { PLUS_ONE } from '../../model/effect.js';
import { bounded } from '../../model/limits.js';
import { devotionIn } from '../../model/mana.js';
import type { Permanent } from '../../model/permanent.js';
import type { Amount, Filter } from '../../model/selector.js';
import { BASIC_LAND_TYPES } from '../../model/subtypes.js';
import type { Doing } from '../../model/tracks.js';
import { type Counted, type OfGroup } from '../../model/unseen.js';
import { needsOffset } from '../../model/walk.js';
import { faceUp } from '../board/faces.js';
import { handOf } from '../board/hand.js';
import { cardsDone, enteredThisTurn, recorded, recordedFor, timesDone, trackOf } from '../board/history.js';
import { allStillInPlay } from '../board/memory.js';
import { lifeOf, livingSeats, totalsSeat } from '../board/seats.js';
import { discardable } from '../rules/discarding.js';
import { namedThisTurn } from '../spells/named.js';
import { colorsPaid, manaPaid } from './mana-paid.js';
import { matches } from './matching.js';
import { offsetOf } from './offsets.js';
import {
  boundTo,
  isOnPaper,
  knownAs,
  membersOf,
  playerMeant,
  reachesPaper,
  reachesPlayers,
  type Scope,
} from './scope.js';
import { permanentTraits, printedTraits, type Traits } from './traits.js';

type AmountOf<K extends Counted['of']> = Counted & { readonly of: K };

function opponentsOf({ game, context }: Scope): number {
  if (context.you !== 'horde' && game.allied) return 1;
  return game.sharesLife ? game.state.party : livingSeats(game).length;
}

/** A number that takes in a player's paper cards, of which the bot sees so much. */
function withPaper({ game, context, witness }: Scope, amount: Counted, seen: number): number {
  if (witness) return witness.amount(amount, seen);
  const offset = offsetOf(game, context.self.def);
  return amount.of === 'greatest' ? Math.max(seen, offset) : seen + offset;
}

const PARTY = ['Cleric', 'Rogue', 'Warrior', 'Wizard'];

/** The most of these roles that can be filled, each by a different creature. */
function partyOf(creatures: readonly Traits[], [role, ...others]: readonly string[]): number {
  if (role === undefined) return 0;
  const able = creatures.flatMap(({ subtypes, everyType }, at) => (everyType || subtypes.includes(role) ? at : []));
  // The other roles cannot need all of so many.
  const filled = able.slice(0, PARTY.length).map((at) => 1 + partyOf(creatures.toSpliced(at, 1), others));
  return Math.max(partyOf(creatures, others), ...filled);
}

function measure({ game, look }: Scope, amount: OfGroup, cards: readonly Permanent[]): number {
  if (amount.of === 'count') return cards.length;
  const traits = cards.map((card) => look(game, card, amount.group.zone));
  if (amount.of === 'variety') {
    const { among } = amount;
    if (among === 'party') return partyOf(traits, PARTY);
    if (among === 'domain')
      return BASIC_LAND_TYPES.filter((type) => traits.some(({ subtypes }) => subtypes.includes(type))).length;
    return new Set(traits.flatMap<string | number>((each) => each[among === 'names' ? 'name' : among])).size;
  }
  if (amount.least)
    return traits.reduce((least, each) => Math.min(least, each[amount.stat]), traits[0]?.[amount.stat] ?? 0);
  return traits.reduce((a, b) => (amount.of === 'total' ? a + b[amount.stat] : Math.max(a, b[amount.stat])), 0);
}

/** A witness counts the players' cards whole, tracked or not, so the bot adds only the Horde's. */
function ofGroup(scope: Scope, amount: OfGroup): number {
  const { context, witness } = scope;
  const all = membersOf(scope, amount.group);
  const asks = context.you !== 'horde' || (witness !== undefined && ('words' in amount || amount.of !== 'count'));
  if (!asks || !reachesPaper(scope, amount.group)) return measure(scope, amount, all);
  // In a static ability the one number is for the player's own cards.
  if (!witness && amount.group.side === 'opponents') return measure(scope, amount, all);
  const horde = all.filter(({ controller }) => controller === undefined);
  const tracked = all.filter(({ controller }) => controller !== undefined);
  const [its, theirs] = [measure(scope, amount, horde), withPaper(scope, amount, measure(scope, amount, tracked))];
  return amount.of === 'greatest' ? Math.max(its, theirs) : its + theirs;
}

function ofObject(scope: Scope, amount: AmountOf<'stat' | 'counters'>): number {
  const { game, context, witness } = scope;
  const known = knownAs(scope, amount);
  const given =
    amount.of === 'stat' && amount.stat === 'power' && amount.subject === 'it'
      ? boundTo(context, amount.name).power
      : undefined;
  if (!known) return isOnPaper(scope, amount) ? (given ?? witness?.amount(amount) ?? 0) : 0;
  const { card, traits } = known;
  if (amount.of === 'stat' && amount.stat === 'manaValue') {
    // A creature that the players described has no cost here.
    const described = card.owner !== undefined && !card.made && !traits.token && game.defOf(card).cost === '';
    return described && traits.creature && witness ? witness.amount(amount) : traits.manaValue;
  }
  const counters = Object.entries(card.counters ?? {});
  const seen =
    amount.of === 'stat'
      ? Math.max(0, traits[amount.stat])
      : counters.reduce((sum, [kind, count]) => sum + (kind === (amount.counter ?? kind) ? count : 0), 0);
  if (!witness || card.controller === undefined || card.lent || context.you === 'horde') return seen;
  // Only +1/+1 counters come from paper cards at all often.
  if (amount.of === 'counters' && (amount.counter ?? PLUS_ONE) !== PLUS_ONE) return seen;
  const counts = amount.of === 'stat' && traits.abilities.some(({ kind }) => kind === 'size');
  return counts ? witness.amount(amount, seen) : witness.assume(amount, seen);
}

/** The Horde's own card that an effect has moved, or else that a cost took from elsewhere than the battlefield. */
function ofMoved({ game, context, look }: Scope, { moved }: AmountOf<'told'>): number | undefined {
  const paid = boundTo(context, 'paid').cards.find(({ since }) => since === undefined);
  const cards = context.objects?.moved?.cards ?? (paid && [paid]);
  return moved && cards?.reduce((sum, card) => sum + Math.max(0, look(game, card, 'graveyard')[moved]), 0);
}

function ofTrait(scope: Scope, amount: AmountOf<'trait'>): number {
  const known = knownAs(scope, amount);
  if (!known) return isOnPaper(scope, amount) ? (scope.witness?.amount(amount) ?? 0) : 0;
  const { card, traits } = known;
  if (amount.trait === 'blockers') {
    const { block } = card;
    return block ? (block.by?.length ?? block.blockers ?? scope.witness?.amount(amount, 1) ?? 1) : 0;
  }
  if (amount.trait === 'sources') {
    // Blockers that were given no sizes deal their damage as one sum.
    const { block } = card;
    const summed = block !== undefined && !block.by && block.blockers !== 1;
    const seen = scope.context.numbers?.sources ?? 1;
    return summed ? (scope.witness?.amount(amount, block.blockers ?? seen) ?? seen) : seen;
  }
  return amount.trait === 'colors' ? traits.colors.length : Math.max(0, traits.toughness - (card.damage ?? 0));
}

function ofTaken(scope: Scope, amount: AmountOf<'taken'>): number {
  const { game, context, witness } = scope;
  const who = amount.whose ? playerMeant(scope, amount.whose) : context.you;
  const theirs = boundTo(context).cards.filter((card) => isOnSide('you', who, controllerOf(card), game.allied));
  const gone = theirs.length - allStillInPlay(game, theirs).length;
  if (who === 'horde') return gone;
  const seen = who === 'team' && game.state.party > 1 ? 0 : gone;
  return witness?.amount(amount, seen) ?? seen;
}

/** What the bot sees of the controller's own zones, which is all of it only for the Horde. */
function seenOfOwn({ game, context }: Scope, amount: Counted): number {
  const { zones, turn } = game.state;
  if (amount.of === 'devotion') {
    game.work += zones.battlefield.length;
    return zones.battlefield
      .filter((card) => !card.phased && isOnSide('you', context.you, controllerOf(card), game.allied))
      .reduce((sum, card) => sum + devotionIn(faceUp(game, card).cost, amount.color, amount.and), 0);
  }
  const spellsOf = (who: Controller): number =>
    Math.max(namedThisTurn(game, who).length, Number(turn.marks.includes(`cast ${who}`)));
  if (context.you !== 'horde') return amount.of === 'spells' ? spellsOf(context.you) : 0;
  if (amount.of === 'spells' && amount.anyones)
    return game.state.seats.reduce((sum, _, seat) => sum + spellsOf(seat), turn.spells.length + spellsOf('team'));
  if (amount.of === 'card-types') return new Set(zones.graveyard.flatMap((card) => game.defOf(card).types)).size;
  if (amount.of !== 'hand') return turn.spells.length;
  return amount.toDiscard ? discardable(game) : handOf(game).length;
}

function ofPlayer(scope: Scope, amount: AmountOf<'player'>): number {
  const { game, witness } = scope;
  const who = playerMeant(scope, amount.whose);
  if (amount.has === 'lost') return recordedFor(game, 'lost', who);
  if (amount.has === 'library')
    return who === 'horde' ? game.state.zones.library.length : (witness?.amount(amount) ?? 0);
  if (who === 'horde')
    return amount.has === 'life' ? lifeOf(game, who) : amount.has === 'hand' ? handOf(game).length : 0;
  if (amount.has === 'hand' || (who === 'team' && !game.sharesLife)) return witness?.amount(amount) ?? 0;
  return game.state[amount.has][totalsSeat(game, who) ?? 0] ?? 0;
}

function ofLives({ game, context }: Scope, { end, side }: AmountOf<'lives'>): number {
  const everyone: Controller[] = ['horde', ...livingSeats(game)];
  const lives = everyone.filter((who) => isOnSide(side, context.you, who, game.allied)).map((who) => lifeOf(game, who));
  return lives.length === 0 ? 0 : (end === 'most' ? Math.max : Math.min)(...lives);
}

function ofTurn({ game, context, witness }: Scope, amount: AmountOf<'gained' | 'lost' | 'deaths'>): number {
  const seen = recorded(game, amount.of, amount.side, context.you);
  if (!witness || !reachesPlayers(game, amount.side, context.you)) return seen;
  if (amount.of === 'deaths') {
    const its = isOnSide(amount.side, context.you, 'horde', game.allied) ? recordedFor(game, 'deaths', 'horde') : 0;
    return its + witness.amount(amount, seen - its);
  }
  // A change to a shared total does not always say whose it was.
  const unsure = amount.side === 'you' && game.state.party > 1 && recordedFor(game, amount.of, 'team') > 0;
  return unsure ? witness.assume(amount, seen) : seen;
}

function fitsPrinted({ game, context: { self } }: Scope, filter: Filter, card: Permanent): boolean {
  const it = { card: self, traits: printedTraits(game.defOf(self)) };
  return matches(filter, card, printedTraits(game.defOf(card)), { self, it });
}

/** Its own card is among those that entered, unless the filter leaves that out. */
function doneTo({ game, context: { self } }: Scope, doing: Doing, filter: Filter): number {
  const fits = (card: Permanent): boolean => matches(filter, card, permanentTraits(game.defOf(card)), { self });
  const all = cardsDone(game, doing).reduce((sum, { def, count }) => sum + (fits({ id: -1, def }) ? count : 0), 0);
  const isLeftOut =
    doing === 'entered' && enteredThisTurn(game, self) && fits({ id: -1, def: self.def }) && !fits(self);
  return all - Number(isLeftOut);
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
    case 'track':
      return trackOf(game, amount.track);
    case 'done':
      return amount.filter ? doneTo(scope, amount.doing, amount.filter) : timesDone(game, amount.doing);
    case 'paid':
      return amount.colors ? colorsPaid(game, context.self) : manaPaid(game, context.self);
    case 'spent': {
      const known = knownAs(scope, amount);
      return known ? manaPaid(game, known.card) : 0;
    }
    case 'last-spells':
      return game.state.turn.lastSpells ?? 1;
    case 'cards':
      return (amount.zone === 'hand' ? handOf(game) : game.state.zones[amount.zone]).filter((card) =>
        fitsPrinted(scope, amount.filter, card),
      ).length;
    case 'cast':
      return game.state.turn.spells.filter((def) => fitsPrinted(scope, amount.filter, { id: 0, def })).length;
    case 'opponents':
      return opponentsOf(scope);
    case 'other-defenders':
      return game.sharesLife && context.you === 'horde' ? game.state.party - 1 : 0;
    case 'life':
      return lifeOf(game, context.you);
    case 'player':
      return ofPlayer(scope, amount);
    case 'most-poison':
      return Math.max(0, ...livingSeats(game).map((seat) => game.state.poison[totalsSeat(game, seat) ?? 0] ?? 0));
    case 'lives':
      return ofLives(scope, amount);
    case 'gained':
    case 'lost':
    case 'deaths':
      return ofTurn(scope, amount);
    case 'told':
      return (
        (context.you === 'horde' ? (amount.horde ?? ofMoved(scope, amount)) : undefined) ?? withPaper(scope, amount, 0)
      );
    case 'count':
    case 'variety':
    case 'greatest':
    case 'total':
      return ofGroup(scope, amount);
    case 'stat':
    case 'counters':
      return ofObject(scope, amount);
    case 'trait':
      return ofTrait(scope, amount);
    case 'taken':
      return ofTaken(scope, amount);
    case 'hand':
    case 'spells':
    case 'card-types':
    case 'devotion': {
      const seen = seenOfOwn(scope, amount);
      return context.you === 'horde' ? seen : withPaper(scope, amount, seen);
    }
    case 'excess':
      return Math.max(0, amountOf(scope, amount.amount) - amountOf(scope, amount.than));
    case 'sum':
      return amount.amounts.reduce<number>((sum, each) => sum + seenAmount(scope, each), 0);
    case 'times':
      return amountOf(scope, amount.amount) * amount.factor;
    case 'half':
      return (amount.round === 'up' ? Math.ceil : Math.floor)(amountOf(scope, amount.amount) / 2);
  }
}

/** Where nobody is asked, the players' paper cards count as the offset that the table has set for the card. */
export function amountOf(scope: Scope, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  const { game, context } = scope;
  const nested = amount.of === 'times' || amount.of === 'half' || amount.of === 'excess';
  const offset = nested || context.you !== 'horde' ? 0 : offsetOf(game, context.self.def);
  return bounded(seenAmount(scope, amount) + (offset > 0 && needsOffset(amount) ? offset : 0));
}
