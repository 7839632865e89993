import type { Happening, Step, Trigger } from '../../model/ability.js';
import { controllerOf, isOnSide, type Controller } from '../../model/controller.js';
import type { Context, Sighting } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { onlySelf } from '../../model/selector.js';
import type { GameState } from '../../model/state.js';
import { PAPER } from '../board/cards.js';
import { activePlayer } from '../board/seats.js';
import { groupedBy } from '../board/tally.js';
import type { Game } from '../game.js';
import { covers, restrictionsOf, watchersOf, type Active, type RestrictionOf } from '../statics/active.js';
import { kindOf, traitsOf } from '../statics/layers.js';
import { matches, type Known } from '../statics/matching.js';
import { readingOf } from '../statics/reading.js';
import {
  contextFor,
  isDue,
  LISTED_SINGLY,
  queue,
  queueBatch,
  readsSubject,
  type Triggered,
  type Watcher,
} from './queue.js';

/** An object as it was when something happened to it. `PAPER` stands for one that the bot does not track. */
export interface Occurrence extends Known {
  readonly controller: Controller;
  /** "That player", where it is not the controller. */
  readonly player?: Controller;
  readonly amount?: number;
  /** For a paper card that is only described: the abilities whose filters it passes. */
  readonly passes?: ReadonlySet<Triggered>;
  /** It is the turn's first spell that this ability's filter picks. */
  readonly isFirst?: (ability: Triggered) => boolean;
}

export function see(game: Game, card: Permanent, amount?: number): Occurrence {
  return { card, traits: traitsOf(game, card), controller: controllerOf(card), amount };
}

type Hush = Active<RestrictionOf<'no-triggers'>>;

/** Who is watching for one kind of event. Take it before a departure, so that the departed see each other. */
export interface Audience {
  readonly watchers: readonly Watcher[];
  readonly hushes: readonly Hush[];
}

export function audienceFor(game: Game, on: Trigger['on']): Audience {
  const hushes = restrictionsOf(game, 'no-triggers').filter(
    ({ ability }) => ability.on?.some((each) => each === on) ?? true,
  );
  return { watchers: watchersOf(game, on), hushes };
}

/** Those of the hushes that cover this card's abilities. */
function hushesOn(
  game: Game,
  hushes: readonly Hush[],
  card: Permanent,
  you: Controller,
  traits?: Known['traits'],
): readonly Hush[] {
  if (hushes.length === 0) return hushes;
  const known = { card, traits: traits ?? game.departed.get(card.since ?? 0)?.traits ?? traitsOf(game, card) };
  return hushes.filter((hush) => !hush.ability.watchers || covers(game, hush, hush.ability.watchers, known, you));
}

/** With no `self`, as a source that is not the subject sees it. */
function fits(
  game: Game,
  { you, ability }: Watcher,
  hushes: readonly Hush[],
  subject: Occurrence,
  self?: Permanent,
): boolean {
  const { trigger } = ability;
  if (!('group' in trigger) || !isOnSide(trigger.group.side, you, subject.controller, game.allied)) return false;
  if (!(subject.passes?.has(ability) ?? matches(trigger.group.filter, subject.card, subject.traits, { self })))
    return false;
  if (trigger.first && !subject.isFirst?.(ability)) return false;
  return !hushes.some(
    (hush) => !hush.ability.causes || covers(game, hush, hush.ability.causes, subject, subject.controller),
  );
}

function sightingOf({ card, controller, player, amount }: Occurrence): Sighting {
  return { card: card === PAPER ? undefined : { ...card }, player: player ?? controller, amount };
}

function isTogether({ trigger }: Triggered): boolean {
  return 'group' in trigger && trigger.together === true;
}

function isAboutItself({ trigger }: Triggered): boolean {
  return 'group' in trigger && onlySelf(trigger.group.filter);
}

function contextOf(game: Game, { card, you, ability }: Watcher, subjects: readonly Occurrence[]): Context {
  const sightings = readsSubject(ability) ? subjects.map(sightingOf) : undefined;
  return contextFor({ ...card }, you, game.depth + 1, sightings, isTogether(ability) ? subjects.length : undefined);
}

function fireSingly(game: Game, watcher: Watcher, hushes: readonly Hush[], subjects: readonly Occurrence[]): void {
  const fitting = subjects.filter((subject) => fits(game, watcher, hushes, subject, watcher.card));
  if (fitting.length === 0) return;
  for (const some of isTogether(watcher.ability) ? [fitting] : fitting.map((subject) => [subject]))
    queue(game, watcher.ability, contextOf(game, watcher, some));
}

/** The most subjects that the triggers of one event may keep between them. */
const MOST_SIGHTINGS = 60_000;

/** Queues the same ability of like sources, for the same subjects. Returns how many of those it kept. */
function fireAlike(
  game: Game,
  watchers: readonly [Watcher, ...Watcher[]],
  subjects: readonly Occurrence[],
  apart: boolean,
): number {
  const [first] = watchers;
  const { ability } = first;
  const cards = watchers.map(({ card }) => card);
  const count = subjects.length - Number(apart);
  const [sample] = subjects;
  if (!sample || count === 0) return 0;
  if (isTogether(ability)) {
    const context = { ...contextOf(game, first, subjects), numbers: { event: count } };
    if (isDue(game, ability, context)) queueBatch(game, ability, cards, { context, times: 1 });
    return readsSubject(ability) ? subjects.length : 0;
  }
  const context = contextOf(game, first, [sample]);
  if (!readsSubject(ability)) {
    if (isDue(game, ability, context)) queueBatch(game, ability, cards, { context, times: count });
    return 0;
  }
  // Like subjects go next to each other, so that they can be run together.
  const kinds = [
    ...groupedBy(subjects, (each) => `${kindOf(each.card)} ${each.controller} ${each.amount ?? ''}`).values(),
  ];
  const due = kinds.filter(([one]) => isDue(game, ability, contextOf(game, first, [one]))).flat();
  const among = new Set(apart ? due.map(({ card }) => card) : []);
  const sightings = due.map(sightingOf);
  for (const [itself, sources] of groupedBy(cards, (card) => among.has(card)))
    queueBatch(game, ability, sources, {
      context,
      subjects: sightings,
      times: due.length - Number(itself),
      apart: itself,
    });
  return due.length;
}

/** Sources for which an ability is set off alike. */
function likeWatchers(watchers: readonly Watcher[]): [Watcher, ...Watcher[]][] {
  return [...groupedBy(watchers, ({ ability }) => ability).values()].flatMap((same) => {
    const { ability } = same[0];
    const { singles } = readingOf(ability, { abilities: [ability] });
    const keyOf = ({ card, you }: Watcher): string =>
      [you, kindOf(card), card.castTurn, card.arrived, singles ? card.id : ''].join();
    const picky = singles || (ability.when ?? ability.condition) !== undefined;
    return [...groupedBy(same, (watcher) => (picky ? keyOf(watcher) : `${watcher.you} ${watcher.card.def}`)).values()];
  });
}

function fireCounted(
  game: Game,
  watchers: readonly Watcher[],
  all: readonly Hush[],
  subjects: readonly Occurrence[],
): void {
  const byCard = new Map(subjects.map((subject) => [subject.card.id, subject]));
  let kept = 0;
  for (const alike of likeWatchers(watchers)) {
    const [first] = alike;
    const hushes = hushesOn(game, all, first.card, first.you);
    const viewpoint = { ...PAPER, id: -2, attachedTo: first.card.attachedTo };
    const fitting = subjects.filter((subject) => fits(game, first, hushes, subject, viewpoint));
    game.work += subjects.length;
    if (kept + fitting.length > MOST_SIGHTINGS && readsSubject(first.ability)) {
      game.notice({ about: 'too-many-triggers', def: first.card.def, count: alike.length * fitting.length });
      continue;
    }
    // A source that is itself a subject may see itself as it sees the others, or not.
    const regard = (watcher: Watcher): number => {
      const itself = byCard.get(watcher.card.id);
      if (!itself) return 0;
      return (
        Number(fits(game, watcher, hushes, itself, watcher.card)) -
        Number(fits(game, watcher, hushes, itself, viewpoint))
      );
    };
    for (const [extra, some] of groupedBy(alike, regard)) {
      kept += fireAlike(game, some, fitting, extra < 0);
      if (extra <= 0 || (isTogether(first.ability) && fitting.length > 0)) continue;
      for (const watcher of some) {
        const itself = byCard.get(watcher.card.id);
        if (itself) fireSingly(game, watcher, hushes, [itself]);
      }
    }
  }
}

/** Abilities that are about their own card work wherever that is, so they are read from the subjects. */
function fireOwn(game: Game, on: Happening, subjects: readonly Occurrence[], all: readonly Hush[]): void {
  const own: [Watcher, Occurrence][] = [];
  for (const subject of subjects) {
    for (const ability of subject.traits.abilities) {
      if (ability.kind !== 'triggered' || ability.trigger.on !== on || !isAboutItself(ability)) continue;
      own.push([{ card: subject.card, you: subject.controller, ability }, subject]);
    }
  }
  if (own.length === 0) return;
  const hushesFor = ([{ card, you }, { traits }]: [Watcher, Occurrence]): readonly Hush[] =>
    hushesOn(game, all, card, you, traits);
  const counted = own.length > LISTED_SINGLY ? own.filter(([{ ability }]) => !readsSubject(ability)) : [];
  for (const each of counted.length > 0 ? own.filter(([{ ability }]) => readsSubject(ability)) : own)
    fireSingly(game, each[0], hushesFor(each), [each[1]]);
  const fitting = counted.filter((each) => fits(game, each[0], hushesFor(each), each[1], each[0].card));
  fireWatchers(
    game,
    fitting.map(([watcher]) => watcher),
    1,
  );
}

export function fire(game: Game, on: Happening, subjects: readonly Occurrence[], before?: Audience): void {
  if (subjects.length === 0) return;
  const audience = before ?? audienceFor(game, on);
  fireOwn(game, on, subjects, audience.hushes);
  if (audience.watchers.length === 0) return;
  const watchers = audience.watchers.filter(({ ability }) => !isAboutItself(ability));
  game.work += audience.watchers.length;
  if (watchers.length * subjects.length > LISTED_SINGLY) fireCounted(game, watchers, audience.hushes, subjects);
  else
    for (const watcher of watchers)
      fireSingly(game, watcher, hushesOn(game, audience.hushes, watcher.card, watcher.you), subjects);
}

/** Sets each of these off `times` over, by something that is no object that the bot has. */
export function fireWatchers(
  game: Game,
  watchers: readonly Watcher[],
  times: number,
  known: Partial<Context> = {},
): void {
  const contextOfOne = ({ card, you }: Watcher): Context => ({
    ...contextFor({ ...card }, you, game.depth + 1, undefined),
    ...known,
  });
  if (watchers.length * times <= LISTED_SINGLY) {
    for (let time = 0; time < times; time++)
      for (const watcher of watchers) queue(game, watcher.ability, contextOfOne(watcher));
    return;
  }
  for (const alike of likeWatchers(watchers)) {
    const [{ ability }] = alike;
    const context = contextOfOne(alike[0]);
    if (isDue(game, ability, context))
      queueBatch(
        game,
        ability,
        alike.map(({ card }) => card),
        { context, times },
      );
  }
}

function unhushed(game: Game, on: Trigger['on'], wanted: (watcher: Watcher) => boolean): Watcher[] {
  if (watchersOf(game, on).length === 0) return [];
  const { watchers, hushes } = audienceFor(game, on);
  game.work += watchers.length;
  return watchers.filter(
    (watcher) =>
      wanted(watcher) && hushesOn(game, hushes, watcher.card, watcher.you).every(({ ability }) => ability.causes),
  );
}

/** Something has happened to a player, or to the Horde. */
export function fireFor(
  game: Game,
  on: 'gains-life' | 'tempted' | 'draws',
  who: Controller,
  event?: number,
  times = 1,
): void {
  const watchers = unhushed(game, on, ({ you }) => isOnSide('you', you, who, game.allied));
  if (watchers.length > 0) fireWatchers(game, watchers, times, event === undefined ? {} : { numbers: { event } });
}

export function fireDelayed(game: Game, moment: GameState['delayed'][number]['at']): void {
  const { state } = game;
  if (state.delayed.length === 0) return;
  for (const { at, frame } of state.delayed) if (at === moment) state.triggered.push(frame);
  state.delayed = state.delayed.filter(({ at }) => at !== moment);
}

export function fireStep(game: Game, step: Step): void {
  if (step === 'end' || step === 'upkeep') fireDelayed(game, step);
  const player = activePlayer(game);
  const isNow = ({ you, ability: { trigger } }: Watcher): boolean =>
    trigger.on === 'step' && trigger.step === step && isOnSide(trigger.whose, you, player, game.allied);
  const watchers = unhushed(game, 'step', isNow);
  if (watchers.length > 0) fireWatchers(game, watchers, 1, { player });
}
