import { type CompoundEffect, type Effect } from '../../model/effect.js';
import type { Context, Frame, FrameOf } from '../../model/frame.js';
import { whenTaken } from '../../model/walk.js';
import { paysWard } from '../changes/ward.js';
import type { Game } from '../game.js';
import { EVOKED, passChoices } from '../spells/playing.js';
import {
  askForTheirTarget,
  hangsOnTheirTarget,
  lacksOwnTarget,
  targetsNeeded,
  withDearTakings,
} from '../spells/targets.js';
import { holds } from '../statics/conditions.js';
import { boundTo } from '../statics/scope.js';
import { forgetAnswers } from '../statics/witness.js';
import { fireFor } from '../triggers/fire.js';
import { withLatecomers } from '../triggers/latecomers.js';
import { damageAnyTarget } from './any-target.js';
import { unfold } from './compound.js';
import { concernsBot, isTheirBusiness } from './concern.js';
import { askingScope, instruct, numberOf, setResult } from './context.js';
import { dealsOn, gainHeldLife } from './dealing.js';
import { decide } from './decide.js';
import { decideGame, takeExtraTurns } from './fates.js';
import { aimsFirst, fight, pickDealer, pickFighter, picksDealer } from './fight.js';
import { dig, shuffleGraveyard } from './library.js';
import { amass, copy, createAlong, createTokens, getEmblem, tempt } from './making.js';
import { runObjectEffect } from './objects.js';
import { runCardsEffect } from './players.js';
import { proliferate } from './proliferation.js';
import { reanimate, swapDead } from './reanimation.js';
import { castCards, attackAgain } from './recasting.js';
import { remindOfWatchers } from './reminding.js';
import { copySpell, counterIt, counterTarget } from './spells.js';
import { reserveTargets } from './subjects.js';
import { askTable, assist, flip } from './table.js';
import { copyAura, moveAura, steals, takeControl } from './taking.js';
import { withPlayerPicked } from './target-player.js';
import { changeTotals, halveLife, setLife } from './totals.js';
import { changeTrack } from './tracking.js';

/** `missed` is a spell that had no target to begin with. Either way nothing more of it happens. Frames come before the rest. */
type Outcome = 'done' | 'missed' | 'fizzled' | readonly Frame[];

function perform(
  game: Game,
  context: Context,
  effect: Exclude<Effect, CompoundEffect | { do: 'copy-spell' }>,
  rest: readonly Effect[],
): Outcome {
  switch (effect.do) {
    case 'destroy':
    case 'exile':
    case 'bounce':
    case 'sacrifice':
    case 'tap':
    case 'untap':
    case 'freeze':
    case 'skip-untap':
    case 'regenerate':
    case 'goad':
    case 'phase-out':
    case 'inherit':
    case 'withdraw':
    case 'transform':
    case 'choose':
    case 'impose':
    case 'tuck':
    case 'damage':
    case 'modify':
    case 'counters':
      return runObjectEffect(game, context, effect, rest) ? 'done' : 'fizzled';
    case 'attach':
      if (!steals(game, context)) return runObjectEffect(game, context, effect, rest) ? 'done' : 'fizzled';
      moveAura(game, context, effect);
      return 'done';
    case 'control':
      return takeControl(game, context, effect) ? 'done' : 'missed';
    case 'reanimate':
      return reanimate(game, context, effect) ? 'done' : 'missed';
    case 'lose-life':
    case 'gain-life':
    case 'damage-player':
    case 'poison':
      changeTotals(game, context, effect);
      return 'done';
    case 'halve-life':
      halveLife(game, context, effect);
      return 'done';
    case 'extra-turn':
      takeExtraTurns(game, context, effect);
      return 'done';
    case 'win':
    case 'lose':
      decideGame(game, context, effect);
      return 'done';
    case 'set-life':
      setLife(game, context, effect);
      return 'done';
    case 'draw':
    case 'mill':
    case 'exile-top':
    case 'discard':
    case 'edict':
    case 'exile-from':
    case 'mill-until':
    case 'discard-hand':
    case 'show-hand':
    case 'shuffle-hand':
    case 'exile-graveyard':
      return runCardsEffect(game, context, effect);
    case 'proliferate':
      proliferate(game, context);
      if (context.you === 'horde') fireFor(game, 'proliferates', 'horde');
      return 'done';
    case 'decide':
      decide(game, effect);
      return 'done';
    case 'flip':
      flip(game, context, effect.sides);
      return 'done';
    case 'cast':
      castCards(game, context, effect);
      return 'done';
    case 'track':
      changeTrack(game, context, effect);
      return 'done';
    case 'extra-combat':
      attackAgain(game, context);
      return 'done';
    case 'fight':
      return fight(game, context, effect);
    case 'damage-any':
      return damageAnyTarget(game, context, effect, rest) ? 'done' : 'fizzled';
    case 'create':
      createTokens(game, context, effect);
      return 'done';
    case 'copy':
      if (effect.of.pick !== 'self' || !copyAura(game, context)) copy(game, context, effect);
      return 'done';
    case 'amass':
      amass(game, context, effect);
      return 'done';
    case 'tempt':
      tempt(game);
      return 'done';
    case 'dig':
      dig(game, context, effect, rest);
      return 'done';
    case 'shuffle-graveyard':
      shuffleGraveyard(game, context);
      return 'done';
    case 'swap-dead':
      swapDead(game, context);
      return 'done';
    case 'emblem':
      getEmblem(game, context, effect);
      return 'done';
    case 'counter':
      counterIt(game, context, effect);
      return 'done';
    case 'counter-spell':
      counterTarget(game, context, effect);
      return 'done';
    case 'let':
      setResult(context, numberOf(game, context, effect.amount));
      return 'done';
    case 'tell':
      instruct(game, context, effect);
      return 'done';
    case 'ask':
      askTable(game, context, effect);
      return 'done';
    case 'assist':
      assist(game, context, effect.text);
      return 'done';
  }
}

function keepAs(context: Context, name: string): void {
  context.objects = { ...context.objects, [name]: boundTo(context) };
  context.numbers = { ...context.numbers, [name]: context.numbers?.result ?? 0 };
}

/** One effect a frame, so that each can ask before it changes anything. */
export function runEffects(game: Game, frame: FrameOf<'effects'>): void {
  const [written, ...rest] = frame.effects;
  if (!written) return;
  const context = { ...frame.context };
  const effect = withPlayerPicked(game, context, written, rest);
  forgetAnswers(context, effect, 'before');
  const reserved = reserveTargets(context, effect, rest);
  const dealsMore = dealsOn(effect, rest[0]);
  if (dealsMore) context.lifelink ??= { amount: 0, who: context.you };
  const goOn = (effects: readonly Effect[]): void => {
    if (!dealsMore) gainHeldLife(game, context);
    if (reserved) context.objects = { ...context.objects, target: reserved };
    if (effect.as !== undefined) keepAs(context, effect.as);
    forgetAnswers(context, effect, 'after');
    if (effects.length > 0) game.schedule([{ do: 'effects', context, effects }]);
  };
  if (context.you !== 'horde' && picksDealer(effect, rest)) {
    pickDealer(game, context, effect);
    goOn(effect.do === 'choose' ? rest : [{ ...effect, what: { pick: 'it', inPlay: true } }, ...rest]);
  } else if (context.you !== 'horde' && isTheirBusiness(game, context, effect, rest)) {
    instruct(game, context, effect);
    remindOfWatchers(game, context, [effect]);
    goOn(rest);
  } else if (aimsFirst(game, context, effect)) {
    const fighter = pickFighter(game, context);
    goOn([effect, ...rest]);
    paysWard(game, context, fighter);
  } else if (effect.do === 'create' && context.you === 'horde' && effect.under === undefined) {
    goOn(createAlong(game, context, effect, rest));
  } else if (effect.do === 'copy-spell') {
    game.schedule(copySpell(game, context, effect, rest));
    goOn(rest);
  } else if ('effects' in effect || 'modes' in effect) {
    const { effects, first = [] } = unfold(game, context, effect, rest);
    goOn([...effects, ...rest]);
    game.schedule(first);
  } else {
    const outcome = perform(game, context, effect, rest);
    // What was named with an evoked card is for its trigger on leaving too.
    if (effect.do === 'sacrifice' && context.numbers?.[EVOKED]) passChoices(game, context);
    if (outcome !== 'missed' && outcome !== 'fizzled') goOn(rest);
    else gainHeldLife(game, context);
    if (typeof outcome === 'object') game.schedule(outcome);
    if (outcome === 'missed' && context.spell)
      game.emit({ type: 'unusable', def: context.self.def, why: 'it has no legal target' });
  }
}

export function runTrigger(game: Game, frame: FrameOf<'trigger'>): void {
  const { condition, effects } = frame;
  const context = withLatecomers(game, frame.context);
  const horde = context.you === 'horde';
  if (
    context.self.def < 0 &&
    !horde &&
    !context.named &&
    !effects.some((effect) => concernsBot(game, context, effect))
  ) {
    remindOfWatchers(game, context, effects);
    return;
  }
  if (condition && !holds(askingScope(game, context), condition)) return;
  // With one effect, a missing target speaks for itself. With more, it takes the others with it.
  if (horde && whenTaken(effects).length > 1 && lacksOwnTarget(game, context, effects)) return;
  const aims = horde ? withDearTakings(effects) : effects;
  const unsure = horde && (hangsOnTheirTarget(game, context, aims) || targetsNeeded(game, context, aims) > 1);
  if (unsure && askForTheirTarget(game, context, aims) !== 'yes') return;
  game.schedule([{ do: 'effects', context, effects }]);
}
