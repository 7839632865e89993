import type { Ability, Happening, PlayerEvent, Step, Trigger, Whose } from '../../model/ability.js';
import { controllerOf, isOnSide, type Controller } from '../../model/controller.js';
import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { abilityMatters } from '../../model/relevance.js';
import type { GameState } from '../../model/state.js';
import { timesDone, recordDoing } from '../board/history.js';
import { activePlayer } from '../board/seats.js';
import type { Game } from '../game.js';
import { watchersOf } from '../statics/active.js';
import { traitsIn, traitsOf } from '../statics/layers.js';
import type { Known } from '../statics/matching.js';
import { fireCounted, fireSingly, likeWatchers } from './counted.js';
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
import { ifInTime, noteRun, notYetRun, UNSEEN_STEPS } from './steps.js';
import { pointToButtons } from './uses.js';
import { audienceFor, fits, hushesOn, isAbout, isAboutItself, isCause, type Audience, type Hush } from './watching.js';

/** An object as it was when something happened to it. `PAPER` stands for one that the bot does not track. */
export interface Occurrence extends Known {
  readonly controller: Controller;
  /** "That player", where it is not the controller. */
  readonly player?: Controller;
  readonly amount?: number;
  /** How many dealt that damage, where it was several. */
  readonly sources?: number;
  /** For a paper card that is only described: whether it passes each ability's filter. */
  readonly passes?: ReadonlyMap<Ability, boolean>;
  /** It hits a player with damage that is not combat damage. */
  readonly noncombat?: boolean;
  /** It is targeted by a spell of `player`'s, and not by an ability. */
  readonly bySpell?: boolean;
  /** The kind of counter that it got. */
  readonly counter?: string;
  /** It is buried from the battlefield. */
  readonly died?: boolean;
  readonly milled?: boolean;
  /** It leaves the battlefield without dying. */
  readonly lives?: boolean;
  /** It is the turn's first spell that this ability's filter picks. */
  readonly isFirst?: (ability: Triggered) => boolean;
}

export function see(game: Game, card: Permanent, amount?: number): Occurrence {
  return { card, traits: traitsOf(game, card), controller: controllerOf(card), amount };
}

/** Abilities that are about their own card work wherever that is, so they are read from the subjects. */
function fireOwn(
  game: Game,
  on: Happening,
  subjects: readonly Occurrence[],
  all: readonly Hush[],
  again = false,
): void {
  const own: [Watcher, Occurrence][] = [];
  for (const subject of subjects) {
    for (const ability of subject.traits.abilities) {
      if (ability.kind !== 'triggered' || ability.trigger.on !== on || !isAboutItself(ability)) continue;
      if (again && ability.static) continue;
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

function fireOthers(game: Game, subjects: readonly Occurrence[], audience: Audience): void {
  if (audience.watchers.length === 0) return;
  const watchers = audience.watchers.filter(({ ability }) => !isAboutItself(ability));
  game.work += audience.watchers.length;
  if (watchers.length * subjects.length > LISTED_SINGLY) fireCounted(game, watchers, audience.hushes, subjects);
  else
    for (const watcher of watchers)
      fireSingly(game, watcher, hushesOn(game, audience.hushes, watcher.card, watcher.you), subjects);
}

/** A player takes a named spell or attacker to have set off all that watches it, which the bot cannot do for these. */
function recallTold(game: Game, on: 'cast' | 'attacks', [subject]: readonly Occurrence[]): void {
  if (!subject || subject.controller === 'horde') return;
  const deed = on === 'cast' ? /^you cast\b/ : /\battacks?\b/;
  const numbered = watchersOf(game, on).filter(
    ({ you, ability: { trigger } }) => you !== 'horde' && 'nth' in trigger && trigger.group.side === 'all',
  );
  const told = watchersOf(game, 'told')
    .filter(({ you, ability }) => isOnSide('you', you, subject.controller, game.allied) && abilityMatters(ability))
    .filter(({ ability: { trigger } }) => trigger.on === 'told' && deed.test(trigger.text));
  pointToButtons(
    game,
    [...numbered, ...told].map(({ card }) => game.defOf(card).name),
  );
}

export function fire(game: Game, on: Happening, subjects: readonly Occurrence[], before?: Audience): void {
  if (subjects.length === 0) return;
  const audience = before ?? audienceFor(game, on);
  if (on === 'cast' && game.state.yourCards.length > 0)
    game.state.turn.latest = { number: game.state.turn.number, colors: subjects.at(-1)?.traits.colors ?? [] };
  if (on === 'cast' || on === 'attacks') recallTold(game, on, subjects);
  fireOwn(game, on, subjects, audience.hushes);
  fireOthers(game, subjects, audience);
  fireEchoes(game, on, subjects, audience);
}

/** Sets off again what a card has trigger an additional time. */
function fireEchoes(game: Game, on: Happening, subjects: readonly Occurrence[], audience: Audience): void {
  for (const echo of audience.echoes) {
    const causes = subjects.filter((subject) => isCause(game, echo, subject));
    // A spell is no permanent, so its own triggers are not doubled.
    const own = on === 'cast' ? [] : causes;
    const isEchoed = (card: Permanent, you: Controller, traits?: Known['traits']): boolean =>
      hushesOn(game, [echo], card, you, traits).length > 0;
    fireOwn(
      game,
      on,
      own.filter(({ card, controller, traits }) => isEchoed(card, controller, traits)),
      audience.hushes,
      true,
    );
    fireOthers(game, causes, {
      ...audience,
      watchers: audience.watchers.filter(({ card, you, ability }) => !ability.static && isEchoed(card, you)),
    });
  }
}

/** A spell has been copied so many times. */
export function fireCopied(game: Game, { self, you }: Context, times: number): void {
  const audience = audienceFor(game, 'cast');
  const watchers = audience.watchers.filter(({ ability: { trigger } }) => 'copies' in trigger);
  const copy: Occurrence = { card: self, traits: traitsIn(game, self, 'stack'), controller: you };
  const copies = new Array<Occurrence>(times).fill(copy);
  fireOthers(game, copies, { ...audience, watchers });
  fireEchoes(game, 'cast', copies, { ...audience, watchers });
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
  const { watchers, hushes, echoes } = audienceFor(game, on);
  game.work += watchers.length;
  const over = ({ card, you, ability }: Watcher, all: readonly Hush[]): readonly Hush[] =>
    ability.static ? [] : hushesOn(game, all, card, you);
  const open = watchers.filter(
    (watcher) => wanted(watcher) && over(watcher, hushes).every(({ ability }) => ability.causes),
  );
  const again = echoes.filter(({ ability }) => !ability.causes);
  return again.length === 0 ? open : open.flatMap((watcher) => [watcher, ...over(watcher, again).map(() => watcher)]);
}

/** Something has happened to a player, or to the Horde. For the `team`, its `times` may be spread among several `players`. */
export function fireFor(game: Game, on: PlayerEvent, who: Controller, event?: number, times = 1, players = 1): void {
  if (watchersOf(game, on).length === 0) return;
  const whoseOf = ({ ability: { trigger } }: Watcher): Whose =>
    ('whose' in trigger ? trigger.whose : undefined) ?? 'you';
  const watchers = unhushed(
    game,
    on,
    (watcher) => isAbout(game, watcher, whoseOf(watcher), who) && !('card' in watcher.ability.trigger),
  );
  const known = { player: who, ...(event !== undefined && { numbers: { event } }) };
  const shares = (watcher: Watcher): boolean => players > 1 && whoseOf(watcher) === 'you';
  fireWatchers(game, watchers.filter(shares), Math.ceil(times / players), known);
  fireWatchers(
    game,
    watchers.filter((watcher) => !shares(watcher)),
    times,
    known,
  );
}

/** The Horde's spending on spells this turn has gone from one total to another (CR 700.14). */
export function fireExpends(game: Game, totals: () => readonly [before: number, after: number]): void {
  const isReached = ({ ability: { trigger } }: Watcher): boolean => {
    const [before, after] = totals();
    return 'mana' in trigger && (trigger.mana ?? 0) > before && (trigger.mana ?? 0) <= after;
  };
  fireWatchers(game, unhushed(game, 'expends', isReached), 1, { player: 'horde' });
}

export function fireDraws(game: Game, count: number): void {
  const before = timesDone(game, 'drawn');
  recordDoing(game, 'drawn', count);
  fireFor(game, 'draws', 'horde', undefined, count);
  const isDrawn = ({ ability: { trigger } }: Watcher): boolean =>
    'card' in trigger && (trigger.card ?? 0) > before && (trigger.card ?? 0) <= before + count;
  fireWatchers(game, unhushed(game, 'draws', isDrawn), 1, { player: 'horde' });
}

export function fireDelayed(game: Game, moment: GameState['delayed'][number]['at']): void {
  const { state } = game;
  if (state.delayed.length === 0) return;
  for (const { at, frame } of state.delayed) if (at === moment) state.triggered.push(frame);
  state.delayed = state.delayed.filter(({ at }) => at !== moment);
}

function watchersAt(game: Game, step: Step): Watcher[] {
  return unhushed(game, 'step', (watcher) => {
    const { trigger } = watcher.ability;
    return trigger.on === 'step' && trigger.step === step && isAbout(game, watcher, trigger.whose, activePlayer(game));
  });
}

/** Sets off what the players have left unpressed in the steps that the bot does not see. False if there is none. */
function catchUp(game: Game): boolean {
  for (const step of UNSEEN_STEPS) {
    const missed = notYetRun(
      game,
      watchersAt(game, step).filter(({ you }) => you !== 'horde'),
    );
    for (const { card, ability } of missed) noteRun(game, card, ability.trigger);
    const watchers = missed.map((watcher) => ifInTime(game, watcher, step));
    fireWatchers(game, watchers, 1, { player: activePlayer(game) });
    if (missed.length > 0) return true;
  }
  return false;
}

export function fireStep(game: Game, step: Step): void {
  const isTheirs = game.state.turn.side === 'players';
  if (isTheirs && step === 'end' && catchUp(game)) {
    game.schedule([{ do: 'step', step }]);
    return;
  }
  if (isTheirs && step === 'draw' && watchersAt(game, 'main').length > 0) game.schedule([{ do: 'step', step: 'main' }]);
  // The bot does not see the players' combat begin or end.
  if (isTheirs && step === 'draw')
    fireWatchers(
      game,
      watchersAt(game, 'combat').filter(({ you }) => you === 'horde'),
      1,
      { player: activePlayer(game) },
    );
  if (isTheirs && step === 'end') fireDelayed(game, 'end-of-combat');
  if (step === 'end' || step === 'upkeep') fireDelayed(game, step);
  const watchers = watchersAt(game, step);
  if (watchers.length > 0) fireWatchers(game, watchers, 1, { player: activePlayer(game) });
}
