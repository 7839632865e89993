import { LOYALTY, type Effect, type ObjectEffect } from '../../model/effect.js';
import { isHarmful, sidesOf } from '../../model/harm.js';
import type { Permanent } from '../../model/permanent.js';
import { goesOnMattering, reachesHorde } from '../../model/relevance.js';
import { allEffects } from '../../model/walk.js';
import { referentsFor } from '../effects/referents.js';
import { askingScope } from '../effects/context.js';
import { ask, askYesOrNo } from '../flow/ask.js';
import type { Game } from '../game.js';
import { sample } from '../random.js';
import { effectsOfPaying } from '../spells/costs.js';
import { holds } from '../statics/conditions.js';
import { byBlock } from '../board/blocked.js';
import { byLabel, comparing } from './choose.js';
import type { Chooser } from './chooser.js';

const NO_TARGET = 'none';
export const THE_HORDE = 'horde';

const ONE_OF_MINE = 'one of mine';
const ANOTHER_OF_MINE = 'another of mine';
const ENOUGH = 'no more';

/** The bot keeps the loyalty of a player's own planeswalkers. */
function isOnLoyalty(effect: Effect): boolean {
  return effect.do === 'counters' && effect.counter === LOYALTY && !isHarmful(effect);
}

/** Whether a player's effect, or any that it holds, can fall on the Horde, a total, or a card of theirs that is tracked. */
export function reachesBot(effect: Effect): boolean {
  const isTracked = (each: Effect): boolean =>
    each.do === 'edict' ||
    isOnLoyalty(each) ||
    ('what' in each && each.what.pick !== 'target' && each.what.pick !== 'one');
  return reachesHorde([effect], true) || allEffects([effect]).some(isTracked);
}

function costsItsController(effect: Effect): boolean {
  // Moving an Aura or an Equipment takes it off what it is on.
  if (effect.do === 'attach') return effect.what.pick === 'it';
  if (!isHarmful(effect)) {
    const helped = effect.do === 'create' ? effect.under : 'who' in effect ? effect.who : undefined;
    return helped === 'each-opponent' || helped === 'target-opponent';
  }
  return 'what' in effect ? sidesOf(effect).yours : 'who' in effect && ['you', 'each-player'].includes(effect.who);
}

/** Asks which of the Horde's cards it is, offering the biggest first, until there are enough. A `player` will do too, where there is a word for one. */
export function askTargets(
  game: Game,
  effect: Effect,
  source: number,
  cards: readonly Permanent[],
  zone: 'battlefield' | 'graveyard',
  count: number,
  player?: string,
): Permanent[] {
  const biggest = comparing(game, zone, [
    ['most', 'power'],
    ['most', 'manaValue'],
  ]);
  const inOrder = cards.toSorted((a, b) => biggest(a, b) || Number(!b.block) - Number(!a.block));
  const stacks = byLabel(game, inOrder, zone, byBlock);
  const picked: Permanent[] = [];
  while (picked.length < count && stacks.size > 0) {
    const choices = player
      ? [player, ...stacks.keys()]
      : [...stacks.keys(), effect.do === 'attach' ? ONE_OF_MINE : NO_TARGET];
    const label = ask(game, { ask: 'target', effect, choices, default: choices[0] ?? NO_TARGET, source });
    const stack = stacks.get(label);
    if (!stack) break;
    picked.push(...stack.splice(0, 1));
    if (stack.length === 0) stacks.delete(label);
  }
  return picked;
}

/** Whether a player picks a permanent of their own, which then leaves, or which alone is spared. */
export function picksOwn(effect: Effect): effect is ObjectEffect {
  if (!('what' in effect) || !('group' in effect.what) || effect.what.pick === 'each') return false;
  const { side, zone } = effect.what.group;
  if (effect.do === 'choose') return effect.what.pick === 'one' && !effect.harm;
  return side === 'you' && !zone && ['bounce', 'exile', 'tuck', 'destroy', 'sacrifice'].includes(effect.do);
}

/** Those that the bot will go on tracking. */
export function worthKeeping(game: Game, cards: readonly Permanent[]): Permanent[] {
  return cards.filter((card) => card.def >= 0 || goesOnMattering(game.defOf(card)));
}

/** Which of a player's tracked permanents it is, if any. With `likely`, one of them is the default. */
export function askOwn(
  game: Game,
  effect: Effect,
  source: number,
  cards: readonly Permanent[],
  count: number,
  likely = false,
): Permanent[] {
  const stacks = byLabel(game, cards, 'battlefield');
  const picked: Permanent[] = [];
  while (picked.length < count && stacks.size > 0) {
    const choices = likely ? [...stacks.keys(), ANOTHER_OF_MINE] : [ANOTHER_OF_MINE, ...stacks.keys()];
    const label = ask(game, { ask: 'target', effect, choices, default: choices[0] ?? ANOTHER_OF_MINE, source });
    const stack = stacks.get(label);
    if (!stack) break;
    picked.push(...stack.splice(0, 1));
    if (stack.length === 0) stacks.delete(label);
  }
  return picked;
}

/** A player is asked only where the answer changes something that the bot keeps. */
export const PLAYER_CHOOSER: Chooser = {
  objects(game, { self }, { effect, zone, own, theirs, paper, count }) {
    if (zone === 'battlefield' && picksOwn(effect)) {
      const cards = askOwn(game, effect, self.def, worthKeeping(game, own), count);
      return { cards, unseen: cards.length < count };
    }
    const horde = isOnLoyalty(effect) ? own : theirs;
    const random = 'random' in effect.what && effect.what.random;
    const cards = random
      ? sample(game, horde, count)
      : askTargets(game, effect, self.def, horde, zone === 'graveyard' ? zone : 'battlefield', count);
    return { cards, unseen: paper && cards.length < count };
  },

  modes(game, { self, named }, all, count, least = count, repeats = false) {
    const chosen = all.flatMap((mode) => (named?.modes ?? []).filter((label) => label === mode.label).map(() => mode));
    const most = Math.min(chosen.length >= Math.max(1, least) ? 0 : count, repeats ? count : all.length);
    while (chosen.length < most) {
      const open = all.filter((mode) => repeats || !chosen.includes(mode));
      const labels = open.map(({ label }) => label);
      const choices = chosen.length < least ? labels : chosen.length === 0 ? [...labels, ENOUGH] : [ENOUGH, ...labels];
      const [first = ''] = choices;
      const forced = !repeats && open.length <= least - chosen.length;
      const label = forced
        ? first
        : ask(game, { ask: 'mode', aim: 'your-choice', choices, default: first, source: self.def });
      const mode = open.find((each) => each.label === label);
      if (!mode) break;
      chosen.push(mode);
    }
    return chosen;
  },

  takes(game, context, { condition, effects }) {
    if (condition?.if === 'pays') return holds(askingScope(game, context), condition);
    // Harm that spreads from a target of one's own choosing is taken to be meant.
    const aimed = effects[0]?.do === 'choose' && effects[0].harm;
    const costly = aimed ? [] : allEffects(effects).filter(costsItsController);
    if (!condition && costly.length === 0) return true;
    const sweeps = !condition && costly.every((effect) => 'what' in effect && sidesOf(effect).theirs);
    return askYesOrNo(game, { ask: 'may', effects }, context.self.def, sweeps ? 'yes' : 'no');
  },

  spends(game, context, effect) {
    const { toll, effects, payer } = effect;
    const usual = effects.some((effect) => effect.do === 'lose') ? 'yes' : 'no';
    const all = payer.startsWith('each-') && game.sharesLife && game.rules.drains === 'once' && game.state.party > 1;
    const told = context.you === 'horde' && { otherwise: effects, ...(!all && referentsFor(game, context, effect)) };
    if (!askYesOrNo(game, { ask: 'toll', toll, ...(all && { all }), ...told }, context.self.def, usual))
      return undefined;
    return toll.pay === 'life' ? effectsOfPaying(toll) : [];
  },
};
