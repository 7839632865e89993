import {
  abilitiesOf,
  type Ability,
  type AbilityOf,
  type Happening,
  type Step,
  type Trigger,
} from '../model/ability.js';
import type { Moment } from '../model/effect.js';
import type { Context } from '../model/frame.js';
import { onlySelf } from '../model/selector.js';
import type { Permanent } from '../model/state.js';
import type { Game } from './game.js';
import { boardOf, scopeOf, traitsOf } from './layers.js';
import { holds, matches, type Known } from './matching.js';

type Triggered = AbilityOf<'triggered'>;
type On = Trigger['on'];

/** An object as it was when something happened to it. */
export interface Seen extends Known {
  /** A player controlled it. */
  readonly theirs?: boolean;
  readonly amount?: number;
  /** It is the turn's first spell that this filter picks. */
  readonly isFirst?: (ability: Triggered) => boolean;
}

export interface Watcher {
  readonly card: Permanent;
  readonly abilities: readonly Triggered[];
}

const indexes = new WeakMap<readonly Ability[], Map<On, Triggered[]>>();
const NONE: readonly Triggered[] = [];

function triggersOf(abilities: readonly Ability[], on: On): readonly Triggered[] {
  if (abilities.length === 0) return NONE;
  let index = indexes.get(abilities);
  if (!index) {
    index = new Map();
    for (const ability of abilitiesOf({ abilities }, 'triggered')) {
      index.set(ability.trigger.on, [...(index.get(ability.trigger.on) ?? []), ability]);
    }
    indexes.set(abilities, index);
  }
  return index.get(on) ?? NONE;
}

function silenced(game: Game, on: On): boolean {
  return game.state.effects.some(
    ({ kind, text = '' }) => kind === 'no-triggers' && (text === 'all' || text.includes(on)),
  );
}

export function queue(
  game: Game,
  { condition, effects, oncePerTurn, trigger, when }: Triggered,
  context: Context,
): void {
  if (!holds(scopeOf(game, context), when) || !holds(scopeOf(game, context), condition)) return;
  if (oncePerTurn && !game.mark(`${context.self.since ?? 0} ${JSON.stringify([trigger, effects[0]?.do])}`)) return;
  game.state.triggered.push({ do: 'trigger', context, effects, ...(condition && { condition }) });
}

export function see(game: Game, card: Permanent): Seen {
  return { card, traits: traitsOf(game, card) };
}

/** The permanents that have a trigger of this kind. Take them before a departure, so that the departed see each other. */
export function watchersOf(game: Game, on: On): Watcher[] {
  const { battlefield, command } = game.state.zones;
  const { grantsAbilities } = boardOf(game);
  const watchers: Watcher[] = [];
  game.looked += battlefield.length / 2;
  for (const cards of [command, battlefield]) {
    for (const card of cards) {
      const changed = cards === battlefield && (grantsAbilities || card.blanked !== undefined);
      const abilities = triggersOf((changed ? traitsOf(game, card) : game.defOf(card)).abilities, on);
      if (abilities.length > 0) watchers.push({ card, abilities });
    }
  }
  return watchers;
}

function isAboutItself({ trigger }: Triggered): boolean {
  return 'group' in trigger && onlySelf(trigger.group.filter);
}

function contextOf(watcher: Permanent, subjects: readonly Seen[], event: number | undefined): Context {
  const known = subjects.filter(({ card }) => card.id > 0);
  return {
    self: { ...watcher },
    it: known.map(({ card }) => ({ ...card })),
    sizes: Object.fromEntries(known.map(({ card, traits: { power, toughness } }) => [card.id, { power, toughness }])),
    ...(event !== undefined && { event }),
  };
}

function check(game: Game, watcher: Permanent, ability: Triggered, subjects: readonly Seen[]): void {
  const { trigger } = ability;
  if (!('group' in trigger)) return;
  const { side, filter } = trigger.group;
  const fitting = subjects.filter(
    ({ card, traits, theirs, isFirst }) =>
      side !== (theirs ? 'you' : 'opponents') &&
      matches(filter, card, traits, watcher.id) &&
      (!trigger.first || isFirst?.(ability)),
  );
  if (!trigger.together)
    for (const subject of fitting) queue(game, ability, contextOf(watcher, [subject], subject.amount));
  else if (fitting.length > 0) queue(game, ability, contextOf(watcher, fitting, fitting.length));
}

export function fire(game: Game, on: Happening, subjects: readonly Seen[], before?: readonly Watcher[]): void {
  if (subjects.length === 0 || silenced(game, on)) return;
  for (const subject of subjects) {
    if (subject.theirs) continue;
    for (const ability of triggersOf(subject.traits.abilities, on)) {
      if (isAboutItself(ability)) check(game, subject.card, ability, [subject]);
    }
  }
  for (const { card, abilities } of before ?? watchersOf(game, on)) {
    const skipsOwn = on === 'cast' && game.rules.parts.some((part) => part.ignoresOwnSpells?.(game.defOf(card)));
    for (const ability of abilities) {
      if (!isAboutItself(ability))
        check(game, card, ability, skipsOwn ? subjects.filter(({ theirs }) => theirs) : subjects);
    }
  }
}

function fireEach(game: Game, on: On, fits: (trigger: Trigger) => boolean, event?: number): void {
  if (silenced(game, on)) return;
  for (const { card, abilities } of watchersOf(game, on)) {
    for (const ability of abilities) {
      if (fits(ability.trigger)) queue(game, ability, { self: { ...card }, ...(event !== undefined && { event }) });
    }
  }
}

export function fireForHorde(game: Game, on: 'gains-life' | 'tempted' | 'draws', amount?: number): void {
  fireEach(game, on, () => true, amount);
}

export function fireDelayed(game: Game, moment: Moment): void {
  const { state } = game;
  if (state.delayed.length === 0) return;
  for (const { at, frame } of state.delayed) if (at === moment) state.triggered.push(frame);
  state.delayed = state.delayed.filter(({ at }) => at !== moment);
}

export function fireStep(game: Game, step: Step): void {
  const idle = game.state.turn.side === 'horde' ? 'opponents' : 'you';
  if (step === 'end' || step === 'upkeep') fireDelayed(game, step);
  fireEach(game, 'step', (trigger) => trigger.on === 'step' && trigger.step === step && trigger.whose !== idle);
}
