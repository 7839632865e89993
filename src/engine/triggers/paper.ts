import type { Ability, Happening, Trigger } from '../../model/ability.js';
import { isOnSide, type Player } from '../../model/controller.js';
import { UNNAMED_CARD } from '../../model/emblem.js';
import { offersOnlyGifts } from '../../model/gifts.js';
import { OUR_EVENTS, type OurEvent } from '../../model/move.js';
import { isToldByColor } from '../../model/own-events.js';
import { mattersOn } from '../../model/relevance.js';
import type { Filter } from '../../model/selector.js';
import { casesOf, isSameTest, verdictOn, type Facts } from '../../model/verdict.js';
import { usesAmount } from '../../model/walk.js';
import { PAPER } from '../board/cards.js';
import { yoursOf } from '../board/places.js';
import { livingSeats } from '../board/seats.js';
import { askNumber, askYesOrNo } from '../flow/ask.js';
import type { Game } from '../game.js';
import { watchersOf, type Active } from '../statics/active.js';
import { printedTraits } from '../statics/traits.js';
import { fire, fireFor, type Occurrence } from './fire.js';
import type { Watcher } from './queue.js';
import { pointToButtons, recall, usesOf } from './uses.js';
import { audienceFor, hushesOn, isAbout } from './watching.js';

/* What happens to the players' unseen cards, which the bot learns of only as a count and a description. */

const SETS_OFF: Readonly<Record<Exclude<OurEvent, 'drew'>, readonly Happening[]>> = {
  died: ['dies', 'leaves'],
  sacrificed: ['sacrificed', 'dies', 'leaves'],
  entered: ['enters'],
  land: ['enters'],
  cast: ['cast'],
  attacked: ['attacks'],
  blocked: ['blocks'],
  hit: ['hits'],
};

const CREATURE: Filter = { is: 'type', type: 'creature' };
const LAND: Filter = { is: 'type', type: 'land' };
const ANYTHING: Filter = { is: 'all', filters: [] };
const IN_COMBAT: readonly OurEvent[] = ['attacked', 'blocked', 'hit'];

function filterOf({ ability: { trigger } }: Watcher): Filter {
  return 'group' in trigger ? trigger.group.filter : ANYTHING;
}

/** Whether all that passes the filter is of this type. */
function needs(type: Filter, filter: Filter): boolean {
  const cases = casesOf(filter);
  return cases.length > 0 && verdictOn(type, cases) === true;
}

function sees(game: Game, watcher: Watcher, who: Player): boolean {
  const { trigger } = watcher.ability;
  if (!('group' in trigger))
    return isAbout(game, watcher, ('whose' in trigger ? trigger.whose : undefined) ?? 'you', who);
  // The players' creatures attack and hit the Horde, and only the Horde's spells are numbered.
  const atItsOwn = trigger.at === 'you' || trigger.at === 'yours';
  const elsewhere = (watcher.you === 'horde' ? trigger.at === 'opponents' : atItsOwn) || trigger.nth !== undefined;
  const { side, filter } = trigger.group;
  return !elsewhere && isOnSide(side, watcher.you, who, game.allied) && verdictOn(filter, [[]]) !== false;
}

function suits(event: OurEvent, watcher: Watcher): boolean {
  if (event === 'land') return verdictOn(filterOf(watcher), [[LAND]]) !== false;
  // Take sets off what watches every blocker.
  return event !== 'blocked' || watcher.you === 'horde' || verdictOn(filterOf(watcher), [[CREATURE]]) !== true;
}

function happeningsOf(event: OurEvent): readonly Trigger['on'][] {
  return event === 'drew' ? ['draws'] : SETS_OFF[event];
}

/** The abilities, on either side, that this could set off when it happens to a card of that player's. */
export function paperWatchers(game: Game, event: OurEvent, who: Player): Watcher[] {
  return happeningsOf(event).flatMap((on) =>
    watchersOf(game, on).filter((watcher) => sees(game, watcher, who) && suits(event, watcher)),
  );
}

function isKept(game: Game, { card, you, ability }: Watcher): boolean {
  return you === 'horde' ? !offersOnlyGifts(ability) : mattersOn(game.defOf(card), ability);
}

/** A kind of unseen event that some permanent watches. */
export interface WatchedEvent {
  readonly event: OurEvent;
  /** What a press says of the card: what they all look for where they agree, and nothing where some want no creature. */
  readonly filter?: Filter;
  readonly watchers: readonly Watcher[];
}

/** Whether it is a reason for that event to have a button. */
function callsFor(event: OurEvent, watcher: Watcher): boolean {
  // Take reports blocks to the Horde's cards, and Spell a spell's colours.
  if (
    watcher.you === 'horde' &&
    (event === 'blocked' || watcher.from !== undefined || (event === 'cast' && isToldByColor(filterOf(watcher))))
  )
    return false;
  if (event === 'sacrificed') return watcher.ability.trigger.on === event;
  if (event === 'entered') return !needs(LAND, filterOf(watcher));
  return event !== 'land' || needs(LAND, filterOf(watcher));
}

function sharedFilter(event: OurEvent, [first = ANYTHING, ...others]: readonly Filter[]): Filter | undefined {
  if (others.every((other) => isSameTest(other, first))) return first;
  if (event === 'land') return LAND;
  const creatures = IN_COMBAT.includes(event) || [first, ...others].every((each) => needs(CREATURE, each));
  return creatures && event !== 'cast' ? undefined : ANYTHING;
}

/** Each once. A creature that leaves is reported as dying. */
export function watchedEvents(game: Game): WatchedEvent[] {
  const players: readonly Player[] = game.allied ? ['team'] : livingSeats(game);
  return OUR_EVENTS.flatMap((event) => {
    const watchers = [...new Set(players.flatMap((who) => paperWatchers(game, event, who)))].filter(
      (watcher) => isKept(game, watcher) && callsFor(event, watcher),
    );
    const filter = sharedFilter(event, watchers.map(filterOf));
    return watchers.length > 0 ? [{ event, watchers, ...(filter && { filter }) }] : [];
  });
}

export interface PaperEvent {
  readonly event: OurEvent;
  readonly count: number;
  readonly who: Player;
  /** A creature unless given, or for a spell anything. */
  readonly what?: Filter;
}

function casesFor({ event, what }: PaperEvent): Facts[] {
  const cases = casesOf(what ?? ANYTHING);
  const surely =
    event === 'land' ? LAND : IN_COMBAT.includes(event) || (!what && event !== 'cast') ? CREATURE : undefined;
  // What dies is a creature, unless the description gives it another type.
  const isUntyped = (facts: Facts): boolean =>
    event === 'died' && facts.length > 0 && !facts.some(({ is }) => is === 'type' || is === 'subtype');
  return (cases.length > 0 ? cases : [[]]).map((facts) =>
    surely || isUntyped(facts) ? [...facts, surely ?? CREATURE] : facts,
  );
}

/** The tests that the cards are put to: each watcher's, and those of what would hush it or have it trigger again. */
function testsFor(game: Game, { event, who, count }: PaperEvent): (readonly [Active, Filter])[] {
  const isAlone = ({ ability }: Watcher): boolean => event === 'attacked' && ability.when?.if === 'not';
  const watchers = paperWatchers(game, event, who).filter(
    (watcher) => isKept(game, watcher) && !(count > 1 && isAlone(watcher)),
  );
  const rules = watchers.flatMap(({ card, you, ability }) => {
    const { hushes, echoes } = audienceFor(game, ability.trigger.on);
    return hushesOn(game, [...hushes, ...echoes], card, you);
  });
  return [
    ...watchers.map((watcher) => [watcher, filterOf(watcher)] as const),
    ...rules.flatMap((rule) => {
      const { causes } = rule.ability;
      return causes && isOnSide(causes.side, rule.you, who, game.allied) ? [[rule, causes.filter] as const] : [];
    }),
  ];
}

/** A paper card is never the watcher itself. */
function forOthers(filter: Filter): Filter {
  if (!('filters' in filter)) return filter;
  const rest = filter.filters.filter((each) => (each.is === 'not' ? each.filter : each).is !== 'self').map(forOthers);
  const [only, other] = rest;
  return only && !other ? only : { ...filter, filters: rest };
}

/** How many of the cards each ability's filter takes. What the description leaves open is asked, once for each filter. */
function passing(game: Game, paper: PaperEvent): Map<Ability, number> {
  const { event, count } = paper;
  let cases = casesFor(paper);
  const asked: { readonly filter: Filter; readonly number: number }[] = [];
  const numberFor = ({ card }: Active, filter: Filter): number => {
    const verdict = verdictOn(filter, cases);
    if (verdict !== undefined) return verdict ? count : 0;
    const known = asked.find((each) => isSameTest(each.filter, filter));
    if (known) return known.number;
    const topic = { ask: 'ours', event, filter: forOthers(filter), count } as const;
    const choices = [...new Set([0, 1, 2, 3, count])].filter((each) => each <= count);
    const number =
      count === 1 ? Number(askYesOrNo(game, topic, card.def)) : askNumber(game, topic, choices, 0, card.def);
    asked.push({ filter, number });
    // What a spell is settles the tests that follow. A permanent may well have two types.
    if (event === 'cast' && number >= count)
      cases = cases.flatMap((facts) => casesOf(filter).map((more) => [...facts, ...more]));
    return Math.min(number, count);
  };
  return new Map(testsFor(game, paper).map(([active, filter]) => [active.ability, numberFor(active, filter)]));
}

/** A report does not say which card it is about, so it cannot set off what is about one alone. */
function leftToButtons(game: Game, happenings: readonly Trigger['on'][]): string[] {
  return yoursOf(game)
    .filter((card) => usesOf(game, card).some((use) => use.kind === 'triggered' && happenings.includes(use.trigger.on)))
    .map((card) => game.defOf(card).name);
}

/** Asks what it has to, and returns what sets the triggers off, which is for once everything has been asked. */
export function askAboutPaper(game: Game, paper: PaperEvent): () => void {
  const { event, count, who } = paper;
  if (event === 'drew')
    return () => {
      fireFor(game, 'draws', who, undefined, count);
      recall(game, /^you draw\b/);
    };
  const numbers = passing(game, paper);
  const readsAmount =
    event === 'hit' &&
    [...numbers].some(
      ([ability, number]) => number > 0 && 'effects' in ability && usesAmount(ability.effects, 'event'),
    );
  const amount = readsAmount ? askNumber(game, { ask: 'x', amount: true }, [1, 2, 3, 4, 5], 1) : undefined;
  const creature = verdictOn(CREATURE, casesFor(paper)) === true;
  const traits = printedTraits({ ...UNNAMED_CARD, types: creature ? ['creature'] : [] });
  return () => {
    const first = event === 'cast' && game.mark(`cast ${who}`);
    const others = SETS_OFF[event]
      .flatMap((on) => watchersOf(game, on))
      .map(({ ability }) => [ability, false] as const);
    const subjects = Array.from({ length: count }, (_, index): Occurrence => ({
      card: PAPER,
      traits,
      controller: who,
      passes: new Map([...others, ...[...numbers].map(([ability, number]) => [ability, index < number] as const)]),
      amount,
      player: event === 'hit' ? 'horde' : who,
      isFirst: () => first && index === 0,
    }));
    for (const on of SETS_OFF[event]) fire(game, on, subjects);
    pointToButtons(game, leftToButtons(game, SETS_OFF[event]));
  };
}
