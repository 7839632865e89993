import { abilitiesOf } from '../../model/ability.js';
import { isPermanentCard, type CardDef } from '../../model/card.js';
import type { Effect, EffectOf } from '../../model/effect.js';
import { bestMatches } from '../../model/names.js';
import { Objection } from '../../model/objection.js';
import { abilityMatters, goesOnMattering } from '../../model/relevance.js';
import { allEffects, piecesOf } from '../../model/walk.js';
import { askNumber, askYesOrNo } from '../flow/ask.js';
import type { Game } from '../game.js';
import { effectsOnCasting, isReadInFull } from './aiming.js';

/* The modes, X and kicker that a player announces with their card (CR 601.2b). */

const KICKED = 'kicked';
export const OVERLOAD = 'overload';

export function choiceOf(card: CardDef): EffectOf<'modes'> | undefined {
  return allEffects(effectsOnCasting(card)).find((effect) => effect.do === 'modes');
}

export function waysOf(card: CardDef): string[] {
  const overloads = abilitiesOf(card, 'alternative').some(({ name }) => name === OVERLOAD);
  return [...(abilitiesOf(card, 'kicker').length > 0 ? [KICKED] : []), ...(overloads ? [OVERLOAD] : [])];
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
      .replace(/^overloaded$/, OVERLOAD);
    const [label, other] = /^[1-9]\d*$/.test(word)
      ? labels.slice(Number(word) - 1, Number(word))
      : bestMatches(modes, (each) => each, word);
    if (label !== undefined && other === undefined) return [label];
    if (!choice && !isReadInFull(card)) return [];
    throw new Objection({ why: 'no-such-mode', card: card.name, typed: text, modes });
  });
  const chosen = [...new Set(found)];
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

/** X and the kicker, each asked for if it was left out and changes something that the bot does. */
export function announced(game: Game, def: number, x: number | undefined, labels: readonly string[]): Announced {
  const card = game.def(def);
  const stays = isPermanentCard(card) && goesOnMattering(card);
  const { amounts, conditions } = piecesOf({
    abilities: stays ? card.abilities : card.abilities.filter(abilityMatters),
  });
  const reads = (of: 'x' | 'kicks'): boolean => amounts.some((amount) => amount.of === of);
  const asksKicker = waysOf(card).includes(KICKED) && conditions.some((each) => each.if === 'kicked');
  const once = labels.includes(KICKED) || (asksKicker && !reads('kicks') && askYesOrNo(game, { ask: 'kicker' }, def));
  const kicks = reads('kicks')
    ? ((hasX(card) ? undefined : x) ?? askNumber(game, { ask: 'kicker' }, [0, 1, 2, 3], Number(once), def))
    : Number(once);
  const asksX = x === undefined && (reads('x') || (card.types.includes('planeswalker') && card.loyalty === undefined));
  const value = asksX ? askNumber(game, { ask: 'x' }, [0, 1, 2, 3, 4, 5], 1, def) : x;
  return { x: reads('kicks') && !hasX(card) ? undefined : value, kicks: kicks || undefined };
}
