import type { CardType } from '../../model/card.js';
import type { EffectOf, PlayerEffect, WholeEffect } from '../../model/effect.js';
import type { Context, Frame } from '../../model/frame.js';
import { isHarmful } from '../../model/harm.js';
import { UNNAMED, type Permanent } from '../../model/permanent.js';
import type { Filter, Who } from '../../model/selector.js';
import { hasTest, piecesOf } from '../../model/walk.js';
import { gatherHand, handOf } from '../board/hand.js';
import { livingSeats } from '../board/seats.js';
import { tally } from '../board/tally.js';
import { moveCards, propose } from '../changes/propose.js';
import { topOfLibrary } from '../changes/zones.js';
import { ask } from '../flow/ask.js';
import type { Game } from '../game.js';
import { byLabel, choose, comparing, pick } from '../policy/choose.js';
import { sparingSource } from '../policy/horde-targets.js';
import { askOwn } from '../policy/player.js';
import { sample } from '../random.js';
import { watchersOf } from '../statics/active.js';
import { scopeOf, traitsIn, traitsOf } from '../statics/layers.js';
import { matches } from '../statics/matching.js';
import { isUnder, touchable } from '../statics/restrictions.js';
import { membersOf } from '../statics/scope.js';
import { fireFor } from '../triggers/fire.js';
import { askHowMany, bind, doing, instruct, numberOf, runsOf, setResult } from './context.js';
import { askPaperDeaths, doubtWalkers, mayFitCreature, type Losses } from './paper.js';
import { victimsOf, type Victim } from './victims.js';

type OnTotals =
  'lose-life' | 'gain-life' | 'damage-player' | 'poison' | 'halve-life' | 'set-life' | 'extra-turn' | 'win' | 'lose';

/** An effect on a player's hand, library, graveyard or choice of permanents. */
export type CardsEffect = EffectOf<Exclude<(PlayerEffect | WholeEffect)['do'], OnTotals>>;

const EDICTS = {
  sacrifice: { to: 'graveyard', cause: 'sacrifice' },
  exile: { to: 'exile', cause: 'exile' },
  hand: { to: 'hand', cause: 'bounce' },
} as const;

/** A later effect may go by the card that one of these took. */
const MOVES: readonly CardsEffect['do'][] = ['discard', 'mill', 'exile-top', 'exile-from'];

/** Those of its permanents that the Horde could give up to this edict. */
export function edictChoices(game: Game, { self }: Context, { filter, rank }: EffectOf<'edict'>): readonly Permanent[] {
  const members = membersOf(scopeOf(game, { self, you: 'horde' }), { side: 'you', filter });
  const able = touchable(game, members).filter((card) => !isUnder(game, 'cannot-leave', card));
  if (!rank) return able;
  const value = (card: Permanent): number => traitsOf(game, card)[rank.stat] * (rank.end === 'most' ? 1 : -1);
  const best = able.reduce((most, card) => Math.max(most, value(card)), -Infinity);
  return able.filter((card) => value(card) === best);
}

function keptOf(
  game: Game,
  { self }: Context,
  cards: readonly Permanent[],
  type: CardType,
  dictated?: boolean,
): Permanent | undefined {
  if (!dictated) {
    const given = new Set(choose(game, cards, cards.length - 1, 'sacrifice'));
    return cards.find((card) => !given.has(card));
  }
  const smallest = comparing(game, 'battlefield', [
    ['least', 'power'],
    ['least', 'manaValue'],
  ]);
  const stacks = byLabel(game, cards.toSorted(smallest), 'battlefield');
  const choices = [...stacks.keys()];
  const [first = ''] = choices;
  const label =
    choices.length > 1 ? ask(game, { ask: 'kept', type, choices, default: first, source: self.def }) : first;
  return stacks.get(label)?.[0];
}

/** One permanent may stand for several of the kinds, though the Horde keeps another where it can. It may ask. */
function allButOneOfEach(
  game: Game,
  context: Context,
  { kinds = [], dictated }: EffectOf<'edict'>,
  able: readonly Permanent[],
): Permanent[] {
  const kept = new Set<Permanent | undefined>();
  for (const type of kinds) {
    const open = able.filter(
      (card) => traitsOf(game, card).types.includes(type) && (dictated === true || !kept.has(card)),
    );
    kept.add(keptOf(game, context, open, type, dictated));
  }
  return able.filter((card) => !kept.has(card));
}

function fitting(game: Game, cards: readonly Permanent[], filter: Filter): Permanent[] {
  return cards.filter((card) => matches(filter, card, traitsIn(game, card, 'hand')));
}

function showHand(game: Game): void {
  const hand = handOf(game);
  if (hand.length > 0) game.emit({ type: 'shown', zone: 'hand', cards: tally(hand) });
}

function discard(
  game: Game,
  context: Context,
  { random, chosen, exiled }: EffectOf<'discard'>,
  count: number,
): Permanent[] {
  const hand = gatherHand(game);
  const how = doing(context);
  // With no hand, the rule set says what a discard does instead.
  if (exiled && hand.length === 0) return [];
  if ((!random && !chosen) || hand.length === 0) return propose(game, { ...how, kind: 'discard', count });
  const dearest = { by: [], ties: 'players', prefer: [['most', 'manaValue']] } as const;
  const cards = chosen
    ? pick(game, fitting(game, hand, chosen), count, dearest, 'hand', { ask: 'which', purpose: 'discard' })
    : sample(game, hand, count);
  if (chosen) showHand(game);
  return moveCards(game, cards, {
    ...how,
    from: 'hand',
    to: exiled ? 'exile' : 'graveyard',
    cause: exiled ? 'exile' : 'discard',
  });
}

/** How far down the library that many cards that match lie. */
function depthOf(game: Game, filter: Filter, count: number): number {
  const cards = topOfLibrary(game, game.state.zones.library.length);
  const last = fitting(game, cards, filter)[count - 1];
  return last ? cards.indexOf(last) + 1 : cards.length;
}

function onHordeCards(game: Game, context: Context, effect: CardsEffect, count: number): readonly Permanent[] {
  const how = doing(context);
  const { zones } = game.state;
  const exile = (cards: readonly Permanent[], from: 'library' | 'hand' | 'graveyard'): Permanent[] =>
    moveCards(game, cards, { ...how, from, to: 'exile', cause: 'exile' });
  switch (effect.do) {
    case 'edict': {
      const all = edictChoices(game, context, effect);
      const isOwnText = context.you === 'horde' && effect.who === 'you' && !effect.keep;
      const able = isOwnText ? sparingSource(game, context, all, count) : all;
      const cards = effect.kinds
        ? allButOneOfEach(game, context, effect, able)
        : choose(game, able, effect.keep ? able.length - count : count, 'sacrifice');
      bind(context, cards);
      return moveCards(game, cards, { ...how, ...EDICTS[effect.to ?? 'sacrifice'], from: 'battlefield' });
    }
    case 'draw':
    case 'mill':
      return propose(game, { ...how, kind: effect.do, count });
    case 'mill-until':
      return propose(game, { ...how, kind: 'mill', count: depthOf(game, effect.filter, count) });
    case 'discard':
      return discard(game, context, effect, count);
    case 'discard-hand':
      return gatherHand(game).length > 0 ? propose(game, { ...how, kind: 'discard', count: zones.hand.length }) : [];
    case 'exile-top':
      return exile(topOfLibrary(game, count), 'library');
    case 'exile-from':
      return exile(
        effect.zone === 'hand' ? choose(game, gatherHand(game), count, 'discard') : zones.graveyard.slice(0, count),
        effect.zone,
      );
    case 'exile-graveyard':
      return exile(zones.graveyard, 'graveyard');
    case 'shuffle-hand': {
      const route = { ...how, to: 'library', position: 'shuffle', cause: 'tuck' } as const;
      if (effect.graveyard) moveCards(game, zones.graveyard, { ...route, from: 'graveyard' });
      return moveCards(game, gatherHand(game), { ...route, from: 'hand' });
    }
    case 'show-hand':
      showHand(game);
      return [];
  }
}

/** The tokens that the bot made for a player, and that they now give up. It may ask. */
function ownTokens(game: Game, context: Context, effect: EffectOf<'edict'>, count: number): Permanent[] {
  const { filter, keep } = effect;
  const made = keep ? [] : membersOf(scopeOf(game, context), { side: 'you', filter }).filter((card) => card.made);
  return askOwn(
    game,
    { ...effect, amount: count },
    context.self.def,
    made,
    count,
    hasTest(filter, ({ is }) => is === 'subtype'),
  );
}

/** How many triggers may lead to an edict before nobody is assumed to have a creature left for it. */
const LONGEST_CHAIN = 3;

function lossesTo(
  game: Game,
  { depth = 0 }: Context,
  effect: EffectOf<'edict'>,
  victims: readonly Victim[],
  amount: number,
): Losses {
  const named = victims.flatMap(({ who }) => (who === 'horde' ? [] : [who]));
  if (effect.who === 'you' && !effect.keep) return { players: named, each: amount, sure: true };
  const players = named.includes('team') ? livingSeats(game) : named;
  const allDo = effect.who.startsWith('each') || players.length === 1;
  return { players, each: allDo && !effect.keep && depth <= LONGEST_CHAIN ? amount : 0 };
}

/** The number is said, since a card that the bot does not track may have changed it. */
function seeDraws(game: Game, players: readonly Victim[], count: number): void {
  if (players.length === 0 || watchersOf(game, 'draws').length === 0) return;
  game.note(`That counts as drawing ${count}.`);
  for (const { who, times } of players) fireFor(game, 'draws', who, undefined, count * times, times);
}

/** An instruction says whom it falls on in the terms that the players can apply. */
function toldAs(effect: CardsEffect): Who {
  const { who } = effect;
  if (!who.startsWith('target-')) return who;
  // The question about its amount has had them pick the player.
  const isAsked = piecesOf({ effects: [effect] }).amounts.some(
    (each) => ('group' in each ? each.group.whose : 'whose' in each && each.whose) === who,
  );
  return isAsked ? 'that-player' : 'target-opponent';
}

/** Returns the work of what the Horde does instead, where it had nothing to give up. */
export function runCardsEffect(game: Game, context: Context, effect: CardsEffect): Frame[] {
  const amount = 'amount' in effect ? numberOf(game, context, effect.amount) : 1;
  const victims = amount > 0 ? victimsOf(game, context, effect.who, isHarmful(effect)) : [];
  const players = victims.filter(({ who }) => who !== 'horde');
  const [victim, other] = players;
  const counted =
    victim && (effect.do === 'edict' || effect.do === 'discard') && effect.counted ? effect.do : undefined;
  const told = { ...effect, who: toldAs(effect), ...('amount' in effect && { amount }) };
  const own = effect.who === 'you' && victim ? amount : 0;
  const theirs = counted ? askHowMany(game, context, counted, told) : own;
  const dying = victim && effect.do === 'edict' && !effect.to && mayFitCreature(effect.filter);
  const tokens =
    effect.do === 'edict' && effect.who === 'you' && victim ? ownTokens(game, context, effect, amount) : [];
  const deaths = dying
    ? askPaperDeaths(game, context, lossesTo(game, context, effect, players, amount - tokens.length))
    : undefined;
  const moved =
    victims.length > players.length ? onHordeCards(game, context, effect, amount * runsOf(context)) : undefined;
  const its = moved?.length ?? 0;
  if (moved && context.you === 'horde' && MOVES.includes(effect.do)) bind(context, moved.slice(0, 1), false, 'moved');
  const seat = !other && !game.sharesLife && typeof victim?.who === 'number' ? victim.who : undefined;
  if (victim) instruct(game, context, told, seat);
  deaths?.();
  if (effect.do === 'draw' && context.self.def !== UNNAMED) seeDraws(game, players, amount * runsOf(context));
  if (victim && effect.do === 'edict' && victims.length === players.length) bind(context, [], true);
  if (effect.do === 'edict')
    moveCards(game, tokens, { ...doing(context), ...EDICTS[effect.to ?? 'sacrifice'], from: 'battlefield' });
  if (victim && effect.do === 'edict') doubtWalkers(game, effect.filter);
  setResult(context, Math.ceil(its / runsOf(context)) + theirs);
  const effects = effect.do === 'edict' && its === 0 && victims.length > players.length ? effect.otherwise : undefined;
  return effects ? [{ do: 'effects', context: { ...context, you: 'horde' }, effects }] : [];
}
