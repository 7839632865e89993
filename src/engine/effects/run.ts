import { AIM_WORDS } from '../../model/aim.js';
import type { CompoundEffect, Effect } from '../../model/effect.js';
import type { Context, FrameOf } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import { ask } from '../ask.js';
import { playersChoose } from '../choose.js';
import type { Game } from '../game.js';
import { scopeOf } from '../layers.js';
import { amountOf, holds } from '../matching.js';
import { sample } from '../random.js';
import { counterSpell } from '../spells.js';
import { hangsOnTheirTarget, lacksOwnTarget, needsTheirTarget } from '../targets.js';
import { fight } from './fight.js';
import { dig, shuffleGraveyard } from './library.js';
import { amass, copy, createTokens, tempt } from './making.js';
import { runObjectEffect } from './objects.js';
import { damageAnyTarget, halveLife, instruct, runPlayerEffect } from './players.js';
import { reanimate, swapDead } from './reanimation.js';
import { askTable, assist, giveBack, steal } from './table.js';

function miss(game: Game, { self, spell }: Context): void {
  if (spell) game.emit({ type: 'unusable', def: self.def, why: 'it has no legal target' });
}

function hasTheirTarget(game: Game, { def }: Context['self'], what: string): boolean {
  const text = `${what} needs a target among your cards. Is there one?`;
  return ask(game, { text, choices: ['yes', 'no target'], default: 'yes', source: def }) === 'yes';
}

function chosenModes(game: Game, { self }: Context, { count, modes }: Extract<Effect, { do: 'modes' }>): Effect[] {
  let open = modes.filter(
    ({ label, effects }) =>
      !lacksOwnTarget(game, self, effects) &&
      (!needsTheirTarget(effects) || hasTheirTarget(game, self, `${game.defOf(self).name}'s mode "${label}"`)),
  );
  const chosen = new Set(
    game.rules.choices.aim === 'your-choice' || game.rules.choices.aim === 'worst-for-you'
      ? []
      : sample(game, open, count),
  );
  while (chosen.size < count && open.some((mode) => !chosen.has(mode))) {
    open = open.filter((mode) => !chosen.has(mode));
    const question = `Which mode of ${game.defOf(self).name} (${AIM_WORDS[game.rules.choices.aim]})?`;
    const label = playersChoose(
      game,
      question,
      open.map((mode) => mode.label),
    );
    for (const mode of open.filter((each) => each.label === label).slice(0, 1)) chosen.add(mode);
  }
  const inOrder = modes.filter((mode) => chosen.has(mode));
  if (inOrder.length > 0)
    game.note(`${game.defOf(self).name} chooses: ${inOrder.map(({ label }) => label).join('; ')}`);
  return inOrder.flatMap(({ effects }) => effects);
}

type Plain = Exclude<Effect, CompoundEffect | { do: 'steal' | 'reanimate' | 'fight' | 'damage-any' }>;

function perform(game: Game, context: Context, effect: Plain): void {
  switch (effect.do) {
    case 'create':
      createTokens(game, context, effect);
      break;
    case 'copy':
      copy(game, context, effect);
      break;
    case 'amass':
      amass(game, context, effect);
      break;
    case 'tempt':
      tempt(game);
      break;
    case 'dig':
      dig(game, context, effect);
      break;
    case 'shuffle-graveyard':
      shuffleGraveyard(game, context);
      break;
    case 'swap-dead':
      swapDead(game, context);
      break;
    case 'halve-life':
      halveLife(game, context, effect);
      break;
    case 'give-back':
      giveBack(game, context);
      break;
    case 'tell':
      instruct(game, context, effect);
      break;
    case 'ask':
      askTable(game, context, effect);
      break;
    case 'assist':
      assist(game, context, effect.text);
      break;
    case 'counter':
      for (const { id } of context.it ?? []) counterSpell(game, { id, to: 'graveyard' }, context.self.def);
      if (context.it?.length === 0) instruct(game, context, { do: 'tell', text: 'Your spell is countered.' });
      break;
    default:
      if ('who' in effect) runPlayerEffect(game, context, effect);
      else runObjectEffect(game, context, effect);
  }
}

/** Runs one effect, and returns those that are left. A spell or ability that loses its target has none left. */
function run(game: Game, context: Context, effect: Effect, rest: readonly Effect[]): readonly Effect[] {
  const scope = scopeOf(game, context);
  switch (effect.do) {
    case 'if':
      return [...(holds(scope, effect.condition) ? effect.then : (effect.otherwise ?? [])), ...rest];
    case 'repeat': {
      const times = Math.min(amountOf(scope, effect.times), LIMITS.permanents);
      return times > 0 ? [...effect.effects, { ...effect, times: times - 1 }, ...rest] : rest;
    }
    case 'later':
      game.state.delayed.push({
        at: effect.at,
        frame: { do: 'trigger', context: { ...context, spell: false }, effects: effect.effects },
      });
      return rest;
    case 'modes':
      return [...chosenModes(game, context, effect), ...rest];
    case 'steal':
      if (steal(game, context, effect)) return rest;
      miss(game, context);
      return [];
    case 'reanimate':
      if (reanimate(game, context, effect)) return rest;
      miss(game, context);
      return [];
    case 'fight': {
      const outcome = fight(game, context, effect);
      if (outcome === 'missed') miss(game, context);
      return outcome === 'done' ? rest : [];
    }
    case 'damage-any':
      return damageAnyTarget(game, context, Math.max(0, amountOf(scope, effect.amount))) ? rest : [];
    default:
      perform(game, context, effect);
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
  const { self, it } = context;
  if (!holds(scopeOf(game, context), condition)) return;
  // With one effect, a missing target speaks for itself. With more, it takes the others with it.
  if (effects.length > 1 && lacksOwnTarget(game, self, effects, it)) return;
  if (hangsOnTheirTarget(effects) && !hasTheirTarget(game, self, game.defOf(self).name)) return;
  game.schedule([{ do: 'effects', context, effects }]);
}
