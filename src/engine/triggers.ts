import { abilitiesOf, type AbilityOf, type Happening, type Step } from '../model/ability.js';
import type { CardDef } from '../model/card.js';
import type { Context } from '../model/frame.js';
import { onlySelf } from '../model/selector.js';
import type { Permanent } from '../model/state.js';
import type { Game } from './game.js';
import { scopeOf, traitsOf } from './layers.js';
import { holds, matches } from './matching.js';
import type { Traits } from './traits.js';

type Triggered = AbilityOf<'triggered'>;

/** An object as it was when something happened to it. */
export interface Seen {
  readonly card: Permanent;
  readonly traits: Traits;
  /** A player controlled it. */
  readonly theirs?: boolean;
  readonly amount?: number;
  /** It is the turn's first spell that this filter picks. */
  readonly isFirst?: (ability: Triggered) => boolean;
}

const indexes = new WeakMap<CardDef, Map<Happening | 'step', Triggered[]>>();
const NONE: readonly Triggered[] = [];

function triggersOf(card: CardDef, on: Happening | 'step'): readonly Triggered[] {
  if (card.abilities.length === 0) return NONE;
  let index = indexes.get(card);
  if (!index) {
    index = new Map();
    for (const ability of abilitiesOf(card, 'triggered')) {
      index.set(ability.trigger.on, [...(index.get(ability.trigger.on) ?? []), ability]);
    }
    indexes.set(card, index);
  }
  return index.get(on) ?? NONE;
}

function silenced(game: Game, on: Happening | 'step'): boolean {
  return game.state.effects.some(
    ({ kind, text = '' }) => kind === 'no-triggers' && (text === 'all' || text.includes(on)),
  );
}

function queue(game: Game, { condition, effects }: Triggered, context: Context): void {
  if (!holds(scopeOf(game, context), condition)) return;
  game.state.triggered.push({ do: 'trigger', context, effects, ...(condition && { condition }) });
}

export function see(game: Game, card: Permanent): Seen {
  return { card, traits: traitsOf(game, card) };
}

/** The permanents that have a trigger of this kind. Take them before a departure, so that the departed see each other. */
export function watchersOf(game: Game, on: Happening | 'step'): Permanent[] {
  const { battlefield, command } = game.state.zones;
  const watches = (card: Permanent): boolean =>
    card.blanked === undefined && triggersOf(game.defOf(card), on).length > 0;
  return [...command.filter(watches), ...battlefield.filter(watches)];
}

export function fire(game: Game, on: Happening, subjects: readonly Seen[], watchers = watchersOf(game, on)): void {
  if (subjects.length === 0 || silenced(game, on)) return;
  const check = (
    watcher: Permanent,
    ability: Triggered,
    { card, traits, theirs = false, amount, isFirst }: Seen,
  ): void => {
    const { trigger } = ability;
    if (trigger.on === 'step' || trigger.group.side === (theirs ? 'you' : 'opponents')) return;
    if (!matches(trigger.group.filter, card, traits, watcher.id) || (trigger.first && !isFirst?.(ability))) return;
    queue(game, ability, {
      self: { ...watcher },
      it: card.id > 0 ? [{ ...card }] : [],
      sizes: { [card.id]: { power: traits.power, toughness: traits.toughness } },
      ...(amount !== undefined && { event: amount }),
    });
  };
  const aboutItself = ({ trigger }: Triggered): boolean => trigger.on !== 'step' && onlySelf(trigger.group.filter);

  for (const subject of subjects) {
    if (subject.theirs || subject.card.blanked !== undefined) continue;
    for (const ability of triggersOf(game.defOf(subject.card), on)) {
      if (aboutItself(ability)) check(subject.card, ability, subject);
    }
  }
  for (const watcher of watchers) {
    const def = game.defOf(watcher);
    const skipsOwn = on === 'cast' && game.rules.parts.some((part) => part.ignoresOwnSpells?.(def));
    for (const ability of triggersOf(def, on)) {
      if (aboutItself(ability)) continue;
      for (const subject of subjects) if (subject.theirs || !skipsOwn) check(watcher, ability, subject);
    }
  }
}

export function fireStep(game: Game, step: Step): void {
  if (silenced(game, 'step')) return;
  const idle = game.state.turn.side === 'horde' ? 'opponents' : 'you';
  for (const watcher of watchersOf(game, 'step')) {
    for (const ability of triggersOf(game.defOf(watcher), 'step')) {
      const { trigger } = ability;
      if (trigger.on === 'step' && trigger.step === step && trigger.whose !== idle) {
        queue(game, ability, { self: { ...watcher } });
      }
    }
  }
}
