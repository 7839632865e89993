import type { CompoundEffect, Effect, EffectOf } from '../../model/effect.js';
import type { Context, Frame } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import type { Game } from '../game.js';
import { chooserFor } from '../policy/chooser.js';
import { askForTheirTarget, lacksOwnTarget, needsTheirTarget } from '../spells/targets.js';
import { holds } from '../statics/conditions.js';
import { askingScope, numberOf, setResult } from './context.js';
import { victimsOf } from './victims.js';

function chosenModes(game: Game, context: Context, { count, least, modes }: EffectOf<'modes'>): Effect[] {
  const open = modes.filter(
    ({ label, effects }) =>
      context.you !== 'horde' ||
      (!lacksOwnTarget(game, context, effects) &&
        (!needsTheirTarget(effects) || askForTheirTarget(game, context, effects, { mode: label }) === 'yes')),
  );
  const chosen = chooserFor(context.you).modes(game, context, open, count, least);
  const inOrder = modes.filter((mode) => chosen.includes(mode));
  if (inOrder.length > 0)
    game.note(`${game.defOf(context.self).name} chooses: ${inOrder.map(({ label }) => label).join('; ')}`);
  return inOrder.flatMap(({ effects }) => effects);
}

/** Each payer chooses apart, and then pays or suffers as "that player". */
function demandToll(game: Game, context: Context, effect: EffectOf<'unless'>): Frame[] {
  const payers = victimsOf(game, context, effect.payer, true).flatMap(({ who, times }) =>
    new Array<typeof who>(times).fill(who),
  );
  return payers.map((player) => {
    const paying = chooserFor(player).spends(game, context, effect);
    const theirs = paying ? { ...context, you: player } : { ...context, player };
    return { do: 'effects', context: theirs, effects: paying ?? effect.effects };
  });
}

/** The effects that take its place, and any work that comes before them. It may ask. */
export function unfold(
  game: Game,
  context: Context,
  effect: CompoundEffect,
): { readonly effects: readonly Effect[]; readonly first?: readonly Frame[] } {
  switch (effect.do) {
    case 'if':
      return {
        effects: holds(askingScope(game, context), effect.condition) ? effect.effects : (effect.otherwise ?? []),
      };
    case 'may': {
      const taken = chooserFor(context.you).takes(game, context, effect);
      if (effect.as !== undefined) setResult(context, Number(taken));
      return { effects: taken ? effect.effects : (effect.otherwise ?? []) };
    }
    case 'unless':
      return { effects: [], first: demandToll(game, context, effect) };
    case 'repeat': {
      const times = Math.min(numberOf(game, context, effect.times), LIMITS.permanents);
      return { effects: times > 0 ? [...effect.effects, { ...effect, times: times - 1 }] : [] };
    }
    case 'later':
      game.state.delayed.push({
        at: effect.at,
        frame: { do: 'trigger', context: { ...context, spell: false, depth: undefined }, effects: effect.effects },
      });
      return { effects: [] };
    case 'modes':
      return { effects: chosenModes(game, context, effect) };
  }
}
