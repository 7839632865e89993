import type { DigEffect, Effect } from '../../model/effect.js';
import type { Cause } from '../../model/event.js';
import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { readsTable } from '../../model/selector.js';
import type { Zone } from '../../model/state.js';
import { gatherHand } from '../board/hand.js';
import { moveCards, propose } from '../changes/propose.js';
import { topOfLibrary } from '../changes/zones.js';
import { tally } from '../board/tally.js';
import type { Game } from '../game.js';
import { sample, shuffled } from '../random.js';
import { traitsIn } from '../statics/layers.js';
import { withLimits } from '../statics/limits.js';
import { matches } from '../statics/matching.js';
import { isUnder } from '../statics/restrictions.js';
import { viewpointOf } from '../statics/scope.js';
import { askingScope, bind, doing, numberOf, setResult } from './context.js';
import { castNow } from './recasting.js';

const CAUSES: Readonly<Record<Exclude<DigEffect['to'], 'stack'>, Cause>> = {
  battlefield: 'reanimate',
  // It is not drawn (CR 121.5), and it is new to the hand, so it does not wait there as a bounced card does.
  hand: 'rule',
  graveyard: 'mill',
  exile: 'exile',
  top: 'tuck',
  bottom: 'tuck',
};

function zoneOf({ from, milled }: DigEffect): 'hand' | 'library' | 'graveyard' {
  return from ?? (milled ? 'graveyard' : 'library');
}

/** The cards that it looks at. It may ask, and then mills those that are to be. */
function seenBy(game: Game, context: Context, { from, depth, until, milled }: DigEffect): readonly Permanent[] {
  if (from) return gatherHand(game);
  const count = depth === undefined ? game.state.zones.library.length : numberOf(game, context, depth);
  if (milled) {
    const cards = propose(game, { kind: 'mill', count, ...doing(context) });
    // A milled card is found where it went instead (CR 701.17c).
    const { graveyard, exile } = game.state.zones;
    return [...graveyard, ...exile].filter(({ id }) => cards.some((card) => card.id === id));
  }
  const open = topOfLibrary(game, count).filter((card) => !isUnder(game, 'unsearchable', card));
  const seen = depth === undefined && !until ? open.filter((card) => !isUnder(game, 'no-search', card)) : open;
  if (seen.length < open.length) game.note('The Horde cannot search its library.');
  return seen;
}

function send(
  game: Game,
  context: Context,
  cards: readonly Permanent[],
  effect: DigEffect,
  to = effect.to,
  from: Zone = zoneOf(effect),
): Permanent[] {
  const { tapped, face } = effect;
  // A look at the top card moves nothing.
  if (from === 'library' && to === 'top' && effect.depth === 1) return [...cards];
  if (to === 'stack')
    return castNow(game, cards, from, { exiled: effect.until, free: effect.free, uncast: effect.uncast }) > 0
      ? [...cards]
      : [];
  const cause = from === 'hand' && to === 'graveyard' ? 'discard' : CAUSES[to];
  const route = { ...doing(context), from, cause } as const;
  if (to === 'top' || to === 'bottom') return moveCards(game, cards, { ...route, to: 'library', position: to });
  if (to !== 'battlefield') return moveCards(game, cards, { ...route, to });
  const attacking = effect.attacking && game.state.agenda.some((frame) => frame.do === 'blocks');
  return moveCards(game, cards, { ...route, to, tapped, attacking, face: face && game.indexOf(face) });
}

/**
 * A search for cards of some kind may fail to find (CR 701.23b), so the Horde does not thin out its library for nothing. A
 * spell that is only for burying a few does so.
 */
function findsNone({ spell }: Context, effect: DigEffect, later: readonly Effect[]): boolean {
  const { from, depth, until, filter, take, to } = effect;
  if (from || depth !== undefined || until || (to !== 'graveyard' && to !== 'exile') || later.length > 0) return false;
  return take === undefined || (!spell && (filter.is !== 'all' || filter.filters.length > 0));
}

/** It picks at random under every rule set, since asking the players would show them the library. */
export function dig(game: Game, context: Context, effect: DigEffect, later: readonly Effect[]): void {
  const { from, depth, until, to, optional, rest } = effect;
  if (findsNone(context, effect, later)) {
    game.note(`The Horde chooses to find nothing with ${game.defOf(context.self).name}.`);
    propose(game, { kind: 'shuffle' });
    return;
  }
  const scope = askingScope(game, context);
  const filter = readsTable(effect.filter) ? withLimits(scope, effect.filter, true, from ?? 'library') : effect.filter;
  const take = effect.take === undefined ? Infinity : numberOf(game, context, effect.take);
  const all = seenBy(game, context, effect);
  game.work += 2 * all.length;
  const view = viewpointOf(scope);
  const fitting = all.filter((card) => matches(filter, card, traitsIn(game, card, zoneOf(effect)), view));
  const taken = until ? fitting.slice(0, take) : sample(game, fitting, take);
  const last = until ? fitting[take - 1] : undefined;
  const seen = last ? all.slice(0, all.indexOf(last) + 1) : all;
  const searches = !from && depth === undefined && !until && (taken.length > 0 || !optional);
  // What is put on top stays there, so the shuffle comes first.
  if (searches && to === 'top') propose(game, { kind: 'shuffle' });
  if (taken.length === 0 && !from && depth === undefined && context.self.def >= 0)
    game.note(`${game.defOf(context.self).name} finds nothing that fits in the library.`);
  if (effect.shown && taken.length > 0) game.emit({ type: 'shown', zone: 'library', cards: tally(taken) });
  const astray = effect.milled ? taken.filter((card) => game.state.zones.exile.includes(card)) : [];
  const sent = send(game, context, astray.length > 0 ? taken.filter((card) => !astray.includes(card)) : taken, effect);
  bind(context, astray.length > 0 ? [...sent, ...send(game, context, astray, effect, to, 'exile')] : sent);
  setResult(context, taken.length);
  const gone = new Set(taken);
  const others = shuffled(
    game,
    seen.filter((card) => !gone.has(card)),
  );
  if (rest === 'shuffle' || (searches && to !== 'top')) propose(game, { kind: 'shuffle' });
  else if (rest && !effect.milled) send(game, context, others, effect, rest);
}

export function shuffleGraveyard(game: Game, context: Context): void {
  const route = { ...doing(context), from: 'graveyard', to: 'library', position: 'shuffle', cause: 'tuck' } as const;
  setResult(context, moveCards(game, game.state.zones.graveyard, route).length);
}
