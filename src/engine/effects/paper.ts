import { isOnSide, type Player } from '../../model/controller.js';
import { MINUS_ONE, type Effect, type ObjectEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { isHarmful } from '../../model/harm.js';
import { reachesHorde } from '../../model/relevance.js';
import { verdictOn } from '../../model/verdict.js';
import { isOnAttackers, type Filter, type Group, type Subject } from '../../model/selector.js';
import { hasTest } from '../../model/walk.js';
import { ON_PAPER } from '../board/cards.js';
import { stillInPlay } from '../board/memory.js';
import { isSketched, walkersOf } from '../board/places.js';
import { livingSeats } from '../board/seats.js';
import { groupedBy } from '../board/tally.js';
import { moveCards } from '../changes/propose.js';
import { askNumber } from '../flow/ask.js';
import type { Game } from '../game.js';
import { playersChoose } from '../policy/choose.js';
import { scopeOf } from '../statics/layers.js';
import { readingOf } from '../statics/reading.js';
import { playerMeant } from '../statics/scope.js';
import { askAboutPaper, paperWatchers } from '../triggers/paper.js';
import type { Watcher } from '../triggers/queue.js';
import type { Found } from './candidates.js';

/** Tests that the players' planeswalkers may pass, for all that the bot knows of them. */
const OPEN: readonly Filter['is'][] = ['color', 'colorless', 'multicolored', 'legendary', 'told', 'odd', 'even'];

function mayFitWalker(filter: Filter): boolean {
  if ('filters' in filter)
    return filter.is === 'all' ? filter.filters.every(mayFitWalker) : filter.filters.some(mayFitWalker);
  if (filter.is === 'not') return filter.filter.is !== 'type' || !mayFitWalker(filter.filter);
  if (filter.is === 'type') return filter.type === 'planeswalker';
  return filter.is === 'stat' ? filter.stat === 'manaValue' : OPEN.includes(filter.is);
}

/** The bot keeps their loyalty, so after an instruction that may have hit one it has to ask again. */
export function doubtWalkers(game: Game, filter: Filter): void {
  // Words alone stand for a blocker, or for what an earlier effect named.
  if (filter.is === 'told' || !mayFitWalker(filter)) return;
  for (const { card } of walkersOf(game)) if (isSketched(game, card)) card.stale = true;
}

const REMOVALS: readonly ObjectEffect['do'][] = ['destroy', 'exile', 'bounce', 'sacrifice', 'tuck'];

/** Keeps the bot's table right when the players are told to remove or damage paper cards. An Aura goes with what it is on. */
export function followRemoval(game: Game, { self, you }: Context, { do: verb, what }: ObjectEffect): void {
  const removes = REMOVALS.includes(verb);
  if (!('group' in what) || what.group.zone || (!removes && verb !== 'damage')) return;
  doubtWalkers(game, what.group.filter);
  const aura = removes && you === 'horde' && what.group.filter.is === 'attached' ? stillInPlay(game, self) : undefined;
  if (aura?.attachedTo === ON_PAPER)
    moveCards(game, [aura], { from: 'battlefield', to: 'graveyard', cause: 'rule', by: 'rule' });
}

/** Whether nothing on the battlefield could pass. */
function isEmpty(filter: Filter): boolean {
  if (filter.is === 'all') return filter.filters.some(isEmpty);
  return filter.is === 'stat' && filter.stat !== 'power' && (filter.max ?? 1) < (filter.stat === 'toughness' ? 1 : 0);
}

/** Whether these effects go on with what the last one picked. */
export function goesOnWithIt(rest: readonly Effect[]): boolean {
  return readingOf(rest, { effects: rest }).subject;
}

/** Whether there is nothing to tell the players of an effect, whose amounts are numbers. */
export function comesToNothing(effect: ObjectEffect, rest: readonly Effect[]): boolean {
  if (goesOnWithIt(rest)) return false;
  if ('group' in effect.what && !effect.what.group.zone && isEmpty(effect.what.group.filter)) return true;
  if (effect.do === 'damage') return typeof effect.amount === 'number' && effect.amount <= 0;
  if (effect.do === 'counters') return effect.count === 0;
  if (effect.do !== 'modify') return false;
  const { do: _, what, as, until, power, toughness, ...others } = effect;
  return !power && !toughness && Object.keys(others).length === 0;
}

/** Whether it may put creatures into graveyards. Its amounts are numbers. */
export function kills(effect: ObjectEffect): boolean {
  if (!('group' in effect.what) || effect.what.group.zone || !mayFitCreature(effect.what.group.filter)) return false;
  if (effect.do === 'modify') return typeof effect.toughness === 'number' && effect.toughness < 0;
  if (effect.do === 'counters') return effect.counter === MINUS_ONE && isHarmful(effect);
  return effect.do === 'destroy' || effect.do === 'sacrifice' || (effect.do === 'damage' && effect.amount !== 0);
}

/** Whether these effects have what the last one hurt exiled, if it would die. */
export function exilesInstead(effects: readonly Effect[]): boolean {
  return effects.some(
    (effect) =>
      effect.do === 'modify' &&
      effect.what.pick === 'it' &&
      effect.abilities?.some((each) => each.kind === 'replacement' && each.would === 'bury'),
  );
}

export function mayFitCreature(filter: Filter): boolean {
  return verdictOn(filter, [[{ is: 'type', type: 'creature' }]], true) !== false;
}

/** Whose paper creatures may die. Each loses so many, if that is `sure`, and is otherwise asked with that as the default. */
export interface Losses {
  readonly players: readonly Player[];
  readonly each?: number;
  readonly sure?: boolean;
}

/** The seats whose permanents a group takes in. */
export function seatsIn(game: Game, context: Context, { side, whose }: Group): number[] {
  const one = whose === undefined ? 'team' : playerMeant(scopeOf(game, context), whose);
  return livingSeats(game).filter(
    (seat) => isOnSide(side, context.you, seat, game.allied) && isOnSide('you', one, seat, game.allied),
  );
}

/**
 * Asks how many paper creatures die, if a card that the players named is part of it and a total hangs on that. Teammates
 * whom the same cards watch are asked together. It returns what sets the triggers off, for once everything has been asked.
 */
export function askPaperDeaths(game: Game, { self }: Context, { players, each = 0, sure }: Losses): () => void {
  const watching = (who: Player): Watcher[] =>
    paperWatchers(game, 'died', who).filter(({ ability }) => reachesHorde(ability.effects));
  const watched = players.filter((who) => watching(who).some((watcher) => self.def < 0 || watcher.you !== 'horde'));
  const alike = groupedBy(watched, (who) =>
    game.sharesLife
      ? watching(who)
          .map(({ card }) => card.id)
          .join()
      : String(who),
  );
  const firings = [...alike.values()].flatMap((group) => {
    const everyone = group.length === livingSeats(game).length;
    const seats = group.filter((who) => typeof who === 'number');
    const topic = { ask: 'others-died', ...(!everyone && seats.length > 0 && { seats }) } as const;
    const usual = each * group.length;
    const count = sure ? usual : askNumber(game, topic, [0, 1, 2, 3, 4], usual, self.def);
    return count > 0
      ? [askAboutPaper(game, { event: 'died', count, who: everyone && group.length > 1 ? 'team' : group[0] })]
      : [];
  });
  return () => {
    for (const fire of firings) fire();
  };
}

const NONE_SPARED = 'none';

/** A sweeper hits the players' tracked cards as they are printed, unless the players know better. It may ask. */
export function spared(game: Game, { self }: Context, effect: ObjectEffect, found: Found): Found {
  let { cards } = found;
  while (effect.what.pick === 'each' && found.zone === 'battlefield' && isHarmful(effect)) {
    const names = new Set(cards.flatMap((card) => (card.controller === undefined ? [] : game.defOf(card).name)));
    const name = playersChoose(game, { ask: 'spared' }, [NONE_SPARED, ...names], self.def);
    if (name === NONE_SPARED) break;
    cards = cards.filter((card) => card.controller === undefined || game.defOf(card).name !== name);
  }
  return cards === found.cards ? found : { ...found, cards };
}

/** Whether it wants an attacker or a blocker of the players', at a time of the Horde's turn when they can have none. */
export function isOutOfCombat({ state }: Game, what: Subject): boolean {
  if (state.turn.side !== 'horde' || !('group' in what)) return false;
  const blocker = hasTest(what.group.filter, ({ is }) => is === 'blocking');
  return blocker ? !state.zones.battlefield.some(({ attacking }) => attacking) : isOnAttackers(what);
}
