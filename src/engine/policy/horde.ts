import type { Effect, EffectOf } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { manaValue } from '../../model/mana.js';
import type { Condition } from '../../model/selector.js';
import { namesIt, usesAmount, usesIt } from '../../model/walk.js';
import { askingScope } from '../effects/context.js';
import { ask } from '../flow/ask.js';
import type { Game } from '../game.js';
import { sample } from '../random.js';
import { canPay, effectsOfPaying } from '../spells/costs.js';
import { holds, mayHold } from '../statics/conditions.js';
import { scopeOf } from '../statics/layers.js';
import { playersChoose } from './choose.js';
import type { Chooser, Mode } from './chooser.js';
import { hordeTargets } from './horde-targets.js';
import { WORTHS, type Worth } from './outlook.js';
import { worthOf } from './worth.js';

/** The modes in groups of one worth, best first. */
function byWorth(game: Game, context: Context, modes: readonly Mode[]): { worth: Worth; modes: Mode[] }[] {
  const worths = modes.map(({ effects }) => worthOf(game, context, effects));
  return WORTHS.filter((worth) => worths.includes(worth)).map((worth) => ({
    worth,
    modes: modes.filter((_, at) => worths[at] === worth),
  }));
}

/** Picks so many modes from among equals. It may ask. */
function pickModes(game: Game, { self }: Context, all: readonly Mode[], count: number, repeats: boolean): Mode[] {
  const { aim, asks } = game.rules.choices;
  const chosen: Mode[] = [];
  while (chosen.length < (repeats && all.length > 0 ? count : Math.min(count, all.length))) {
    // It takes each mode once before any again, since a second use may find nothing left.
    const round = repeats && aim === 'your-choice' ? [] : chosen.slice(chosen.length - (chosen.length % all.length));
    const open = all.filter((mode) => !round.includes(mode));
    if (aim !== 'your-choice' && aim !== 'worst-for-you') {
      chosen.push(...sample(game, open, count - chosen.length));
      continue;
    }
    const choices = open.map((mode) => mode.label);
    const [first = ''] = choices;
    const label =
      asks && choices.length > 1
        ? ask(game, { ask: 'mode', aim, choices, default: first, source: self.def })
        : playersChoose(game, { ask: 'mode', aim }, choices, self.def);
    chosen.push(...open.filter((mode) => mode.label === label).slice(0, 1));
  }
  return chosen;
}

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

/** It takes what gains it something or costs nothing, and pays to be spared. */
function isWorthTaking(game: Game, context: Context, option: EffectOf<'may'>, rest: readonly Effect[]): boolean {
  const outcomes = outcomesOf(option, rest);
  const taken = worthOf(game, context, outcomes.taken);
  if (taken === 'gain' || option.as !== undefined) return true;
  const declined = worthOf(game, context, outcomes.declined);
  if (declined === 'gain') return false;
  if (taken === 'nothing' || (declined !== 'nothing' && taken !== 'ruin')) return true;
  // A mill may be all that gives the rest something to bring back.
  return (
    taken === 'price' &&
    option.effects.every((effect) => effect.do === 'mill') &&
    worthOf(game, context, rest) !== 'gain' &&
    worthOf(game, context, [...option.effects, ...rest]) === 'gain'
  );
}

/** The Horde's rulings: it takes every option that is worth something, and picks as its rule set says. */
export const HORDE_CHOOSER: Chooser = {
  objects: hordeTargets,

  modes(game, context, all, count, least = count, repeats = false) {
    const { aim } = game.rules.choices;
    if (aim === 'your-choice' || (aim === 'worst-for-you' && game.state.askTies))
      return pickModes(game, context, all, count, repeats);
    const chosen: Mode[] = [];
    for (const { worth, modes } of byWorth(game, context, all))
      chosen.push(...pickModes(game, context, modes, (worth === 'gain' ? count : least) - chosen.length, repeats));
    return chosen;
  },

  takes(game, context, option, rest) {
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
