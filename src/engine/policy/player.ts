import { FACTS, type Effect } from '../../model/effect.js';
import { isHarmful, sidesOf } from '../../model/harm.js';
import type { Permanent } from '../../model/permanent.js';
import { allEffects } from '../../model/walk.js';
import { askingScope } from '../effects/context.js';
import { ask, askYesOrNo } from '../flow/ask.js';
import type { Game } from '../game.js';
import { sample } from '../random.js';
import { effectsOfPaying } from '../spells/costs.js';
import { holds } from '../statics/conditions.js';
import { byLabel, comparing } from './choose.js';
import type { Chooser, Mode } from './chooser.js';

export const NO_TARGET = 'none';

/** Whether a player's effect, or any that it holds, can fall on something that the bot keeps. */
export function reachesBot(effect: Effect): boolean {
  return allEffects([effect]).some((each) => {
    const { on } = FACTS[each.do];
    if ('what' in each) return each.what.pick !== 'target' && each.what.pick !== 'one' ? true : sidesOf(each).theirs;
    if (each.do === 'create') return (each.under ?? 'you') !== 'you';
    if (on === 'cards') return 'who' in each && each.who !== 'you';
    return on === 'total' || on === 'opponents' || each.do === 'emblem' || each.do === 'counter';
  });
}

function costsItsController(effect: Effect): boolean {
  if (!isHarmful(effect)) return false;
  return 'what' in effect ? sidesOf(effect).yours : 'who' in effect && ['you', 'each-player'].includes(effect.who);
}

/** Asks which of the Horde's cards it is, offering the biggest first, until there are enough or the player says none. */
export function askTargets(
  game: Game,
  effect: Effect,
  source: number,
  cards: readonly Permanent[],
  zone: 'battlefield' | 'graveyard',
  count: number,
): Permanent[] {
  const biggest = comparing(game, zone, [
    ['most', 'power'],
    ['most', 'manaValue'],
  ]);
  const stacks = byLabel(game, cards.toSorted(biggest), zone);
  const picked: Permanent[] = [];
  while (picked.length < count && stacks.size > 0) {
    const choices = [...stacks.keys(), NO_TARGET];
    const label = ask(game, { ask: 'target', effect, choices, default: choices[0] ?? NO_TARGET, source });
    const stack = stacks.get(label);
    if (!stack) break;
    picked.push(...stack.splice(0, 1));
    if (stack.length === 0) stacks.delete(label);
  }
  return picked;
}

/** A player is asked only where the answer changes something that the bot keeps. */
export const PLAYER_CHOOSER: Chooser = {
  objects(game, { self }, { effect, zone, theirs, paper, count }) {
    const horde = theirs.filter(({ controller }) => controller === undefined);
    const random = 'random' in effect.what && effect.what.random;
    const cards = random
      ? sample(game, horde, count)
      : askTargets(game, effect, self.def, horde, zone === 'graveyard' ? zone : 'battlefield', count);
    return { cards, unseen: paper && cards.length < count };
  },

  modes(game, { self }, all, count) {
    const chosen: Mode[] = [];
    while (chosen.length < Math.min(count, all.length)) {
      const open = all.filter((mode) => !chosen.includes(mode));
      const choices = open.map(({ label }) => label);
      const [first = ''] = choices;
      const forced = open.length <= count - chosen.length;
      const label = forced
        ? first
        : ask(game, { ask: 'mode', aim: 'your-choice', choices, default: first, source: self.def });
      chosen.push(...open.filter((mode) => mode.label === label).slice(0, 1));
    }
    return chosen;
  },

  takes(game, context, { condition, effects }) {
    if (condition?.if === 'pays') return holds(askingScope(game, context), condition);
    if (!condition && !allEffects(effects).some(costsItsController)) return true;
    return askYesOrNo(game, { ask: 'may', effects }, context.self.def);
  },

  spends(game, { self }, { toll }) {
    if (!askYesOrNo(game, { ask: 'toll', toll }, self.def)) return undefined;
    return toll.pay === 'life' ? effectsOfPaying(toll) : [];
  },
};
