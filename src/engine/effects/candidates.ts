import { controllerOf, isOnSide } from '../../model/controller.js';
import type { ObjectEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { sidesOf } from '../../model/harm.js';
import type { Card, Permanent, Seen } from '../../model/permanent.js';
import { type Filter, type Group, type Subject } from '../../model/selector.js';
import type { Zone } from '../../model/state.js';
import { allStillInPlay } from '../board/memory.js';
import type { Game } from '../game.js';
import { diesIfAimedAt, unwasted } from '../policy/waste.js';
import { scopeOf, traitsOf } from '../statics/layers.js';
import { isProtected, matches, type Known } from '../statics/matching.js';
import { targetable, touchable } from '../statics/restrictions.js';
import { boundTo, knownAs, membersOf } from '../statics/scope.js';
import { dealerOf, runsOf } from './context.js';

/** The tracked cards that an effect falls on, and how many times each. `unseen` is paper cards of the players' too. */
export interface Found {
  readonly zone: Zone;
  readonly cards: readonly Permanent[];
  readonly unseen?: boolean;
  readonly times?: number;
  /** A ward has countered the spell or ability. */
  readonly countered?: boolean;
}

function among(game: Game, zone: Zone, seen: readonly Card[]): Found {
  const ids = new Set(seen.map(({ id }) => id));
  game.work += ids.size > 0 ? game.state.zones[zone].length / 2 : 0;
  return { zone, cards: ids.size > 0 ? game.state.zones[zone].filter(({ id }) => ids.has(id)) : [] };
}

/** An ability follows its card to the graveyard, so that "return it" works after it has died. */
function stillThere(game: Game, seen: readonly Seen[], inPlay = false): Found {
  const live = allStillInPlay(game, seen);
  if (live.length === 0 && !inPlay) return among(game, 'graveyard', seen);
  return {
    zone: 'battlefield',
    cards: touchable(
      game,
      live.filter(({ phased }) => !phased),
    ),
  };
}

/** The objects that the ability names without a choice, as it last saw them. */
export function namedBy(game: Game, context: Context, what: Exclude<Subject, { group: unknown }>): readonly Seen[] {
  if (what.pick === 'linked') return knownAs(scopeOf(game, context), { subject: 'self' })?.card.exiled ?? [];
  return what.pick === 'self' ? (context.bulk?.selves ?? [context.self]) : boundTo(context, what.name).cards;
}

/** What keeps a spell or ability of this controller from targeting the permanent, if anything does. */
export function guardAgainst(game: Game, card: Permanent, you: Context['you'], source: Known): string | undefined {
  const traits = traitsOf(game, card);
  const opposed = isOnSide('opponents', you, controllerOf(card), game.allied);
  const guard = traits.keywords.find((keyword) => {
    if (typeof keyword === 'string') return keyword === 'shroud' || (keyword === 'hexproof' && opposed);
    if (keyword.is === 'protection') return isProtected({ ...traits, keywords: [keyword] }, source);
    if (keyword.is === 'label') {
      const { bars } = keyword;
      // Only what has been on the battlefield has a `since`. The players' cards are asked about as they are aimed.
      const binds = you === 'horde' && bars && (bars.abilities || source.card.since === undefined);
      return binds && matches(bars.filter, source.card, source.traits);
    }
    return keyword.is === 'hexproof-from' && opposed && matches(keyword.from, source.card, source.traits);
  });
  return typeof guard === 'object' ? guard.words : guard;
}

/** The group with the very cards that have been `aimed` at. */
function withPicks(context: Context, group: Group): Group {
  const picks = boundTo(context, 'aimed').cards.map(({ id }): Filter => ({ is: 'card', id }));
  const named = (filter: Filter): Filter => {
    if (filter.is === 'not') return { is: 'not', filter: named(filter.filter) };
    if ('filters' in filter) return { is: filter.is, filters: filter.filters.map(named) };
    return filter.is === 'aimed' ? { is: 'any', filters: picks } : filter;
  };
  return { ...group, filter: named(group.filter) };
}

function inTime({ late }: Context, cards: Permanent[]): Permanent[] {
  const ids = late && new Set(late);
  return ids ? cards.filter(({ id }) => !ids.has(id)) : cards;
}

/** The tracked cards that the effect could act on, before any choice among them. */
export function candidatesOf(game: Game, context: Context, what: Subject): Found {
  if (!('group' in what)) {
    const seen = namedBy(game, context, what);
    if (what.pick === 'linked')
      return { ...among(game, 'exile', seen), unseen: seen.some(({ owner }) => owner !== undefined) };
    // The Horde's spell may send itself elsewhere than to the graveyard.
    if (what.pick === 'self' && context.spell && context.you === 'horde') return among(game, 'stack', seen);
    // An emblem may end itself.
    if (what.pick === 'self' && context.self.until) return among(game, 'command', seen);
    const unseen = what.pick === 'it' && boundTo(context, what.name).unseen;
    return {
      ...stillThere(game, seen, what.inPlay),
      unseen,
      times: context.bulk && runsOf(context) / Math.max(1, seen.length),
    };
  }
  const all = membersOf(scopeOf(game, context), context.objects?.aimed ? withPicks(context, what.group) : what.group);
  const members =
    what.pick === 'target' ? targetable(game, context, inTime(context, all), what.group.zone ?? 'battlefield') : all;
  if (what.group.zone) return { zone: what.group.zone, cards: members };
  const source = what.pick === 'target' ? dealerOf(game, context) : undefined;
  const open = source ? members.filter((card) => guardAgainst(game, card, context.you, source) === undefined) : members;
  return { zone: 'battlefield', cards: touchable(game, open) };
}

/** The creatures of its own that the Horde could aim at, to have one fight. */
export function ownFighters(game: Game, context: Context): readonly Permanent[] {
  const { cards } = candidatesOf(game, context, {
    pick: 'target',
    group: { side: 'you', filter: { is: 'type', type: 'creature' } },
  });
  return context.you === 'horde' ? unwasted(game, cards, (card) => diesIfAimedAt(game, context, card)) : cards;
}

/** An effect's candidates, split by side as the effect's controller would aim it. */
export function candidatesBySide(
  game: Game,
  context: Context,
  effect: ObjectEffect,
): Found & Record<'own' | 'theirs', readonly Permanent[]> {
  const found = candidatesOf(game, context, effect.what);
  const { yours, theirs } = sidesOf(effect);
  const isOwn = (card: Permanent): boolean => isOnSide('you', context.you, controllerOf(card), game.allied);
  return {
    zone: found.zone,
    cards: found.cards,
    unseen: found.unseen,
    times: found.times,
    own: yours ? found.cards.filter(isOwn) : [],
    theirs: theirs ? found.cards.filter((card) => !isOwn(card)) : [],
  };
}
