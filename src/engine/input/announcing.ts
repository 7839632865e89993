import { abilitiesOf, extraCostOf, type Ability, type AbilityOf, type Cost } from '../../model/ability.js';
import { isPermanentCard, type CardDef } from '../../model/card.js';
import type { Controller } from '../../model/controller.js';
import type { Effect, EffectOf } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { MoveOf } from '../../model/move.js';
import { bestMatches } from '../../model/names.js';
import { Objection } from '../../model/objection.js';
import { abilityMatters, goesOnMattering, mattersAsYours } from '../../model/relevance.js';
import { allEffects, piecesOf } from '../../model/walk.js';
import { lifeOf } from '../board/seats.js';
import { ask, askNumber, askYesOrNo } from '../flow/ask.js';
import type { Game } from '../game.js';
import { watchersOf } from '../statics/active.js';
import { amountOf } from '../statics/amounts.js';
import { scopeOf } from '../statics/layers.js';
import { effectsOnCasting, isReadInFull } from './aiming.js';

/* The modes, X and kicker that a player announces with their card (CR 601.2b). */

const KICKED = 'kicked';
export const OVERLOAD = 'overload';
export const EVOKE = 'evoke';
const AS_USUAL = 'cast';
const FLASHBACK = 'flashback';

/** With these, the card leaves the hand or the graveyard and nothing is cast. */
const NOT_CAST = ['cycling', 'basic landcycling', 'transmute', 'reinforce', 'dredge', 'suspend', 'foretell', 'plot'];

/** These make it another thing than the card cast as usual, or take it away again. */
const RESHAPING = [
  ...['morph', 'megamorph', 'disguise', 'bestow', 'mutate', 'awaken', 'prototype', 'impending', 'disturb'],
  ...['more than meets the eye', 'ninjutsu', 'commander ninjutsu', 'sneak', 'dash', 'blitz', 'warp', 'splice onto'],
];

export function choiceOf(card: CardDef): EffectOf<'modes'> | undefined {
  return allEffects(effectsOnCasting(card)).find((effect) => effect.do === 'modes');
}

/** The other ways of casting or using it that change what the bot does. */
export function waysOf(card: CardDef): string[] {
  const others = abilitiesOf(card, 'alternative').filter(
    (way) => way.name === OVERLOAD || way.name === EVOKE || abilityMatters(way),
  );
  return [...(abilitiesOf(card, 'kicker').length > 0 ? [KICKED] : []), ...others.map(({ name }) => name)];
}

/** What the card is used for in place of being cast, if it is. It may ask. */
export function useFromHand(
  game: Game,
  def: number,
  labels: readonly string[],
  isOpen: (use: AbilityOf<'activated'>) => boolean,
): AbilityOf<'activated'> | undefined {
  const ways = abilitiesOf(game.def(def), 'alternative').filter(({ use }) => use !== undefined);
  const open = ways.filter((way) => way.use && abilityMatters(way) && isOpen(way.use)).map(({ name }) => name);
  const question = { ask: 'way', choices: [AS_USUAL, ...open], default: AS_USUAL, source: def } as const;
  const named = labels.length === 0 && open.length > 0 ? [ask(game, question)] : labels;
  const use = ways.find(({ name }) => named.includes(name))?.use;
  if (use || !named.some((name) => NOT_CAST.includes(name))) return use;
  const unread = abilitiesOf(game.def(def), 'unread').filter(({ own, after = '' }) => !own && named.includes(after));
  return { kind: 'activated', mana: '', costs: [], effects: unread.map(({ text }) => ({ do: 'assist', text })) };
}

/** The bot plays the card as cast in the usual way, and says so where that is not what happened. */
export function warnOfWay(game: Game, card: CardDef, labels: readonly string[]): void {
  const way = labels.find((label) => RESHAPING.includes(label));
  if (way !== undefined && mattersAsYours(card))
    game.warn(`The bot does not apply ${way}, so it plays ${card.name} as cast in the usual way.`);
}

/** Each Phyrexian symbol may be paid with 2 life (CR 107.4f). It may ask. */
export function lifeForMana(game: Game, cost: string, def: number, you: Controller): number {
  const symbols = Math.min(cost.split('/P}').length - 1, Math.floor(lifeOf(game, you) / 2));
  if (symbols <= 0) return 0;
  const choices = Array.from({ length: symbols + 1 }, (_, paid) => String(2 * paid));
  return Number(ask(game, { ask: 'life-paid', choices, default: '0', source: def }));
}

/** The life in its flashback cost, where it is cast that way. It may ask. */
export function lifeForFlashback(game: Game, def: number, labels: readonly string[]): number {
  const card = game.def(def);
  const costs = abilitiesOf(card, 'graveyard-cast').flatMap(({ costs = [] }) => costs);
  const [life] = costs.flatMap((cost) => (cost.pay === 'life' && typeof cost.count === 'number' ? cost.count : []));
  if (life === undefined || labels.includes(FLASHBACK)) return life ?? 0;
  const text = `${card.name}: is it cast with flashback, for ${life} life?`;
  return !labels.includes(AS_USUAL) && askYesOrNo(game, { ask: 'worded', text }, def) ? life : 0;
}

/** Nobody can pay more life than they have (CR 119.4). */
export function requireLife(game: Game, context: Context, costs: readonly Cost[], times = 1): void {
  const each = costs.reduce(
    (sum, cost) => sum + (cost.pay === 'life' ? amountOf(scopeOf(game, context), cost.count) : 0),
    0,
  );
  const [cost, life] = [each * times, Math.max(0, lifeOf(game, context.you))];
  if (cost > life) throw new Objection({ why: 'low-life', card: game.defOf(context.self).name, life, cost });
}

/** All that `mode` may say of this card: its modes in their order, and its other ways of being cast. */
export function modesFor(card: CardDef): { readonly modes: string[]; readonly ways: string[] } {
  return { modes: choiceOf(card)?.modes.map(({ label }) => label) ?? [], ways: waysOf(card) };
}

/** Each mode or way of casting that was typed, by its label. Text that is shown to the table may have any. */
export function labelsFor(card: CardDef, typed: readonly string[]): string[] {
  const choice = choiceOf(card);
  const { modes: labels, ways } = modesFor(card);
  const modes = [...labels, ...ways];
  const found = typed.flatMap((text) => {
    const word = text
      .trim()
      .toLowerCase()
      .replace(/^kick(er)?$/, KICKED)
      .replace(/^overloaded$/, OVERLOAD)
      .replace(/^evoked$/, EVOKE)
      .replace(/^cycled?$/, 'cycling')
      .replace(/^(un|not? ?)kick(ed|er)$/, AS_USUAL);
    if (word === extraCostOf(card)) return [KICKED];
    if (word === AS_USUAL || abilitiesOf(card, 'alternative').some(({ name }) => name === word)) return [word];
    if (word === FLASHBACK && /^Flashback\b/m.test(card.printed?.text ?? '')) return [AS_USUAL, FLASHBACK];
    const [label, other] = /^[1-9]\d*$/.test(word)
      ? labels.slice(Number(word) - 1, Number(word))
      : bestMatches(modes, (each) => each, word);
    if (label !== undefined && other === undefined) return [label];
    if (!choice && !isReadInFull(card)) return [];
    throw new Objection({ why: 'no-such-mode', card: card.name, typed: text, modes });
  });
  const chosen = choice?.repeats ? found : [...new Set(found)];
  if (choice && chosen.filter((label) => labels.includes(label)).length > choice.count)
    throw new Objection({ why: 'too-many-modes', card: card.name, most: choice.count });
  return chosen;
}

/** With overload, "target" reads "each" (CR 702.96b). */
export function overloaded(effects: readonly Effect[]): Effect[] {
  return effects.map((effect) => {
    if ('effects' in effect) return { ...effect, effects: overloaded(effect.effects) };
    return 'what' in effect && effect.what.pick === 'target'
      ? { ...effect, what: { pick: 'each', group: effect.what.group } }
      : effect;
  });
}

function hasX(card: CardDef): boolean {
  return card.cost.includes('X') || piecesOf(card).amounts.some(({ of }) => of === 'x');
}

/** `x` also says how many times a multikicker was paid. */
export function requireX(card: CardDef): void {
  if (!hasX(card) && isReadInFull(card) && !piecesOf(card).amounts.some(({ of }) => of === 'kicks'))
    throw new Objection({ why: 'takes-no-x', card: card.name });
}

interface Announced {
  readonly x?: number;
  readonly kicks?: number;
}

function copiesItself(ability: Ability): boolean {
  return piecesOf({ abilities: [ability] }).effects.some((each) => each.do === 'copy' && each.of.pick === 'self');
}

function onlyDrawsIfKicked(effect: Effect): boolean {
  if (effect.do !== 'if' || effect.condition.if !== 'kicked' || effect.otherwise) return false;
  return effect.effects.every((each) => each.do === 'draw' && each.who === 'you');
}

/** X and the kicker, each asked for if it was left out and changes something that the bot does. */
export function announced(
  game: Game,
  def: number,
  { x, targets = [] }: MoveOf<'cast'>,
  labels: readonly string[],
): Announced {
  const card = game.def(def);
  const matters = card.abilities.some(abilityMatters);
  const stays = isPermanentCard(card) && goesOnMattering(card);
  const { amounts, conditions, effects } = piecesOf({
    // An activated ability has an X of its own.
    abilities: card.abilities.filter(
      (each) => each.kind !== 'activated' && (stays || abilityMatters(each) || (matters && copiesItself(each))),
    ),
  });
  const reads = (of: 'x' | 'kicks'): boolean => amounts.some((amount) => amount.of === of);
  const idle = watchersOf(game, 'draws').length > 0 ? [] : effects.filter(onlyDrawsIfKicked);
  const asksKicker =
    !labels.includes(AS_USUAL) &&
    waysOf(card).includes(KICKED) &&
    conditions.filter((each) => each.if === 'kicked').length > idle.length;
  const once = labels.includes(KICKED) || (asksKicker && !reads('kicks') && askYesOrNo(game, { ask: 'kicker' }, def));
  const kicks = reads('kicks')
    ? ((hasX(card) ? undefined : x) ??
      askNumber(game, { ask: 'kicker' }, [0, 1, 2, 3], Math.max(Number(once), targets.length - 1), def))
    : Number(once);
  const asksX = x === undefined && (reads('x') || (card.types.includes('planeswalker') && card.loyalty === undefined));
  const value = asksX ? askNumber(game, { ask: 'x' }, [0, 1, 2, 3, 4, 5], 1, def) : x;
  return { x: reads('kicks') && !hasX(card) ? undefined : value, kicks: kicks || undefined };
}
