import type { Effect, ObjectEffect } from '../../model/effect.js';
import type { Bound, Context } from '../../model/frame.js';
import { isHarmful, sidesOf } from '../../model/harm.js';
import type { Permanent } from '../../model/permanent.js';
import { isOnAttackers, type Filter } from '../../model/selector.js';
import { allEffects, hasTest, piecesOf } from '../../model/walk.js';
import { paysWard } from '../changes/ward.js';
import { askYesOrNo } from '../flow/ask.js';
import type { Game } from '../game.js';
import { chooserFor } from '../policy/chooser.js';
import { scopeOf, traitsOf } from '../statics/layers.js';
import { mostPicked, withNumbersIn } from '../statics/limits.js';
import { blockedCause, boundTo, isOnPaper, reachesPaper } from '../statics/scope.js';
import { candidatesBySide, candidatesOf, type Found } from './candidates.js';
import { askingScope, runsOf } from './context.js';
import { isOutOfCombat } from './paper.js';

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

/** Whether the cards are all that the filter can mean, as the creatures in that fight were given by size or name. */
function areAllFoes(context: Context, filter: Filter, cards: readonly Permanent[]): boolean {
  const tests = filter.is === 'all' ? filter.filters : [filter];
  if (tests.some(({ is }) => is === 'blocked')) return cards.length > 0;
  const given = (blockedCause(context) ?? context.self).block?.by;
  return given !== undefined && cards.length >= given.length && tests.some(({ is }) => is === 'blocker');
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
      ? sidesOf(effect).theirs &&
        !awaitsCombat(game, what.group.filter) &&
        !areAllFoes(context, what.group.filter, theirs)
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
