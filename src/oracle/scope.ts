import { isDeepStrictEqual } from 'node:util';
import type { Ability } from '../model/ability.js';
import { FACTS } from '../model/effect-facts.js';
import type { Effect } from '../model/effect.js';
import { isHarmful, sidesOf } from '../model/harm.js';
import type { Keyword } from '../model/keyword.js';
import type { Amount, Filter, Quality, Who } from '../model/selector.js';
import { piecesOf } from '../model/walk.js';
import type { Facts } from './facts.js';
import { allOf, CREATURE, OTHER } from './phrases/terms.js';

/** What rules text comes to. */
export type Text = readonly (Keyword | Ability)[];

/**
 * `ours`, `theirs` and `either` are the engine's `it`, by who controls it. One that may be an opponent's may be a paper
 * card, so its traits cannot be read. `foes` are those that the card is in combat with.
 */
export type Referent =
  | { readonly is: 'self' }
  /** One that is `away` has been sent to a hidden zone or to exile, and can only be read. `many` is a whole group. */
  | {
      readonly is: 'ours';
      readonly dead?: boolean;
      readonly role?: 'spell' | 'token';
      readonly away?: boolean;
      readonly many?: boolean;
    }
  | { readonly is: 'theirs'; readonly gone?: boolean; readonly role?: 'spell' }
  | { readonly is: 'either'; readonly gone?: boolean }
  | { readonly is: 'foes'; readonly filter: Filter }
  | { readonly is: 'lost' };

export const LOST: Referent = { is: 'lost' };

/** What the words so far have set up, for those that follow. */
export interface Scope {
  readonly card: Facts;
  /** Reads a quoted ability. */
  readonly quote: (text: string, card: Facts) => Text;
  /** Where the card itself is. On the `stack` nothing can be done to it. */
  home: 'battlefield' | 'graveyard' | 'stack';
  /** A static ability cannot ask, and does not see other static abilities' boosts. */
  standing: boolean;
  it: Referent;
  /** "That creature", which is never the card itself. */
  that: Referent;
  /** What set the ability off, while nothing but tokens has been named since. */
  trigger?: Referent;
  /** What "other" is other than. */
  other: 'self' | 'it' | 'lost';
  /** "That player". */
  player?: Who;
  /** "Target player" is being helped, and so is taken to be the controller. */
  helps?: boolean;
  /** A creature type or a colour that has been chosen, and not yet used. */
  choice?: Quality;
  /** An amount about each of several players has been read, and awaits its effect on them. Copies of a scope share it. */
  readonly several: { pending: boolean };
  /** An opponent's creature has been named for a fight that is yet to come. */
  duel?: boolean;
  /** There is a defending player. */
  combat?: boolean;
  /** A combat is under way, though its controller may not be attacking. */
  fighting?: boolean;
  /** An earlier effect has picked or made something, which "other" could then be other than. */
  picked?: boolean;
  /** A later "other" might well mean other than that. */
  singled?: boolean;
  /** Another permanent or card set the ability off. */
  watched?: boolean;
  /** A spell or ability that targets set the ability off. */
  aimed?: boolean;
  /** The Horde's own spell set the ability off. */
  spell?: boolean;
  /** The words at hand only read their object, so it may be anywhere. */
  reads?: boolean;
  /** "The difference", which a condition has set up. */
  difference?: Amount;
  /** Odd or even, as it has been chosen. */
  parity?: Filter;
  /** Whether the first effect on the targeted player helped them, and whether any has fallen on their cards. */
  targeted?: { readonly helped: boolean; readonly cards: boolean };
  /** How many of its effects harm its controller's own permanents. */
  selfHarms: number;
  /** What its costs put into the graveyard. Targets are chosen before that, but the engine picks them after. */
  spent?: 'self' | 'others';
  x?: Meaning<Amount>;
  /** "That much". */
  much?: Amount;
  effects: Effect[];
}

/** A phrase has its value only in a scope. It calls `refuse` where the engine would not do just what it says. */
export type Meaning<T> = (scope: Scope) => T;

/** A phrase that adds effects to its scope. */
export type Deed = Meaning<void>;

export function scopeFor(card: Facts, quote: Scope['quote']): Scope {
  return {
    card,
    quote,
    home: 'battlefield',
    standing: false,
    it: LOST,
    that: LOST,
    other: 'self',
    selfHarms: 0,
    several: { pending: false },
    effects: [],
  };
}

/** Made once, since a stack trace for each of many thousand refusals is slow. */
const REFUSED = new Error('The engine cannot do just what this text says.');

export function refuse(): never {
  throw REFUSED;
}

export function insist(fact: unknown): asserts fact {
  if (!fact) refuse();
}

/** The first of the readings that is not refused, each in a fresh scope. */
export function firstMeant<T>(readings: readonly Meaning<T>[], fresh: () => Scope): T | undefined {
  for (const reading of readings) {
    try {
      const scope = fresh();
      const meant = reading(scope);
      if (!scope.several.pending) return meant;
    } catch (error) {
      if (error !== REFUSED) throw error;
    }
  }
  return undefined;
}

/** For what only a player can choose or be asked, which the Horde's own cards leave to the table. */
export function forPlayers<T>(meaning: Meaning<T>): Meaning<T> {
  return (scope) => (scope.card.yours ? meaning(scope) : refuse());
}

/** For what the bot does for the Horde, and a player does with their own paper cards. */
export function forHorde<T>(meaning: Meaning<T>): Meaning<T> {
  return (scope) => (scope.card.yours ? refuse() : meaning(scope));
}

export function mention(scope: Scope, referent: Referent): void {
  scope.it = scope.that = referent;
  if (referent.is !== 'ours' || referent.role !== 'token') delete scope.trigger;
}

export const AWAY: Referent = { is: 'ours', dead: true, away: true };

export function isAway(referent: Referent): boolean {
  return referent.is === 'ours' && referent.away === true;
}

/** What the engine's `it` is after the effect, where the effect changes that. */
function referentAfter(scope: Scope, effect: Effect): Referent | undefined {
  const { card, picked, watched } = scope;
  if (effect.do === 'may' && !effect.condition)
    return effect.effects.map((each) => referentAfter(scope, each)).findLast(Boolean);
  if (effect.do === 'create' || effect.do === 'copy' || effect.do === 'amass') return { is: 'ours', role: 'token' };
  if (effect.do === 'control') return { is: 'ours' };
  if (effect.do === 'reanimate') return effect.under === 'owner' && sidesOf(effect).theirs ? LOST : { is: 'ours' };
  if (['dig', 'fight', 'damage-any', 'modes'].includes(effect.do)) return LOST;
  if (effect.do === 'edict' && effect.amount === 1 && !effect.keep && !effect.who.startsWith('each'))
    return effect.who === 'you' ? { is: 'ours', dead: true } : { is: 'theirs', gone: true };
  if (effect.do === 'by') return LOST;
  if (FACTS[effect.do].on === 'cards' && effect.do !== 'draw') return LOST;
  if ('what' in effect && effect.what.pick === 'it' && effect.what.name === 'trigger') return LOST;
  if (!('what' in effect) || !('group' in effect.what)) return undefined;
  const { yours, theirs } = sidesOf(effect);
  if (theirs) return yours ? LOST : { is: 'theirs', ...(effect.what.group.zone && { gone: true }) };
  const { what } = effect;
  const moves = ['exile', 'bounce', 'tuck'].includes(effect.do);
  // With another object in the ability, "that creature" could be either.
  if (moves && !card.yours && !picked && !watched && what.pick !== 'each' && (what.count ?? 1) === 1) return AWAY;
  return what.group.zone || moves ? LOST : { is: 'ours', ...(what.pick === 'each' && { many: true }) };
}

/**
 * A later effect on a targeted player falls on "that player" where naming the target again could pick another: it is
 * aimed by whether it harms, and a table that shares its life picks for itself whose cards it falls on.
 */
function aimed(scope: Scope, effect: Effect): Effect {
  if (!('who' in effect) || (effect.who !== 'target-player' && effect.who !== 'target-opponent')) return effect;
  const helped = effect.who === 'target-player' && !isHarmful(effect);
  const cards = FACTS[effect.do].on === 'cards';
  const earlier = scope.targeted;
  scope.targeted = { helped: earlier?.helped ?? helped, cards: cards || earlier?.cards === true };
  const again = earlier && (earlier.helped || helped || (earlier.cards && cards));
  return again ? { ...effect, who: 'that-player' } : effect;
}

/** An effect on several players, whose amount is each one's own. */
function oneByOne(scope: Scope, effect: Effect): Effect {
  insist('who' in effect && effect.who === scope.player && 'amount' in effect);
  const { amounts } = piecesOf({ amount: effect.amount });
  insist(
    amounts.some((each) => ('group' in each ? each.group.whose : 'whose' in each && each.whose) === 'that-player'),
  );
  scope.several.pending = false;
  return { do: 'for-players', player: effect.who, effects: [{ ...effect, who: 'that-player' }] };
}

/** Whether it falls on a whole group that a later "other" of its own could not be set against. */
function leavesOtherClear(effect: Effect): boolean {
  if (!('what' in effect) || effect.what.pick !== 'each') return false;
  const { side, filter } = effect.what.group;
  return side === 'opponents' || isDeepStrictEqual(filter, allOf(OTHER, CREATURE));
}

export function emit(scope: Scope, ...effects: readonly Effect[]): void {
  for (const effect of effects) {
    // Whether a new life total helps the Horde or harms it hangs on the game, so the table aims it.
    insist(
      scope.card.yours === true || effect.do !== 'set-life' || effect.who !== 'target-player' || isHarmful(effect),
    );
    scope.effects.push(scope.several.pending ? oneByOne(scope, effect) : aimed(scope, effect));
    const referent = referentAfter(scope, effect);
    if (referent) mention(scope, referent);
    if (referent && !('who' in effect)) scope.picked = true;
    if (referent && !('who' in effect) && !leavesOtherClear(effect)) scope.singled = true;
    // "That many" would now be about this effect.
    if (
      ['discard', 'discard-hand', 'draw', 'mill', 'edict', 'destroy', 'exile', 'sacrifice', 'dig'].includes(effect.do)
    )
      delete scope.much;
  }
}

/** The effects of a phrase that may not happen, or not now. Nothing after it can refer to what it named. */
export function branch(scope: Scope, deed: Deed): Effect[] {
  const inner: Scope = { ...scope, effects: [] };
  deed(inner);
  scope.picked = inner.picked;
  scope.singled = inner.singled;
  scope.choice = undefined;
  if (inner.that !== scope.that) mention(scope, LOST);
  else scope.it = inner.it === scope.it ? scope.it : LOST;
  if (inner.player !== scope.player) delete scope.player;
  return inner.effects;
}

export function inTurn(deeds: readonly Deed[]): Deed {
  return (scope) => {
    for (const deed of deeds) deed(scope);
  };
}

export function doing(...effects: readonly Effect[]): Deed {
  return (scope) => emit(scope, ...effects);
}
