import { controllerOf, isOnSide } from '../../model/controller.js';
import type { Effect, ObjectEffect } from '../../model/effect.js';
import type { Bound, Context } from '../../model/frame.js';
import { isHarmful, sidesOf } from '../../model/harm.js';
import type { Card, Permanent, Seen } from '../../model/permanent.js';
import { isOnAttackers, type Filter, type Group, type Subject } from '../../model/selector.js';
import type { Zone } from '../../model/state.js';
import { allEffects, hasTest, piecesOf } from '../../model/walk.js';
import { allStillInPlay } from '../board/memory.js';
import { paysWard } from '../changes/ward.js';
import { askYesOrNo } from '../flow/ask.js';
import type { Game } from '../game.js';
import { chooserFor } from '../policy/chooser.js';
import { scopeOf, traitsOf } from '../statics/layers.js';
import { mostPicked, withNumbersIn } from '../statics/limits.js';
import { isProtected, matches, type Known } from '../statics/matching.js';
import { targetable, touchable } from '../statics/restrictions.js';
import { boundTo, isOnPaper, knownAs, membersOf, reachesPaper } from '../statics/scope.js';
import { askingScope, dealerOf, runsOf } from './context.js';
import { isOutOfCombat } from './paper.js';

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
  const members = what.pick === 'target' ? targetable(game, context, all, what.group.zone ?? 'battlefield') : all;
  if (what.group.zone) return { zone: what.group.zone, cards: members };
  const source = what.pick === 'target' ? dealerOf(game, context) : undefined;
  const open = source ? members.filter((card) => guardAgainst(game, card, context.you, source) === undefined) : members;
  return { zone: 'battlefield', cards: touchable(game, open) };
}

/** The creatures of its own that the Horde could aim at, to have one fight. */
export function ownFighters(game: Game, context: Context): readonly Permanent[] {
  return candidatesOf(game, context, {
    pick: 'target',
    group: { side: 'you', filter: { is: 'type', type: 'creature' } },
  }).cards;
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

/** Those of the cards that were named as targets beforehand, which are used up. */
export function takeNamed(context: Context, cards: readonly Permanent[], count: number): Permanent[] {
  const named = context.objects?.target;
  if (!named) return [];
  const ids = named.cards.map(({ id }) => id);
  const taken = [...new Set(ids)].flatMap((id) => cards.find((card) => card.id === id) ?? []).slice(0, count);
  // One that was named twice is left for another effect.
  const left = named.cards.filter(({ id }, at) => ids.indexOf(id) < at || !taken.some((card) => card.id === id));
  context.objects = { ...context.objects, target: { ...named, cards: left } };
  return taken;
}

function harmsTarget(effect: Effect): boolean {
  return effect.do === 'damage-any' || ('what' in effect && effect.what.pick === 'target' && isHarmful(effect));
}

/**
 * A player who names only the Horde's cards means them for the effect that harms, so one that helps is kept from them.
 * It returns what it has taken out of the context.
 */
export function reserveTargets(context: Context, effect: Effect, rest: readonly Effect[]): Bound | undefined {
  const { target, ...others } = context.objects ?? {};
  if (context.you === 'horde' || !target || !('what' in effect) || isHarmful(effect) || effect.do === 'reanimate')
    return undefined;
  const wanted = allEffects(rest).filter(harmsTarget).length;
  if (wanted < target.cards.length || target.cards.some(({ controller }) => controller !== undefined)) return undefined;
  context.objects = others;
  return target;
}

/** Whether each target passes the tests that only the players can make. */
function isVouchedFor(game: Game, { self, you }: Context, filter: Filter, cards: readonly Permanent[]): boolean {
  if (you === 'horde') return true;
  const tests = piecesOf({ filter }).filters.flatMap((test) => (test.is === 'vouched' ? [test.text] : []));
  return cards.every((card) =>
    tests.every((test) => {
      const text = `${game.defOf(self).name} needs a target “${test}”. Is ${traitsOf(game, card).name} one?`;
      return askYesOrNo(game, { ask: 'worded', text }, self.def, 'yes');
    }),
  );
}

function needsFighter(filter: Filter): boolean {
  if ('filters' in filter)
    return filter.is === 'all' ? filter.filters.some(needsFighter) : filter.filters.every(needsFighter);
  return filter.is === 'attacking' || filter.is === 'blocking';
}

/** In the Horde's turn, none of the players' creatures is in combat until something attacks. */
function awaitsCombat({ state: { turn, zones } }: Game, filter: Filter): boolean {
  return turn.side === 'horde' && needsFighter(filter) && !zones.battlefield.some(({ attacking }) => attacking);
}

/** What the effect would fall on, before anything sees that it is a target. It may ask. */
export function picksOf(game: Game, context: Context, written: ObjectEffect, rest?: readonly Effect[]): Found {
  const what = withNumbersIn(askingScope(game, context), written.what, !isHarmful(written));
  const effect = what === written.what ? written : { ...written, what };
  if (!('group' in what)) return candidatesOf(game, context, what);
  const { zone, cards, own, theirs } = candidatesBySide(game, context, effect);
  const named = context.objects?.target;
  const open =
    context.you === 'horde'
      ? sidesOf(effect).theirs && !awaitsCombat(game, what.group.filter)
      : reachesPaper(scopeOf(game, context), what.group);
  const paper = what.group.filter.is === 'attached' ? isOnPaper(scopeOf(game, context), { subject: 'host' }) : open;
  if (what.pick === 'each') {
    const aimedAt = what.group.whose === 'target-player' && context.named?.player !== undefined;
    const hit = aimedAt || own.length + theirs.length === cards.length ? cards : [...own, ...theirs];
    const byName =
      context.you === 'horde' && what.group.side === 'all' && hasTest(what.group.filter, ({ is }) => is === 'namesake');
    if (byName && boundTo(context).unseen)
      game.note(
        `${game.defOf(context.self).name}: if the Horde has any of that name too, report what it does to those.`,
      );
    const idle = game.state.turn.side === 'horde' && isOnAttackers(what);
    return { zone, cards: hit, unseen: paper && !idle, times: runsOf(context) };
  }
  const count = mostPicked(scopeOf(game, context), what);
  // The card of its own that the Horde has aimed at is for the effect that helps.
  const given = takeNamed(context, context.you === 'horde' && !sidesOf(effect).yours ? theirs : cards, count);
  const absent = context.you === 'horde' && isOutOfCombat(game, what);
  const choice = { effect, zone, own, theirs, paper: paper && !absent && named?.unseen !== false, count, rest };
  const chosen = given.length > 0 ? { cards: given } : chooserFor(context.you).objects(game, context, choice);
  if (what.pick === 'target' && !isVouchedFor(game, context, what.group.filter, chosen.cards))
    return { zone, cards: [] };
  return { zone, ...chosen };
}

/** What the effect falls on, with any choice made. It may ask. */
export function subjectsOf(game: Game, context: Context, effect: ObjectEffect, rest?: readonly Effect[]): Found {
  const found = picksOf(game, context, effect, rest);
  const { zone, cards } = found;
  const warded = effect.what.pick === 'target' && zone === 'battlefield' && !paysWard(game, context, cards);
  return warded ? { zone, cards: [], countered: true } : found;
}
