import { MINUS_ONE, type Effect, type EffectOf } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { isHarmful } from '../../model/harm.js';
import { manaValue } from '../../model/mana.js';
import type { Condition } from '../../model/selector.js';
import { namesIt, usesAmount, usesIt } from '../../model/walk.js';
import { countersInstead } from '../changes/replacements.js';
import { candidatesOf } from '../effects/candidates.js';
import { askingScope } from '../effects/context.js';
import type { Game } from '../game.js';
import { canPay, effectsOfPaying } from '../spells/costs.js';
import { holds, mayHold } from '../statics/conditions.js';
import { scopeOf, traitsOf } from '../statics/layers.js';
import type { Chooser } from './chooser.js';
import { hordeModes } from './horde-modes.js';
import { hordeTargets } from './horde-targets.js';
import { worthOf } from './worth.js';

function asksIfDone(condition: Condition): boolean {
  if (condition.if !== 'at-least' || condition.least !== 1 || typeof condition.amount === 'number') return false;
  return condition.amount.of === 'result' && condition.amount.name === undefined;
}

/** All that comes of taking an option, and of declining it. */
function outcomesOf(option: EffectOf<'may'>, rest: readonly Effect[]): Record<'taken' | 'declined', Effect[]> {
  const { effects, otherwise = [] } = option;
  const [next] = rest;
  if (next?.do === 'if') {
    const { condition, effects: then, otherwise: other = [] } = next;
    if (asksIfDone(condition)) return { taken: [...effects, ...then], declined: [...otherwise, ...other] };
    if (condition.if === 'not' && asksIfDone(condition.condition))
      return { taken: [...effects, ...other], declined: [...otherwise, ...then] };
  }
  const isAboutIt = effects.some(namesIt) ? rest.filter((effect) => usesIt([effect])) : [];
  const counts = rest.filter((effect) => !isAboutIt.includes(effect) && usesAmount([effect], 'result'));
  return { taken: [...effects, ...isAboutIt, ...counts], declined: [...otherwise] };
}

/** Whether its price is counters, which are worth keeping for a better time. */
function spendsCounters({ condition, effects: [price, ...bought] }: EffectOf<'may'>): boolean {
  const removes = price?.do === 'counters' && typeof price.count === 'number' && price.count < 0 && isHarmful(price);
  return removes && condition !== undefined && bought.length > 0;
}

/** It takes what gains it something or costs nothing, and pays to be spared. */
function isWorthTaking(game: Game, context: Context, option: EffectOf<'may'>, rest: readonly Effect[]): boolean {
  const outcomes = outcomesOf(option, rest);
  const taken = worthOf(game, context, outcomes.taken);
  if (taken === 'gain' || option.as !== undefined) return true;
  const declined = worthOf(game, context, outcomes.declined);
  if (declined === 'gain') return false;
  if (taken === 'nothing' && declined === 'nothing' && spendsCounters(option)) return false;
  if (taken === 'nothing' || (declined !== 'nothing' && taken !== 'ruin')) return true;
  // A mill may be all that gives the rest something to bring back.
  return (
    taken === 'price' &&
    option.effects.every((effect) => effect.do === 'mill') &&
    worthOf(game, context, rest) !== 'gain' &&
    worthOf(game, context, [...option.effects, ...rest]) === 'gain'
  );
}

/** A price in counters cannot be paid where none can be put (CR 614.17b). */
function costsBarredCounters(game: Game, context: Context, { condition, effects: [price] }: EffectOf<'may'>): boolean {
  if (!condition || price?.do !== 'counters' || price.counter !== MINUS_ONE) return false;
  if (!('group' in price.what) || price.what.group.side !== 'you') return false;
  return candidatesOf(game, context, price.what).cards.every(
    (card) => countersInstead(game, { card, traits: traitsOf(game, card) }, price.counter, 1) === 0,
  );
}

/** The Horde's rulings: it takes every option that is worth something, and picks as its rule set says. */
export const HORDE_CHOOSER: Chooser = {
  objects: hordeTargets,
  modes: hordeModes,

  takes(game, context, option, rest) {
    if (costsBarredCounters(game, context, option)) return false;
    if (isWorthTaking(game, context, option, rest)) return holds(askingScope(game, context), option.condition);
    if (mayHold(scopeOf(game, context), option.condition))
      game.note(`The Horde declines the option that ${game.defOf(context.self).name} gives it.`);
    return false;
  },

  spends(game, context, { toll }) {
    const { mana } = game.rules;
    if (toll.pay === 'mana') return mana.makes(toll.mana) && mana.pays(game, manaValue(toll.mana)) ? [] : undefined;
    return canPay(game, context.self, [toll]) ? effectsOfPaying(toll) : undefined;
  },
};
