import { auraAim } from '../../model/aura-aim.js';
import type { CardDef } from '../../model/card.js';
import { FACTS } from '../../model/effect-facts.js';
import type { Effect, ObjectEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { isHarmful, sidesOf } from '../../model/harm.js';
import type { Permanent } from '../../model/permanent.js';
import { ANY_NUMBER, isOnAttackers, readsTable, type Filter, type Group } from '../../model/selector.js';
import { casesOf, verdictOn } from '../../model/verdict.js';
import { allEffects, questionsIn, whenTaken } from '../../model/walk.js';
import { isOutOfCombat } from '../effects/paper.js';
import { candidatesBySide, candidatesOf, ownFighters } from '../effects/candidates.js';
import { ask } from '../flow/ask.js';
import type { Game } from '../game.js';
import { isLeftToPlayers } from '../policy/choose.js';
import { diesIfAimedAt } from '../policy/waste.js';
import { scopeOf } from '../statics/layers.js';
import { mostPicked, withLimits } from '../statics/limits.js';
import { matches } from '../statics/matching.js';
import { isUnder } from '../statics/restrictions.js';
import { printedTraits } from '../statics/traits.js';

const PLANESWALKER: Filter = { is: 'type', type: 'planeswalker' };

export function spellEffects(card: CardDef): Effect[] {
  const effects: Effect[] = [];
  for (const ability of card.abilities) if (ability.kind === 'spell') effects.push(...ability.effects);
  return effects;
}

/** What it needs targets for as it is cast. */
export function aimedEffects(card: CardDef): Effect[] {
  const aura = auraAim(card);
  return aura ? [aura] : spellEffects(card);
}

/** Taking control has its own question, in which the players may say that there is nothing to take. */
function needsTarget(effect: Effect): effect is ObjectEffect {
  return 'what' in effect && effect.do !== 'control' && effect.what.pick === 'target' && !effect.what.optional;
}

/** The effects as far as targets go. A taking or a fight asks for one only as it resolves, when a price has been paid or a mode picked. */
export function aimsOf(effects: readonly Effect[]): Effect[] {
  return effects.map((effect) => {
    if (effect.do === 'control') return { do: 'choose', what: effect.what, harm: true };
    if (effect.do !== 'fight') return effect;
    return { do: 'choose', what: { pick: 'target', group: { side: 'opponents', filter: effect.victim } }, harm: true };
  });
}

/** The same, for a trigger. A taking that follows a sacrifice of the Horde's cannot wait for its own question. */
export function withDearTakings(effects: readonly Effect[]): readonly Effect[] {
  const all = whenTaken(effects);
  const paid = all.findIndex((each) => each.do === 'edict' && each.who === 'you');
  if (paid < 0) return effects;
  return all.map((each, at) =>
    each.do === 'control' && at > paid ? { do: 'choose', what: each.what, harm: true } : each,
  );
}

function isAimedAtThem(effect: Effect): effect is ObjectEffect {
  return needsTarget(effect) && !sidesOf(effect).yours;
}

/** Whether a target that must be one of the Horde's own cards is missing. */
export function lacksOwnTarget(game: Game, context: Context, effects: readonly Effect[]): boolean {
  return whenTaken(effects).some((effect) => {
    if (effect.do === 'fight') return effect.fighter === 'target' && ownFighters(game, context).length === 0;
    if (effect.do === 'counter-spell') return true;
    if (effect.do === 'if') return effect.effects.some((each) => each.do === 'counter-spell');
    if (effect.do === 'modes')
      return effect.least !== 0 && effect.modes.every((mode) => lacksOwnTarget(game, context, mode.effects));
    if (effect.do === 'later')
      return effect.effects.some((each) => each.do === 'cast' && lacksOwnTarget(game, context, [each]));
    if (effect.do === 'copy')
      return (
        effect.of.pick === 'target' && !effect.of.optional && candidatesOf(game, context, effect.of).cards.length === 0
      );
    if (isAimedAtThem(effect) && isOutOfCombat(game, effect.what)) return true;
    if (!needsTarget(effect) || sidesOf(effect).theirs) return false;
    return candidatesBySide(game, context, effect).own.length < mostPicked(scopeOf(game, context), effect.what);
  });
}

/** Whether the spell's help could only go to a permanent of its own that is lost for being a target. */
export function onlyKillsItsOwn(game: Game, self: Permanent, effects: readonly Effect[]): boolean {
  const context = { self, you: 'horde', spell: true } as const;
  return whenTaken(effects).some((effect) => {
    if (!isAimedAtItsOwn(effect) || ('what' in effect && isHarmful(effect)) || isLeftToPlayers(game)) return false;
    const found = 'what' in effect ? candidatesBySide(game, context, effect) : undefined;
    const own = found ? (found.zone === 'battlefield' ? found.own : []) : ownFighters(game, context);
    return own.length > 0 && own.every((card) => diesIfAimedAt(game, context, card));
  });
}

export const UNSUITED = 'it has no target that suits the Horde';

/** Why a spell goes unused for want of a target. There may be legal ones where it has passed some over. */
export function missingTarget(effects: readonly Effect[]): string {
  const isChoosy = (effect: Effect): boolean =>
    needsTarget(effect) &&
    effect.what.pick === 'target' &&
    (effect.what.preferred === true || (effect.what.group.side === 'all' && !sidesOf(effect).theirs));
  return allEffects(effects).some(isChoosy) ? UNSUITED : 'it has no legal target';
}

export function isAimedAtItsOwn(effect: Effect): boolean {
  return effect.do === 'fight' ? effect.fighter === 'target' : needsTarget(effect) && !sidesOf(effect).theirs;
}

/** What a spell still does once those have all gone: nothing, unless it has a target among the players' cards too. */
export function withoutOwnTargets(effects: readonly Effect[]): Effect[] {
  return needsTheirTarget(effects) ? whenTaken(effects).filter((effect) => !isAimedAtItsOwn(effect)) : [];
}

export function needsTheirTarget(effects: readonly Effect[]): boolean {
  return whenTaken(effects).some(isAimedAtThem);
}

/** How many targets it needs among the players' cards. Damage that is divided needs only one. */
export function targetsNeeded(game: Game, context: Context, effects: readonly Effect[]): number {
  const needed = (effect: ObjectEffect): number => {
    const most = mostPicked(scopeOf(game, context), effect.what);
    return 'divided' in effect || most === ANY_NUMBER ? 1 : most;
  };
  return whenTaken(effects)
    .filter(isAimedAtThem)
    .reduce((sum, effect) => sum + needed(effect), 0);
}

/** The players' tracked permanents that it could take. */
function knownTargets(game: Game, context: Context, effects: readonly Effect[]): readonly Permanent[] {
  if (!game.state.zones.battlefield.some(({ controller }) => controller !== undefined)) return [];
  return whenTaken(effects)
    .filter(isAimedAtThem)
    .flatMap((effect) => candidatesBySide(game, context, effect).theirs);
}

/** Whether anything that the bot does hangs on there being a target among the players' paper cards. */
export function hangsOnTheirTarget(game: Game, context: Context, effects: readonly Effect[]): boolean {
  if (!needsTheirTarget(effects)) return false;
  const isItsOwn = (effect: Effect): boolean =>
    !('what' in effect) || (effect.what.pick !== 'it' && sidesOf(effect).yours);
  return (
    whenTaken(effects).some(isItsOwn) ||
    knownTargets(game, context, effects).some((card) => isUnder(game, 'vital', card))
  );
}

/** The bot keeps the players' planeswalkers, so it expects none on paper. */
function needsWalker({ what }: ObjectEffect): boolean {
  return 'group' in what && !what.group.zone && verdictOn(PLANESWALKER, casesOf(what.group.filter)) === true;
}

/**
 * The one target that is looked for, where the card's name would not tell the players: it is for one `ability` of several, or
 * the Horde is choosier than the card. Any legal target will do where it has other effects to gain.
 */
function wanted(game: Game, context: Context, effects: readonly Effect[], ability: boolean): Group | undefined {
  const all = whenTaken(effects);
  const [only, other] = all.filter(isAimedAtThem);
  if (!only || other || only.what.pick !== 'target' || only.what.group.whose) return undefined;
  const { group, preferred } = only.what;
  if (preferred ? all.length > 1 : !ability && !needsWalker(only)) return undefined;
  const isKnown = questionsIn({ filter: group.filter }) === 0 && !(ability && readsTable(group.filter));
  return {
    ...group,
    side: 'opponents',
    filter: isKnown ? withLimits(scopeOf(game, context), group.filter) : group.filter,
  };
}

/** `yes` is a paper card. With none, it must take one that the bot tracks. The context is told which it is. */
export function askForTheirTarget(
  game: Game,
  context: Context,
  effects: readonly Effect[],
  {
    mode,
    spell,
    ability = false,
  }: { readonly mode?: string; readonly spell?: boolean; readonly ability?: boolean } = {},
): string {
  const count = targetsNeeded(game, context, effects);
  const cards = knownTargets(game, context, effects);
  const known = [...new Set(cards.map((card) => game.defOf(card).name))];
  const wants = wanted(game, context, effects, ability);
  const expected = !whenTaken(effects).filter(isAimedAtThem).some(needsWalker);
  const answer = ask(game, {
    ask: 'has-target',
    ...(mode !== undefined && { mode }),
    ...(count > 1 && known.length === 0 && { count }),
    ...(known.length > 0 && { known }),
    ...(wants && { wants }),
    choices: ['yes', 'no target', ...(spell ? ['target removed'] : []), ...known],
    default: expected ? 'yes' : 'no target',
    source: context.self.def,
  });
  if (known.length === 0 || answer === 'target removed') return answer;
  const named = cards.filter((card) => game.defOf(card).name === answer).slice(0, 1);
  const earlier = context.objects?.target?.cards ?? [];
  context.objects = {
    ...context.objects,
    target: { cards: [...earlier, ...named.map((card) => ({ ...card }))], unseen: answer === 'yes' },
  };
  return 'yes';
}

/** What a spell still does once its target among the players' cards has gone: nothing, unless it has another (CR 608.2b). */
export function withoutTheirTarget(game: Game, context: Context, effects: readonly Effect[]): Effect[] {
  const rest = whenTaken(effects).filter((effect) => !isAimedAtThem(effect));
  const isAimed = (effect: Effect): boolean => {
    if ('who' in effect) return effect.who === 'target-opponent' || effect.who === 'target-player';
    return 'what' in effect && effect.what.pick === 'target' && candidatesBySide(game, context, effect).own.length > 0;
  };
  return rest.some(isAimed) ? rest : [];
}

function touches(effect: Effect): boolean {
  if ('what' in effect) return sidesOf(effect).theirs && !(effect.what.pick === 'each' && isOnAttackers(effect.what));
  if (effect.do === 'unless') return effect.payer !== 'you';
  if (effect.do === 'create') return (effect.under ?? 'you') !== 'you';
  if (effect.do === 'emblem')
    return effect.card.abilities.some((each) => 'group' in each && each.group?.side !== 'you');
  if (!('who' in effect)) return FACTS[effect.do].on === 'opponents';
  return (
    FACTS[effect.do].on === 'cards' && effect.who !== 'you' && (effect.who !== 'target-player' || isHarmful(effect))
  );
}

/** Whether resolving them may have the players move, change or count their own cards. */
function touchesOpponents(effects: readonly Effect[]): boolean {
  return allEffects(effects).some(touches) || questionsIn({ effects }) > 0;
}

function mayChangePaper(def: CardDef, card: Permanent): boolean {
  const aura = auraAim(def);
  if (aura && sidesOf(aura).theirs) return true;
  return def.abilities.some((ability) => {
    if (ability.kind === 'spell') return touchesOpponents(ability.effects);
    if (ability.kind === 'chapter') return ability.chapters.includes(1) && touchesOpponents(ability.effects);
    if (ability.kind !== 'triggered' || ability.trigger.on !== 'enters') return false;
    if (ability.condition?.if === 'kicked' && !card.kicks) return false;
    const { side, filter } = ability.trigger.group;
    return (
      side !== 'opponents' &&
      matches(filter, card, printedTraits(def), { self: card }) &&
      touchesOpponents(ability.effects)
    );
  });
}

const unkicked = new WeakMap<CardDef, boolean>();

/** Whether the spell, or its own trigger on entering, has the players change their paper cards. */
export function changesPaper(game: Game, card: Permanent): boolean {
  const def = game.defOf(card);
  if (card.kicks) return mayChangePaper(def, card);
  const changes = unkicked.get(def) ?? mayChangePaper(def, card);
  unkicked.set(def, changes);
  return changes;
}
