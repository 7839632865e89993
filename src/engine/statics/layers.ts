import type { CardDef } from '../../model/card.js';
import type { Context } from '../../model/frame.js';
import type { Keyword, PlainKeyword } from '../../model/keyword.js';
import type { Permanent } from '../../model/permanent.js';
import { onlySelf } from '../../model/selector.js';
import type { Zone } from '../../model/state.js';
import { RULE } from '../board/cards.js';
import type { Game } from '../game.js';
import { ownSteps, reskilled, reskills, retypes, setSize, type Stamped } from './alterations.js';
import { amountOf } from './amounts.js';
import {
  boardOf,
  boostOf,
  liveScope,
  lookAtOwn,
  ownStatics,
  staticOf,
  timesApplied,
  typesOf,
  typingFor,
  withOwn,
  type Board,
  type Kind,
  type Boost,
  type Static,
} from './board.js';
import { nameOf } from './holders.js';
import { readingOf } from './reading.js';
import { ringAbility } from './ring.js';
import type { Scope } from './scope.js';
import { counterBoost, isPlain, printedTraits, sized, withX, type Traits } from './traits.js';

/** One step of a creature's sum. The first is its base size. */
export interface Reason extends Boost {
  readonly from: string;
  readonly grant?: readonly Keyword[];
  /** How many copies of the card it adds up, where that is more than one. */
  readonly copies?: number;
}

/** Layer 7a, which holds in every zone (CR 604.3). */
function printedSize(game: Game, card: Permanent, { abilities }: Traits): Reason {
  const { power = 0, toughness = 0 } = game.defOf(card);
  const size = abilities.find((ability) => ability.kind === 'size');
  if (!size) return { from: 'printed', power, toughness };
  const scope = liveScope(game, card, lookAtOwn);
  return {
    from: 'its own count',
    power: amountOf(scope, size.power ?? power),
    toughness: amountOf(scope, size.toughness ?? toughness),
  };
}

/** An ability that reads its amounts for each permanent gives the same to like ones. */
function boostFor(game: Game, effect: Static, card: Permanent, { subtypes }: Traits): Boost {
  const { alteration } = effect;
  if (!alteration.each) return effect;
  const read = (): Boost => boostOf(liveScope(game, effect.card, lookAtOwn, card), alteration);
  if (readingOf(alteration, { abilities: [alteration] }).aspects.has('sizes') || card.effects?.some(retypes))
    return read();
  const kind = [card.def, card.controller, card.attacking, card === effect.card, ...subtypes].join();
  const boost = effect.given?.get(kind) ?? read();
  (effect.given ??= new Map()).set(kind, boost);
  return boost;
}

function ownReasons(card: Permanent): Reason[] {
  const counters = counterBoost(card);
  const reasons: Reason[] = counters === 0 ? [] : [{ from: 'counters', power: counters, toughness: counters }];
  for (const { power = 0, toughness = 0, grant = [], until, base } of card.effects ?? []) {
    const from = until === 'turn' ? 'until end of turn' : 'an effect';
    if (power || toughness || (grant.length > 0 && !base)) reasons.push({ from, power, toughness, grant });
  }
  return reasons;
}

/** Its own effects are listed with the lasting ones first. */
function stepsOn(card: Permanent): Stamped[] {
  const brief = ({ alteration }: Stamped): number => Number('until' in alteration && alteration.until === 'turn');
  return (card.effects ?? card.counters) ? ownSteps(card).sort((a, b) => brief(a) - brief(b)) : [];
}

/** Layers 4 to 7, in order (CR 613). Control is kept on the card itself. */
function derive(game: Game, card: Permanent): { readonly traits: Traits; readonly reasons: Reason[] } {
  const board = boardOf(game);
  const { traits: typed, begun } = typesOf(game, card, typingFor(game, card, board));
  const own = withOwn(typed, card);
  game.work += 10 + 2 * board.statics.length;
  const times = (effect: Static, traits: Traits): number =>
    retypes(effect.alteration) ? Number(begun.includes(effect)) : timesApplied(game, effect, card, traits);

  const silenced = own.blank || board.statics.some((effect) => effect.alteration.blank && times(effect, own) > 0);
  const statics = [...board.statics, ...begun.filter(({ alteration }) => onlySelf(alteration.group.filter))];
  const ring = card.bearer && staticOf(game, card, ringAbility(game), lookAtOwn);
  if (ring) statics.push({ ...ring, stamp: Infinity });
  if (!silenced) statics.push(...ownStatics(game, card, false, lookAtOwn));

  const steps = stepsOn(card);
  const skilling = statics.filter((effect) => reskills(effect.alteration) && times(effect, own) > 0);
  const able =
    skilling.length === 0 && steps.length < 2
      ? own
      : sized(reskilled(typed, [...steps, ...skilling]), own.power, own.toughness);
  if (!typed.creature) return { traits: able, reasons: [] };

  const ruled: Reason[] = [];
  const boosts: Reason[] = [];
  for (const effect of statics) {
    const applied = skilling.includes(effect) ? times(effect, own) : times(effect, able);
    if (applied === 0) continue;
    steps.push(effect);
    const { power, toughness } = boostFor(game, effect, card, able);
    const grant = effect.alteration.grant?.filter((keyword) => !able.blank || able.keywords.includes(keyword)) ?? [];
    if (!power && !toughness && grant.length === 0) continue;
    const isRuled = effect.card === RULE || game.defOf(effect.card).reported !== undefined;
    (isRuled ? ruled : boosts).push({
      from: nameOf(game, effect),
      power: power * applied,
      toughness: toughness * applied,
      grant: isRuled ? undefined : grant,
      copies: isRuled || applied === 1 ? undefined : applied,
    });
  }
  const set = setSize(steps);
  const reasons = [
    set ? { from: 'set', ...set } : printedSize(game, card, able),
    ...ruled,
    ...ownReasons(card),
    ...boosts,
  ];
  let [power, toughness] = [0, 0];
  for (const reason of reasons) {
    power += reason.power;
    toughness += reason.toughness;
  }
  if (steps.filter(({ alteration }) => alteration.switched).length % 2 === 1) {
    reasons.push({ from: 'switched', power: toughness - power, toughness: power - toughness });
    [power, toughness] = [toughness, power];
  }
  return {
    traits: sized(able, power, toughness),
    reasons,
  };
}

function readsTheGame({ abilities }: CardDef): boolean {
  return abilities.some(
    (ability) => ability.kind === 'size' || (ability.kind === 'continuous' && onlySelf(ability.group.filter)),
  );
}

const spelt = new WeakMap<object, string>();

function spelling(held: object | undefined): string {
  if (!held) return '';
  let text = spelt.get(held);
  if (text === undefined) spelt.set(held, (text = JSON.stringify(held)));
  return text;
}

function slotOf(card: Permanent): number {
  return card.def * 8 + (card.tapped ? 1 : 0) + (card.attacking ? 2 : 0) + (card.damage === undefined ? 0 : 4);
}

function isBare(card: Permanent): boolean {
  return isPlain(card) && !card.kicks && !card.x && card.controller === undefined && card.def >= 0;
}

/** Equal for permanents that the layers cannot tell apart, but by what is attached. */
export function kindOf(card: Permanent): number | string {
  const { controller, x, kicks, counters, effects, bearer } = card;
  if (isBare(card)) return slotOf(card);
  return `${slotOf(card)},${controller ?? ''},${x ?? 0},${kicks ?? 0},${Number(bearer)}${spelling(counters)}${spelling(effects)}`;
}

function isSingled({ singles, hosts }: Board, { since = 0, bearer }: Permanent): boolean {
  return singles || bearer === true || hosts?.has(since) === true;
}

const FEW = 30;

function deriveOnce(game: Game, board: Board, steady: NonNullable<Board['steady']>, card: Permanent): Traits {
  const known = (board.traits ??= new Map<Kind, Traits>());
  const plain = isPlain(card);
  const seen = plain ? undefined : known.get(card);
  if (seen) return seen;
  const def = game.defOf(card);
  const reads = readsTheGame(def);
  const singled = isSingled(board, card) || (reads && readingOf(def.abilities, def).singles);
  const lasts = !singled && !reads;
  // Among a few, spelling out a card's effects costs more than sharing its traits saves.
  const kind = singled || (card.effects && game.state.zones.battlefield.length < FEW) ? card : kindOf(card);
  let traits = lasts && typeof kind === 'string' ? steady.kinds.get(kind) : known.get(kind);
  if (!traits) {
    ({ traits } = derive(game, card));
    if (!lasts) known.set(kind, traits);
    else if (typeof kind === 'number') steady.plain[kind] = traits;
    else if (typeof kind === 'string') steady.kinds.set(kind, traits);
  }
  if (plain) return traits;
  game.work += 4;
  const { controller, counters, effects } = card;
  if (lasts) steady.cards.set(card, { slot: slotOf(card), controller, counters, effects, traits });
  else known.set(card, traits);
  return traits;
}

/** The final traits of a permanent, whoever controls it. */
export function traitsOf(game: Game, card: Permanent): Traits {
  const board = boardOf(game);
  const steady: NonNullable<Board['steady']> = (board.steady ??= { plain: [], kinds: new Map(), cards: new Map() });
  if (isSingled(board, card)) return deriveOnce(game, board, steady, card);
  if (isBare(card)) return steady.plain[slotOf(card)] ?? deriveOnce(game, board, steady, card);
  const last = steady.cards.get(card);
  const same = last?.slot === slotOf(card) && last.counters === card.counters && last.effects === card.effects;
  return same && last.controller === card.controller ? last.traits : deriveOnce(game, board, steady, card);
}

/** What a card would be if it were on the battlefield (CR 614.12). */
export function traitsOnEntering(game: Game, card: Permanent): Traits {
  return derive(game, card).traits;
}

export function traitsIn(game: Game, card: Permanent, zone: Zone = 'battlefield'): Traits {
  if (zone === 'battlefield') return traitsOf(game, card);
  const def = game.defOf(card);
  const printed = withX(printedTraits(def), def, card.x);
  if (!printed.abilities.some(({ kind }) => kind === 'size')) return printed;
  const known = (boardOf(game).traits ??= new Map<Kind, Traits>());
  const kind = `card ${card.def} ${card.x ?? 0}`;
  let traits = known.get(kind);
  if (!traits) {
    const { power, toughness } = printedSize(game, card, printed);
    known.set(kind, (traits = sized(printed, power, toughness)));
  }
  return traits;
}

/** What a creature's power and toughness add up from. Empty for a non-creature. */
export function explain(game: Game, card: Permanent): Reason[] {
  return derive(game, card).reasons;
}

export function has(game: Game, card: Permanent, keyword: PlainKeyword): boolean {
  return traitsOf(game, card).keywords.includes(keyword);
}

export function creaturesOf(game: Game, sides: 'horde' | 'both' = 'horde'): Permanent[] {
  game.work += game.state.zones.battlefield.length;
  return game.state.zones.battlefield.filter(
    (card) => (sides === 'both' || card.controller === undefined) && !card.phased && traitsOf(game, card).creature,
  );
}

/** The scope of a spell or ability, which sees final traits. */
export function scopeOf(game: Game, context: Context): Scope {
  return { game, context, look: traitsIn, measure: amountOf };
}

/** How much more damage it takes to reach its toughness. */
export function lethalTo(game: Game, card: Permanent): number {
  return Math.max(0, traitsOf(game, card).toughness - (card.damage ?? 0));
}
