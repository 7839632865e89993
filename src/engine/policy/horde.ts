import type { CardDef } from '../../model/card.js';
import type { EffectOf } from '../../model/effect.js';
import { isIdleMode } from '../../model/idle.js';
import { manaValue } from '../../model/mana.js';
import { askingScope } from '../effects/context.js';
import { ask } from '../flow/ask.js';
import type { Game } from '../game.js';
import { sample } from '../random.js';
import { discardable } from '../rules/discarding.js';
import { habitsUnder } from '../rules/queries.js';
import { canPay, effectsOfPaying } from '../spells/costs.js';
import { holds } from '../statics/conditions.js';
import { playersChoose } from './choose.js';
import type { Chooser, Mode } from './chooser.js';
import { hordeTargets } from './horde-targets.js';

/** A discard that nothing hangs on, where it would cost cards that are not in its hand. */
function isIdleLoss(game: Game, { effects, otherwise, as }: EffectOf<'may'>): boolean {
  const bare =
    !otherwise &&
    as === undefined &&
    effects.every((each) => each.do === 'discard' && each.who === 'you' && each.as === undefined);
  return bare && discardable(game) > game.state.zones.hand.length;
}

/** At random, but a mode that comes to nothing only makes up the number. */
function usefulFirst(game: Game, card: CardDef, all: readonly Mode[], count: number, repeats = false): Mode[] {
  const habits = habitsUnder(game.rules);
  const idle = all.filter(({ effects }) => isIdleMode(effects, card, habits));
  const useful = all.filter((mode) => !idle.includes(mode));
  if (repeats && useful.length > 0) return Array.from({ length: count }, () => sample(game, useful, 1)).flat();
  return count <= useful.length
    ? sample(game, useful, count)
    : [...useful, ...sample(game, idle, count - useful.length)];
}

/** The Horde's rulings: it takes every option that it can pay for, and picks as its rule set says. */
export const HORDE_CHOOSER: Chooser = {
  objects: hordeTargets,

  modes(game, { self }, all, count, _, repeats) {
    const { aim, asks } = game.rules.choices;
    const chosen =
      aim === 'your-choice' || aim === 'worst-for-you' ? [] : usefulFirst(game, game.defOf(self), all, count, repeats);
    while (chosen.length < (repeats && all.length > 0 ? count : Math.min(count, all.length))) {
      const open = repeats ? all : all.filter((mode) => !chosen.includes(mode));
      const choices = open.map((mode) => mode.label);
      const [first = ''] = choices;
      const label =
        asks && choices.length > 1
          ? ask(game, { ask: 'mode', aim, choices, default: first, source: self.def })
          : playersChoose(game, { ask: 'mode', aim }, choices, self.def);
      chosen.push(...open.filter((mode) => mode.label === label).slice(0, 1));
    }
    return chosen;
  },

  takes: (game, context, effect) => !isIdleLoss(game, effect) && holds(askingScope(game, context), effect.condition),

  spends(game, context, { toll }) {
    const { mana } = game.rules;
    if (toll.pay === 'mana') return mana.makes(toll.mana) && mana.pays(game, manaValue(toll.mana)) ? [] : undefined;
    return canPay(game, context.self, [toll]) ? effectsOfPaying(toll) : undefined;
  },
};
