import type { Effect } from '../../model/effect.js';
import type { Context, FrameOf } from '../../model/frame.js';
import type { Game } from '../game.js';
import { scopeOf } from '../layers.js';
import { amountOf, holds } from '../matching.js';
import { create } from '../propose.js';
import { counterSpell } from '../spells.js';
import { fight } from './fight.js';
import { runObjectEffect } from './objects.js';
import { damageAnyTarget, runPlayerEffect } from './players.js';
import { reanimate, swapDead } from './reanimation.js';

function miss(game: Game, { self, spell }: Context): void {
  if (spell) game.emit({ type: 'unusable', def: self.def, why: 'it has no legal target' });
}

/** Runs one effect, and returns those that are left. A spell or ability that loses its target has none left. */
function run(game: Game, context: Context, effect: Effect, rest: readonly Effect[]): readonly Effect[] {
  const scope = scopeOf(game, context);
  switch (effect.do) {
    case 'if':
      return [...(holds(scope, effect.condition) ? effect.then : (effect.otherwise ?? [])), ...rest];
    case 'create': {
      const attacking = effect.attacking && game.state.turn.side === 'horde';
      const how = { by: 'horde', source: context.self.def, tapped: effect.tapped, attacking } as const;
      const made = create(game, game.indexOf(effect.token), amountOf(scope, effect.count), how);
      if (rest.length > 0) context.it = made.map((card) => ({ ...card }));
      context.result = made.length;
      return rest;
    }
    case 'reanimate':
      if (reanimate(game, context, effect)) return rest;
      miss(game, context);
      return [];
    case 'swap-dead':
      swapDead(game, context);
      return rest;
    case 'fight': {
      const outcome = fight(game, context, effect);
      if (outcome === 'missed') miss(game, context);
      return outcome === 'done' ? rest : [];
    }
    case 'damage-any':
      return damageAnyTarget(game, context, Math.max(0, amountOf(scope, effect.amount))) ? rest : [];
    case 'counter':
      for (const { id } of context.it ?? []) counterSpell(game, { id, to: 'graveyard' }, context.self.def);
      return rest;
    default:
      if ('who' in effect) runPlayerEffect(game, context, effect);
      else runObjectEffect(game, context, effect);
      return rest;
  }
}

/** One effect a frame, so that each can ask before it changes anything. */
export function runEffects(game: Game, frame: FrameOf<'effects'>): void {
  const [effect, ...rest] = frame.effects;
  if (!effect) return;
  const context = { ...frame.context };
  const effects = run(game, context, effect, rest);
  if (effects.length > 0) game.schedule([{ do: 'effects', context, effects }]);
}

export function runTrigger(game: Game, { context, condition, effects }: FrameOf<'trigger'>): void {
  if (holds(scopeOf(game, context), condition)) game.schedule([{ do: 'effects', context, effects }]);
}
