import type { Trigger } from '../../model/ability.js';
import { isPermanentCard } from '../../model/card.js';
import { FACTS } from '../../model/effect-facts.js';
import type { DigEffect, Effect } from '../../model/effect.js';
import { foregone } from '../../model/foregone.js';
import type { Context } from '../../model/frame.js';
import { isHarmful } from '../../model/harm.js';
import { isSizedBy } from '../../model/idle-sizes.js';
import { waitsForNext } from '../../model/idle-timing.js';
import { isIdleMode } from '../../model/idle.js';
import { readsTable, type Amount, type Filter, type Who } from '../../model/selector.js';
import { allEffects, namesIt, piecesOf, type Roots } from '../../model/walk.js';
import { handOf } from '../board/hand.js';
import { timesDone } from '../board/history.js';
import { candidatesBySide } from '../effects/candidates.js';
import type { Game } from '../game.js';
import { discardable } from '../rules/discarding.js';
import { habitsUnder } from '../rules/queries.js';
import { spellEffects } from '../spells/targets.js';
import { watchersOf } from '../statics/active.js';
import { amountOf } from '../statics/amounts.js';
import { holds } from '../statics/conditions.js';
import { scopeOf, traitsIn } from '../statics/layers.js';
import { matches } from '../statics/matching.js';
import { viewpointOf } from '../statics/scope.js';
import { BOTH, OWN, sidesOfIt, THEIRS, usesEnergy, usesLife, type Outlook, type Sides, type Worth } from './outlook.js';
import { ofObjects } from './worth-objects.js';

/* What an option is worth to the Horde just now. It asks nothing, and what it cannot see counts as a gain. */

const SEEN_AMOUNTS: readonly string[] = [
  'count',
  'greatest',
  'total',
  'counters',
  'stat',
  'hand',
  'cards',
  'track',
  'times',
  'sum',
];
const SEEN_TESTS: readonly string[] = ['at-least', 'more', 'not', 'all', 'any', 'kicked', 'your-turn', 'pays'];

/** Whether it reads only what the Horde has now. */
function isInView({ fresh }: Outlook, roots: Roots): boolean {
  const { amounts, conditions, filters } = piecesOf(roots);
  return (
    fresh &&
    !filters.some(readsTable) &&
    conditions.every((each) => SEEN_TESTS.includes(each.if)) &&
    amounts.every(
      (each) =>
        SEEN_AMOUNTS.includes(each.of) &&
        !('group' in each && each.group.side !== 'you') &&
        !('subject' in each && each.subject !== 'self'),
    )
  );
}

function sidesNamed(outlook: Outlook, who: Who, harmful: boolean): Sides {
  const { game, context, player } = outlook;
  if (who === 'you') return OWN;
  if (who === 'each-player' || who === 'host') return BOTH;
  if (who === 'target-player') return harmful ? THEIRS : OWN;
  if (who === 'active') return game.state.turn.side === 'horde' ? OWN : THEIRS;
  if (who === 'that-player') return player ?? (context.player === 'horde' ? OWN : THEIRS);
  return who === 'its-controller' || who === 'its-owner' ? sidesOfIt(outlook) : THEIRS;
}

function ofDig({ game, context, fresh, refilled }: Outlook, effect: DigEffect): Worth[] {
  const { from, depth, until, filter, to } = effect;
  if (from && !refilled && handOf(game).length === 0) return [];
  const isSearch = depth === undefined && !until;
  const zone = from ?? 'library';
  const view = viewpointOf(scopeOf(game, context));
  const finds =
    !isSearch ||
    (from && !fresh) ||
    readsTable(filter) ||
    (from ? handOf(game) : game.state.zones.library).some((card) =>
      matches(filter, card, traitsIn(game, card, zone), view),
    );
  if (!finds) return [];
  if (to === 'graveyard' || to === 'exile') return ['price'];
  // Any card at all, picked at random, is no better than the one on top.
  return to === 'top' && filter.is === 'all' && filter.filters.length === 0 ? [] : ['gain'];
}

function ofEdict(outlook: Outlook, effect: Effect & { do: 'edict' }, { own, theirs }: Sides): Worth[] {
  const { game, context, fresh } = outlook;
  const what = { pick: 'each', group: { side: 'you', filter: effect.filter } } as const;
  const able = own ? candidatesBySide(game, context, { do: 'sacrifice', what }).own : [];
  outlook.it = { own, theirs };
  outlook.victims = fresh && !theirs && able.length > 0 ? able : undefined;
  if (!own || (able.length === 0 && fresh)) return theirs ? ['gain'] : [];
  if (theirs) return ['sweep'];
  return able.length === 1 && able[0]?.id === context.self.id ? ['ruin'] : ['harm'];
}

/** Whether the Horde would have to discard as many cards as it has drawn, which is no more than a mill. */
function isDrawnInVain(outlook: Outlook, draw: Effect, next: Effect | undefined): boolean {
  const { game, context } = outlook;
  if (draw.do !== 'draw' || next?.do !== 'discard' || discardable(game) > handOf(game).length) return false;
  const same = next.who === draw.who || (draw.who === 'target-player' && next.who === 'that-player');
  if (!same || typeof next.amount !== 'number') return false;
  const isKnown = typeof draw.amount === 'number' || isInView(outlook, { amount: draw.amount });
  return isKnown && next.amount >= amountOf(scopeOf(game, context), draw.amount);
}

/** Whether it would only swap cards that it is going to cast for as many others, which is no more than a mill. */
function isSwappedInVain(outlook: Outlook, discard: Effect, draw: Effect | undefined): boolean {
  if ((discard.do !== 'discard' && discard.do !== 'discard-hand') || draw?.do !== 'draw') return false;
  if (discard.who !== 'you' || draw.who !== 'you' || isRewarded(outlook, discard) || isRewarded(outlook, draw))
    return false;
  const { game, context } = outlook;
  const { amount } = draw;
  if (typeof amount !== 'number' && amount.of === 'done' && amount.doing === 'discarded')
    return amountOf(scopeOf(game, context), amount) === 0;
  if (
    typeof amount !== 'number' &&
    !(amount.of === 'trait' && amount.trait === 'colors') &&
    !isInView(outlook, { amount })
  )
    return amount.of === 'result' && amount.name === undefined;
  const held = handOf(game).length;
  const lost = discard.do === 'discard' ? discard.amount : held;
  return outlook.fresh && typeof lost === 'number' && amountOf(scopeOf(game, context), amount) <= Math.min(lost, held);
}

/** Whether it waits for another card this turn, after combat and with none in hand. */
function waitsInVain({ game, refilled }: Outlook, effect: Effect): boolean {
  const { state } = game;
  if (refilled || handOf(game).length > 0 || !waitsForNext(effect)) return false;
  return state.turn.side !== 'horde' || !state.agenda.some((frame) => frame.do === 'attack');
}

const WATCHED: Partial<Record<Effect['do'], readonly Trigger['on'][]>> = {
  draw: ['draws'],
  discard: ['discards', 'discarded'],
  mill: ['buried'],
};

/** Whether all that they do is to hurt the one who set them off. */
function punishes(effects: readonly Effect[]): boolean {
  return allEffects(effects).every(
    (each) => 'effects' in each || ('who' in each && ['you', 'that-player'].includes(each.who) && isHarmful(each)),
  );
}

/** Whether another ability of the Horde's rewards it for drawing, discarding or milling. */
function isRewarded({ game }: Outlook, effect: Effect): boolean {
  const mayFit = (filter: Filter): boolean =>
    game.state.zones.library.some((card) => matches(filter, card, traitsIn(game, card, 'library')));
  const drawn = timesDone(game, 'drawn');
  const most = effect.do === 'draw' && typeof effect.amount === 'number' ? effect.amount : Infinity;
  return (WATCHED[effect.do] ?? [])
    .flatMap((on) => watchersOf(game, on))
    .some(({ you, ability: { trigger, effects } }) => {
      if (you !== 'horde' || punishes(effects)) return false;
      const nth = 'card' in trigger ? trigger.card : undefined;
      // One more draw may well follow this turn.
      if (nth !== undefined && (nth <= drawn || nth > drawn + most + 1)) return false;
      if (!('group' in trigger)) return !('whose' in trigger) || trigger.whose !== 'opponents';
      return trigger.group.side !== 'opponents' && mayFit(trigger.group.filter);
    });
}

function ofPlayers(outlook: Outlook, effect: Effect & { who: Who }, next: Effect | undefined): Worth[] {
  const harmful = isHarmful(effect);
  const sides = sidesNamed(outlook, effect.who, harmful);
  outlook.player = sides;
  if (effect.do === 'edict') return ofEdict(outlook, effect, sides);
  if (harmful && sides.theirs) return ['gain'];
  if (harmful) {
    outlook.it = OWN;
    const isFree = effect.do.startsWith('discard') && outlook.fresh && discardable(outlook.game) === 0;
    if (isFree || effect.do === 'show-hand') return [];
    return isRewarded(outlook, effect) ? ['gain'] : ['price'];
  }
  if (sides.own && isDrawnInVain(outlook, effect, next) && !isRewarded(outlook, effect)) return ['price'];
  if (sides.own && (effect.do !== 'gain-life' || usesLife(outlook))) return ['gain'];
  return sides.theirs ? ['harm'] : [];
}

/** What is idle for most Hordes may not be for this one, with its hand and its board. */
function hangsOnTable(effect: Effect): boolean {
  if (effect.do === 'gain-life' || effect.do === 'untap' || effect.do in WATCHED || takesFromHand(effect)) return true;
  if (effect.do === 'modify' && effect.grant?.includes('lifelink')) return true;
  return piecesOf({ effects: [effect] }).amounts.some(
    (amount) => amount.of === 'hand' || (amount.of === 'cards' && amount.zone === 'hand'),
  );
}

/** Whether the amount is of what it gives up, and is 0 whichever that is. */
function isNoneForVictims({ game, victims }: Outlook, amount: Exclude<Amount, number>): boolean {
  if (amount.of !== 'stat' || amount.subject !== 'it' || amount.name !== undefined) return false;
  return victims?.every((card) => traitsIn(game, card, 'battlefield')[amount.stat] <= 0) ?? false;
}

function castsItself(effect: Effect): boolean {
  return effect.do === 'cast' && effect.what.pick === 'self';
}

/** Casting its own spell again is worth what the spell does. */
function ofRecasting({ game, context }: Outlook): Worth[] {
  const card = game.defOf(context.self);
  const effects = spellEffects(card).filter((effect) => !allEffects([effect]).some(castsItself));
  const worth = isPermanentCard(card) ? 'gain' : worthOf(game, { self: context.self, you: context.you }, effects);
  return worth === 'nothing' ? [] : [worth];
}

function ofDeed(outlook: Outlook, effect: Effect, next: Effect | undefined): Worth[] {
  const { game, context, habits } = outlook;
  const scope = scopeOf(game, context);
  if (isSizedBy(effect, (amount) => isInView(outlook, { amount }) && amountOf(scope, amount) === 0)) return [];
  if (isSizedBy(effect, (amount) => isNoneForVictims(outlook, amount))) return [];
  if (waitsInVain(outlook, effect)) return [];
  if (castsItself(effect)) return ofRecasting(outlook);
  if (namesIt(effect)) outlook.victims = undefined;
  let worths: Worth[] = ['gain'];
  if ('what' in effect) worths = ofObjects(outlook, effect);
  else if ('who' in effect) worths = ofPlayers(outlook, effect, next);
  else if (effect.do === 'dig') worths = ofDig(outlook, effect);
  else if (effect.do === 'create' && !sidesNamed(outlook, effect.under ?? 'you', false).own) worths = ['harm'];
  else if (effect.do === 'track' && typeof effect.amount === 'number' && effect.amount < 0) worths = ['price'];
  else if (effect.do === 'track' && effect.track === 'energy' && !usesEnergy(outlook)) worths = [];
  if (FACTS[effect.do].on === 'own' || effect.do === 'fight' || effect.do === 'damage-any') outlook.it = OWN;
  return !hangsOnTable(effect) && worths.includes('gain') && isIdleMode([effect], game.defOf(context.self), habits)
    ? []
    : worths;
}

function takesFromHand(effect: Effect | undefined): boolean {
  return effect?.do === 'discard' || effect?.do === 'discard-hand' || (effect?.do === 'dig' && effect.from === 'hand');
}

function weigh(outlook: Outlook, effects: readonly Effect[]): void {
  const { game, context, found } = outlook;
  let swapped = false;
  effects.forEach((effect, at) => {
    if (effect.do === 'may' || effect.do === 'modes') {
      // It can pass over the bad ones.
      const parts = effect.do === 'may' ? (foregone(effect.condition) === false ? [] : [effect]) : effect.modes;
      const gains = parts.some((part) => summed({ ...outlook, found: new Set() }, part.effects) === 'gain');
      if (gains) found.add('gain');
      else if (effect.do === 'may') weigh(outlook, effect.otherwise ?? []);
      outlook.fresh &&= !gains;
      outlook.refilled ||= gains;
    } else if (effect.do === 'if') {
      const { condition } = effect;
      const known = isInView(outlook, { condition }) ? holds(scopeOf(game, context), condition) : foregone(condition);
      if (known !== false) weigh(outlook, effect.effects);
      if (known !== true) weigh(outlook, effect.otherwise ?? []);
    } else if (effect.do === 'later' || effect.do === 'repeat' || effect.do === 'for-each') {
      const waits = effect.do === 'later' && effect.at !== 'this-main';
      outlook.fresh &&= !waits;
      outlook.refilled ||= waits;
      outlook.late ||= waits;
      weigh(outlook, effect.effects);
    } else {
      // "That many" is none after a discard from an empty hand.
      const isNone =
        outlook.fresh &&
        takesFromHand(effects[at - 1]) &&
        isSizedBy(effect, (amount) => amount.of === 'result' && amount.name === undefined);
      const isVain = swapped;
      swapped = isSwappedInVain(outlook, effect, effects[at + 1]);
      const worths = isNone || isVain ? [] : ofDeed(outlook, effect, effects[at + 1]);
      for (const worth of worths) found.add(worth);
      outlook.fresh &&= worths.length === 0;
      outlook.renamed ||= namesIt(effect);
      outlook.refilled ||= worths.length > 0 && (effect.do !== 'edict' || effect.to === 'hand');
    }
  });
}

function summed(outlook: Outlook, effects: readonly Effect[]): Worth {
  weigh(outlook, effects);
  const decisive: readonly Worth[] = ['sweep', 'gain', 'ruin', 'harm', 'price'];
  return decisive.find((worth) => outlook.found.has(worth)) ?? 'nothing';
}

export function worthOf(game: Game, context: Context, effects: readonly Effect[]): Worth {
  return summed({ game, context, habits: habitsUnder(game.rules), found: new Set(), fresh: true }, effects);
}
