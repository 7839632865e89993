import type { AbilityOf } from '../../model/ability.js';
import { controllerOf, isOnSide, type Controller } from '../../model/controller.js';
import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { onlySelf } from '../../model/selector.js';
import type { Zone } from '../../model/state.js';
import { RULE } from '../board/cards.js';
import { isSketched } from '../board/places.js';
import type { Game } from '../game.js';
import type { Active } from './active.js';
import {
  makesBasic,
  ownSteps,
  recolored,
  reskilled,
  retyped,
  retypes,
  setSize,
  setsTypes,
  throughLayer,
  type Stamped,
} from './alterations.js';
import { amountOf } from './amounts.js';
import { holds } from './conditions.js';
import { bitOf, holderOf, standingHolders, type Heading, type Holder } from './holders.js';
import { matches } from './matching.js';
import { readingOf } from './reading.js';
import type { Look, Scope } from './scope.js';
import { changed, counterBoost, isPlain, permanentTraits, printedTraits, sized, type Traits } from './traits.js';

type Continuous = AbilityOf<'continuous'>;

export interface Boost {
  readonly power: number;
  readonly toughness: number;
}

/** A static ability that is in force, with its amounts worked out. */
export interface Static extends Stamped, Boost {
  readonly alteration: Continuous;
  readonly card: Permanent;
  readonly you: Controller;
  readonly from?: string;
  stamp: number;
  /** The ids of all the cards that have this same ability, where there are several. */
  copies?: Set<number>;
  /** What it gives to each kind of permanent, where it reads its amounts for `each`. */
  given?: Map<string, Boost>;
}

/** A permanent's traits, with what it was like when they were worked out. */
export interface Derived extends Pick<Permanent, 'controller' | 'counters' | 'effects'> {
  readonly slot: number;
  readonly traits: Traits;
}

/** What like permanents share, or the permanent itself where it has no like. */
export type Kind = number | string | Permanent;

/** The abilities on the table as they are printed, the static effects in force, and what has been derived so far. */
export interface Board {
  readonly standing: readonly Holder[];
  readonly permanents: readonly Holder[];
  /** Those of `statics` that work in layers 4 and 5. */
  readonly typing: Static[];
  readonly statics: Static[];
  /** Whether any permanent's abilities may differ from those printed on it. */
  altered: boolean;
  /** The `since` of each permanent that has something attached. */
  readonly hosts: ReadonlySet<number> | undefined;
  /** Whether some static ability tells copies of one card apart. */
  singles: boolean;
  own: Map<Permanent, Traits> | undefined;
  /** Like permanents share an entry, so a thousand tokens cost what one does. */
  traits: Map<Kind, Traits> | undefined;
  /** Those entries that depend on nothing but `statics`, which outlive a change that leaves those alone. */
  steady:
    | {
        readonly plain: (Traits | undefined)[];
        readonly kinds: Map<string, Traits>;
        readonly cards: Map<Permanent, Derived>;
      }
    | undefined;
  active:
    { readonly holders: readonly Holder[]; readonly mask: number; found?: Map<Heading, readonly Active[]> } | undefined;
}

export function liveScope(game: Game, self: Permanent, look: Look, it?: Permanent): Scope {
  const context: Context = { self, you: controllerOf(self), objects: it && { it: { cards: [it] } } };
  return { game, context, look, measure: amountOf, live: true };
}

export function boostOf(scope: Scope, { power = 0, toughness = 0 }: Continuous): Boost {
  return { power: amountOf(scope, power), toughness: amountOf(scope, toughness) };
}

export function staticOf(
  game: Game,
  card: Permanent,
  alteration: Continuous,
  look: Look,
  from?: string,
): Static | undefined {
  if (game.rules.having.ignores.some((part) => part.ignores?.(card, alteration))) return undefined;
  const scope = liveScope(game, card, look);
  if (!holds(scope, alteration.condition)) return undefined;
  const { power, toughness } = alteration.each ? { power: 0, toughness: 0 } : boostOf(scope, alteration);
  const stamp = card.attachedAt ?? card.since ?? 0;
  return {
    alteration,
    card,
    you: controllerOf(card),
    from,
    stamp,
    power,
    toughness,
    copies: undefined,
    given: undefined,
  };
}

/** How many copies of the ability apply to this permanent. */
export function timesApplied(game: Game, effect: Static, card: Permanent, traits: Traits): number {
  const { alteration, you, copies } = effect;
  const { side, filter, whose } = alteration.group;
  // A static ability is about one player only on a Curse, which is on the Horde.
  if (whose && card.controller !== undefined) return 0;
  if (!isOnSide(side, you, controllerOf(card), game.allied) || isSketched(game, card)) return 0;
  if (!copies) return Number(matches(filter, card, traits, { self: effect.card }));
  const own = Number(copies.has(card.id));
  const others = matches(filter, card, traits) ? copies.size - own : 0;
  return others + (own > 0 && matches(filter, card, traits, { self: card }) ? 1 : 0);
}

function isAdorned(game: Game, host: Permanent): boolean {
  if (!game.board?.hosts?.has(host.since ?? 0)) return false;
  return game.state.zones.battlefield.some(
    (card) =>
      card.attachedTo === host.since &&
      !card.phased &&
      (card.controller === host.controller || game.defOf(card).subtypes.includes('Equipment')),
  );
}

/** Layers 4 and 5. An effect that begins to apply there goes on applying in the later layers (CR 613.6). */
export function typesOf(game: Game, card: Permanent, typing: readonly Static[]): { traits: Traits; begun: Static[] } {
  let traits = permanentTraits(game.defOf(card));
  if (card.bearer) traits = { ...traits, legendary: true };
  if (isAdorned(game, card)) traits = changed(traits, { adorned: true });
  if (typing.length === 0 && !card.effects?.some(retypes)) return { traits, begun: [] };
  const steps: (Stamped | Static)[] = [...ownSteps(card), ...typing];
  const applies = (step: Stamped | Static, now: Traits): boolean =>
    !('you' in step) || timesApplied(game, step, card, now) > 0;
  const typed = throughLayer(
    traits,
    steps.filter(({ alteration }) => setsTypes(alteration)),
    applies,
    retyped,
  );
  const colored = throughLayer(
    typed.traits,
    steps.filter(({ alteration }) => alteration.colors),
    (step, now) => (setsTypes(step.alteration) ? typed.applied.includes(step) : applies(step, now)),
    recolored,
  );
  const begun = [...new Set([...typed.applied, ...colored.applied])].filter((step): step is Static => 'you' in step);
  return { traits: colored.traits, begun };
}

/** Layers 6 and 7, from nothing but what is on the permanent itself. */
export function withOwn(typed: Traits, card: Permanent): Traits {
  if (!typed.creature && (typed.power !== 0 || typed.toughness !== 0)) return withOwn(sized(typed, 0, 0), card);
  if (isPlain(card)) return typed;
  const steps = ownSteps(card);
  const able = reskilled(typed, steps);
  if (!typed.creature) return able;
  const base = setSize(steps) ?? typed;
  let [power, toughness] = [base.power + counterBoost(card), base.toughness + counterBoost(card)];
  for (const effect of card.effects ?? []) {
    power += effect.power ?? 0;
    toughness += effect.toughness ?? 0;
  }
  return sized(able, power, toughness);
}

function lookAtPrinted(game: Game, card: Permanent, zone?: Zone): Traits {
  return zone ? printedTraits(game.defOf(card)) : withOwn(typesOf(game, card, []).traits, card);
}

/** The card's static abilities that are about itself alone: those that change its types, or the others. */
export function ownStatics(game: Game, card: Permanent, typing: boolean, look: Look): Static[] {
  const statics: Static[] = [];
  for (const ability of game.defOf(card).abilities) {
    if (ability.kind !== 'continuous' || !onlySelf(ability.group.filter) || retypes(ability) !== typing) continue;
    const effect = staticOf(game, card, ability, look);
    if (effect) statics.push(effect);
  }
  return statics;
}

export function typingFor(game: Game, card: Permanent, { typing }: Board): readonly Static[] {
  const own = ownStatics(game, card, true, lookAtPrinted);
  return own.length === 0 ? typing : [...typing, ...own];
}

/** A permanent with its final types and what is on it. Static abilities look at this, so they never loop. */
export function lookAtOwn(game: Game, card: Permanent, zone?: Zone): Traits {
  const def = game.defOf(card);
  if (zone) return printedTraits(def);
  const board = boardOf(game);
  if (board.typing.length === 0 && def.abilities.length === 0 && isPlain(card) && !board.hosts)
    return permanentTraits(def);
  let traits = board.own?.get(card);
  if (!traits) {
    game.work += 2 + board.typing.length;
    traits = withOwn(typesOf(game, card, typingFor(game, card, board)).traits, card);
    (board.own ??= new Map()).set(card, traits);
  }
  return traits;
}

/** Whether copies of the ability do the same to any permanent but their own, so that they can be counted. */
function isCountable(ability: Continuous): boolean {
  const { aspects, singles } = readingOf(ability, { abilities: [ability] });
  const perCard = ability.each === true && aspects.has('sizes');
  return (
    !singles &&
    !perCard &&
    !ability.base &&
    !ability.blank &&
    !ability.control &&
    !ability.switched &&
    !ability.abilities &&
    !ability.lose
  );
}

function addStatic(board: Board, effect: Static, latest: Map<Continuous, Static>): void {
  const { alteration, card } = effect;
  const same = latest.get(alteration);
  const alike = same?.you === effect.you && same.power === effect.power && same.toughness === effect.toughness;
  if (alike && !retypes(alteration) && isCountable(alteration)) {
    (same.copies ??= new Set([same.card.id])).add(card.id);
    same.stamp = Math.max(same.stamp, effect.stamp);
    return;
  }
  latest.set(alteration, effect);
  board.statics.push(effect);
  if (retypes(alteration)) board.typing.push(effect);
  if (alteration.blank ?? alteration.abilities) board.altered = true;
  if (card === RULE && alteration.group.filter.is === 'card') board.singles = true;
}

const CONTINUOUS = bitOf('continuous');

/** Types first, then the losses of abilities, and then whatever is left to those that still have theirs. */
function gatherStatics(game: Game, board: Board): void {
  const holders = [...board.permanents, ...board.standing].filter(({ mask }) => mask & CONTINUOUS);
  if (holders.length === 0) return;
  const latest = new Map<Continuous, Static>();
  const typing: [Holder, Continuous][] = [];
  const later: [Holder, Continuous][] = [];
  const add = ({ card, from }: Holder, ability: Continuous, look: Look): void => {
    const effect = staticOf(game, card, ability, look, from);
    if (effect) addStatic(board, effect, latest);
  };
  for (const holder of holders) {
    for (const ability of holder.abilities) {
      if (ability.kind !== 'continuous') continue;
      if (onlySelf(ability.group.filter)) board.altered ||= (ability.blank ?? ability.abilities) !== undefined;
      else if (makesBasic(ability)) add(holder, ability, lookAtPrinted);
      else if (retypes(ability)) typing.push([holder, ability]);
      else later.push([holder, ability]);
    }
  }
  const basics = [...board.typing];
  const isBasic = ({ card }: Holder): boolean =>
    basics.length > 0 && card !== RULE && typesOf(game, card, basics).begun.length > 0;
  for (const [holder, ability] of typing) if (!isBasic(holder)) add(holder, ability, lookAtPrinted);
  const speaks = ({ card }: Holder): boolean => !card.effects?.some(({ blank }) => blank);
  for (const [holder, ability] of later) if (ability.blank && speaks(holder)) add(holder, ability, lookAtOwn);
  const blanks = board.statics.filter(({ alteration }) => alteration.blank);
  const isBlanked = (holder: Holder): boolean =>
    blanks.some((blank) => timesApplied(game, blank, holder.card, lookAtOwn(game, holder.card)) > 0) &&
    !board.standing.includes(holder);
  for (const [holder, ability] of later)
    if (!ability.blank && speaks(holder) && !isBlanked(holder)) add(holder, ability, lookAtOwn);
}

function isSameStatic(one: Static, other: Static | undefined): boolean {
  if (one.card !== other?.card || one.power !== other.power || one.toughness !== other.toughness) return false;
  const asMany = one.copies?.size === other.copies?.size && one.stamp === other.stamp;
  return one.alteration === other.alteration && asMany && one.you === other.you && !one.alteration.each;
}

export function boardOf(game: Game): Board {
  const old = game.board;
  if (old && !game.stale) return old;
  const { battlefield } = game.state.zones;
  const permanents: Holder[] = [];
  let hosts: Set<number> | undefined;
  let altered = false;
  for (const card of battlefield) {
    if (card.phased) continue;
    const { abilities } = game.defOf(card);
    if (abilities.length > 0) permanents.push(holderOf(card, abilities));
    if (card.attachedTo) (hosts ??= new Set()).add(card.attachedTo);
    altered ||= card.bearer === true || card.effects?.some((each) => each.blank ?? each.abilities) === true;
  }
  game.work += battlefield.length / 2 + 2 * permanents.length;
  const board: Board = {
    standing: standingHolders(game),
    permanents,
    typing: [],
    statics: [],
    altered,
    hosts,
    singles: false,
    own: undefined,
    traits: undefined,
    steady: undefined,
    active: undefined,
  };
  game.board = board;
  game.stale = false;
  gatherStatics(game, board);
  const { statics } = board;
  if (old?.statics.length === statics.length && statics.every((each, at) => isSameStatic(each, old.statics[at])))
    board.steady = old.steady;
  return board;
}
