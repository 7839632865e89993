import type { Modification } from '../../model/alteration.js';
import { LOYALTY } from '../../model/effect.js';
import type { PermanentChange, Status } from '../../model/event.js';
import { KEYWORDS } from '../../model/keyword.js';
import { bounded } from '../../model/limits.js';
import type { Permanent } from '../../model/permanent.js';
import { leaveCombat } from '../board/cards.js';
import { groupedBy, tally } from '../board/tally.js';
import type { Game } from '../game.js';
import { LORE, readChapters } from '../spells/sagas.js';
import { replacementsFor, watchersOf } from '../statics/active.js';
import { traitsOf } from '../statics/layers.js';
import { fire, see } from '../triggers/fire.js';
import { fireCountered } from '../triggers/counters.js';
import type { ChangeOf } from './change.js';
import { countersInstead } from './replacements.js';

/** Logs a change to permanents that stay where they are. */
export function changed(game: Game, cards: readonly Permanent[], change: PermanentChange, source?: number): void {
  if (cards.length === 0) return;
  game.work += 2 * cards.length;
  game.touch();
  game.emit({ type: 'changed', cards: tally(cards), change, source });
}

/** Replaces what each card holds. Cards that held the same thing go on sharing it, which keeps them one kind. */
function replaceHeld<K extends 'counters' | 'effects'>(
  cards: readonly Permanent[],
  field: K,
  next: (held: Permanent[K]) => Permanent[K],
): void {
  for (const [held, sharing] of groupedBy(cards, (card) => card[field])) {
    const replaced = next(held);
    for (const card of sharing) card[field] = replaced;
  }
}

export function withCounters(held: Permanent['counters'], counter: string, count: number): Permanent['counters'] {
  const totals = { ...held, [counter]: bounded((held?.[counter] ?? 0) + count) };
  const left = Object.entries(totals).filter(([, total]) => total > 0);
  return left.length > 0 ? Object.fromEntries(left) : undefined;
}

export function isWalkerOfTheirs({ controller, counters }: Permanent): boolean {
  return controller !== undefined && counters?.[LOYALTY] !== undefined;
}

/** A new keyword counter gives all of its kind a new timestamp (CR 613.7c). */
function dateCounters(game: Game, cards: readonly Permanent[], counter: string, count: number): void {
  const dates = KEYWORDS.find((keyword) => keyword === counter);
  if (!dates) return;
  const bare = cards.filter(({ counters }) => !counters?.[counter]);
  endEffects(game, bare, (effect) => effect.dates === dates);
  if (count > 0)
    replaceHeld(cards, 'effects', (held) => withEffect(held, { dates, since: game.state.clock, until: 'forever' }));
}

export function putCounters(game: Game, { cards, counter, count, times = 1, source }: ChangeOf<'counters'>): void {
  const replaced = count > 0 && replacementsFor(game, 'counters').length > 0;
  const countFor = (card: Permanent): number =>
    // A loyalty ability's cost is no effect (CR 614.16).
    replaced && !(counter === LOYALTY && source === card.def)
      ? countersInstead(game, { card, traits: traitsOf(game, card) }, counter, count)
      : count;
  for (const [each, alike] of groupedBy(cards, countFor)) {
    if (each === 0) continue;
    const total = bounded(each * times);
    const walkers = counter === LOYALTY ? alike.filter(({ controller }) => controller !== undefined) : [];
    replaceHeld(alike, 'counters', (held) => withCounters(held, counter, total));
    dateCounters(game, alike, counter, total);
    for (const card of walkers)
      game.emit({ type: 'walker', name: game.defOf(card).name, loyalty: card.counters?.[LOYALTY] ?? 0 });
    if (walkers.length > 0) game.touch();
    else changed(game, alike, { kind: 'counters', counter, count: total }, source);
    if (counter === LORE && total > 0) readChapters(game, alike, total);
    for (let time = 0; time < times && watchersOf(game, 'countered').length > 0; time++)
      fireCountered(game, alike, counter, each);
  }
}

function sameBut(one: Modification, other: Modification): boolean {
  const bare = (effect: Modification): string => JSON.stringify({ ...effect, since: 0, power: 0, toughness: 0 });
  // A triggered ability that is given twice triggers twice.
  const addsUp = one.switched === true || one.abilities?.some(({ kind }) => kind === 'triggered') === true;
  return one.until === other.until && !addsUp && bare(one) === bare(other);
}

/** An effect that repeats an earlier one takes its place and its boost, so that the list stays short. */
function withEffect(held: readonly Modification[] = [], effect: Modification): Modification[] {
  const earlier = held.findLast((other) => sameBut(other, effect));
  if (!earlier) return [...held, effect];
  const sum = (stat: 'power' | 'toughness'): number | undefined =>
    effect[stat] === undefined ? earlier[stat] : bounded((earlier[stat] ?? 0) + effect[stat]);
  return [
    ...held.filter((other) => other !== earlier),
    { ...effect, power: sum('power'), toughness: sum('toughness') },
  ];
}

export function modify(game: Game, { cards, effect, times = 1, source }: ChangeOf<'modify'>): void {
  const { until, by, source: lasting, ...written } = effect;
  const { power, toughness, ...rest } = written;
  const boost =
    (power ?? toughness) === undefined
      ? {}
      : { power: bounded((power ?? 0) * times), toughness: bounded((toughness ?? 0) * times) };
  const alteration = { ...boost, ...rest };
  const made: Modification = { ...alteration, since: game.state.clock, until, by, source: lasting };
  replaceHeld(cards, 'effects', (held) => withEffect(held, made));
  if (effect.control) game.touch();
  else changed(game, cards, { kind: 'modify', alteration, until }, source);
}

/** Ends the effects on these permanents that `ends` picks. */
export function endEffects(game: Game, cards: readonly Permanent[], ends: (effect: Modification) => boolean): void {
  const affected = cards.filter(({ effects }) => effects?.some(ends));
  if (affected.length === 0) return;
  replaceHeld(affected, 'effects', (held = []) => {
    const left = held.filter((effect) => !ends(effect));
    return left.length > 0 ? left : undefined;
  });
  game.touch();
}

function setStatus(card: Permanent, status: Status, times: number): void {
  switch (status) {
    case 'freeze':
      card.frozen = card.tapped = true;
      return;
    case 'skip-untap':
      card.frozen = true;
      return;
    case 'tap':
      card.tapped = true;
      return;
    case 'untap':
      // A stun counter is removed instead (CR 122.1d).
      if (card.tapped && card.counters?.stun) card.counters = withCounters(card.counters, 'stun', -1);
      else card.tapped = undefined;
      return;
    case 'lock':
      card.locked = true;
      return;
    case 'free':
      card.locked = card.goaded = undefined;
      return;
    case 'goad':
      card.goaded = true;
      return;
    case 'shield':
      card.shields = (card.shields ?? 0) + times;
      return;
    case 'regenerated':
      card.tapped = true;
      card.damage = card.deathtouched = undefined;
      leaveCombat(card);
      if (card.shields && --card.shields === 0) card.shields = undefined;
      return;
    case 'phase-out':
      card.phased = true;
      leaveCombat(card);
      return;
    case 'phase-in':
      card.phased = undefined;
      return;
  }
}

const TAPPING: readonly Status[] = ['tap', 'freeze', 'regenerated'];

export function fireTapped(game: Game, cards: readonly Permanent[], on: 'tapped' | 'untapped' = 'tapped'): void {
  if (cards.length > 0 && watchersOf(game, on).length > 0)
    fire(
      game,
      on,
      cards.map((card) => see(game, card)),
    );
}

export function changeStatus(game: Game, { cards, status, times = 1, source }: ChangeOf<'status'>): void {
  const tapping = TAPPING.includes(status) ? cards.filter(({ tapped }) => !tapped) : [];
  const untapping = status === 'untap' ? cards.filter(({ tapped }) => tapped) : [];
  for (const card of cards) setStatus(card, status, times);
  if (status === 'free')
    endEffects(game, cards, ({ until, base, blank }) => until === 'forever' && (base ?? blank) !== undefined);
  changed(game, cards, { kind: status }, source);
  fireTapped(game, tapping);
  fireTapped(
    game,
    untapping.filter(({ tapped }) => !tapped),
    'untapped',
  );
}

export function attach(game: Game, { card, to, source }: ChangeOf<'attach'>): void {
  // A creature can be attached to nothing (CR 301.5c and 303.4d).
  if (traitsOf(game, card).creature) return;
  // CR 613.7e
  if (card.attachedTo !== to.since) card.attachedAt = game.tick();
  card.attachedTo = to.since;
  changed(game, [card], { kind: 'attach', to: to.def }, source);
}
