import { MINUS_ONE, PLUS_ONE } from '../model/effect.js';
import type { PermanentChange } from '../model/event.js';
import { LIMITS } from '../model/limits.js';
import type { Permanent } from '../model/state.js';
import type { Game } from './game.js';
import { traitsOf } from './layers.js';
import { matches } from './matching.js';
import { countersPut } from './multipliers.js';
import { tally } from './tally.js';
import { fire, see, watchersOf, type Watcher } from './triggers.js';

export function leaveCombat(card: Permanent): void {
  card.attacking = undefined;
  card.block = undefined;
  card.walker = undefined;
}

function bounded(value: number): number {
  return Math.max(-LIMITS.amount, Math.min(LIMITS.amount, value));
}

/** +1/+1 and -1/-1 counters cancel. The record is replaced, never edited, since triggers hold shallow copies. */
function addCounters(card: Permanent, counter: string, count: number): void {
  const totals = { ...card.counters, [counter]: bounded((card.counters?.[counter] ?? 0) + count) };
  const cancelled = Math.max(0, Math.min(totals[PLUS_ONE] ?? 0, totals[MINUS_ONE] ?? 0));
  const left = Object.entries(totals)
    .map(([name, total]): [string, number] => [
      name,
      name === PLUS_ONE || name === MINUS_ONE ? total - cancelled : total,
    ])
    .filter(([, total]) => total > 0);
  if (left.length > 0) card.counters = Object.fromEntries(left);
  else card.counters = undefined;
}

function apply(game: Game, card: Permanent, change: PermanentChange): void {
  switch (change.kind) {
    case 'damage':
      card.damage = (card.damage ?? 0) + change.amount;
      return;
    case 'pump':
      card.pump = {
        power: bounded((card.pump?.power ?? 0) + change.power),
        toughness: bounded((card.pump?.toughness ?? 0) + change.toughness),
        grant: [...new Set([...(card.pump?.grant ?? []), ...change.grant])],
      };
      return;
    case 'counters':
      addCounters(card, change.counter, countersPut(game, card, change.counter, change.count));
      return;
    case 'set':
      card.shape = { ...card.shape, power: change.power, toughness: change.toughness };
      return;
    case 'freeze':
      card.frozen = card.tapped = true;
      return;
    case 'tap':
      card.tapped = true;
      return;
    case 'untap':
      card.tapped = undefined;
      card.frozen = undefined;
      return;
    case 'blank':
      card.blanked = game.tick();
      if (card.pump) card.pump = { ...card.pump, grant: [] };
      return;
    case 'lock':
      card.locked = true;
      return;
    case 'free':
      card.blanked = undefined;
      card.locked = undefined;
      card.shape = undefined;
      card.goaded = undefined;
      return;
    case 'goad':
      card.goaded = true;
      return;
    case 'shield':
      card.shields = (card.shields ?? 0) + 1;
      return;
    case 'regenerated':
      card.tapped = true;
      card.damage = undefined;
      leaveCombat(card);
      if (card.shields && --card.shields === 0) card.shields = undefined;
      return;
    case 'steal':
    case 'return':
      leaveCombat(card);
      card.bearer = undefined;
      card.arrived = game.state.turn.hordeTurns;
      card.sick = true;
      return;
    case 'indestructible':
      return;
  }
}

/** Changes permanents where they stand. */
export function alter(game: Game, cards: readonly Permanent[], change: PermanentChange, source?: number): void {
  if (cards.length === 0 || (change.kind === 'damage' && change.amount <= 0)) return;
  for (const card of cards) apply(game, card, change);
  game.touch();
  game.emit({ type: 'changed', cards: tally(cards), change, source });
}

function isPhantom(game: Game, card: Permanent): boolean {
  return traitsOf(game, card).abilities.some(({ kind }) => kind === 'phantom');
}

/** Returns those that the damage got through to. In combat the players say what it kills, so none is `marked`. */
export function damageCreatures(
  game: Game,
  cards: readonly Permanent[],
  amount: number,
  how: { readonly source?: number; readonly infect?: boolean; readonly marked?: boolean } = {},
): Permanent[] {
  const { source, infect = false, marked = true } = how;
  const creatures = amount > 0 ? cards.filter((card) => traitsOf(game, card).creature) : [];
  const hurt = creatures.filter((card) => !isPhantom(game, card));
  const phantoms = creatures.filter((card) => isPhantom(game, card));
  fire(
    game,
    'damaged',
    hurt.map((card) => ({ ...see(game, card), amount })),
  );
  if (phantoms.length > 0) game.note('That damage is prevented, and removes a +1/+1 counter instead.');
  alter(game, phantoms, { kind: 'counters', counter: PLUS_ONE, count: -1 });
  if (marked)
    alter(
      game,
      hurt,
      infect ? { kind: 'counters', counter: MINUS_ONE, count: amount } : { kind: 'damage', amount },
      source,
    );
  return hurt;
}

/** Whether the bot has to know how much damage this creature takes in combat. */
export function feelsDamage(game: Game, card: Permanent): boolean {
  const watches = ({ card: watcher, abilities }: Watcher): boolean =>
    abilities.some(
      ({ trigger }) => 'group' in trigger && matches(trigger.group.filter, card, traitsOf(game, card), watcher.id),
    );
  return isPhantom(game, card) || watchersOf(game, 'damaged').some(watches);
}

/** Why a rule keeps every card from affecting this permanent, if one does. */
export function shieldOf(game: Game, card: Permanent): string | undefined {
  for (const part of game.rules.having.shields) {
    const why = part.shields?.(game, card);
    if (why !== undefined) return why;
  }
  return undefined;
}

export function unshielded(game: Game, cards: readonly Permanent[]): Permanent[] {
  return cards.filter((card) => shieldOf(game, card) === undefined);
}
