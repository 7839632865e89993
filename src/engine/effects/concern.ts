import { FACTS, type Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { isHarmful } from '../../model/harm.js';
import { goesOnMattering, reachesHorde } from '../../model/relevance.js';
import type { Who } from '../../model/selector.js';
import { allEffects, piecesOf } from '../../model/walk.js';
import { ask } from '../flow/ask.js';
import { Game } from '../game.js';
import { reachesBot, removesOwn, THE_HORDE, worthKeeping } from '../policy/player.js';
import { watchersOf } from '../statics/active.js';
import { isPlayerUnder } from '../statics/restrictions.js';
import { areTokensNoticed } from './making.js';
import { candidatesOf } from './subjects.js';

/* Which of a player's effects the bot has a part in. */

function isNoticed(game: Game, effect: Effect): boolean {
  const all = allEffects([effect]);
  return (
    (all.some((each) => each.do === 'create') && areTokensNoticed(game)) ||
    (all.some((each) => each.do === 'draw') && watchersOf(game, 'draws').length > 0)
  );
}

export function concernsBot(game: Game, context: Context, effect: Effect): boolean {
  const takesTracked = (each: Effect): boolean =>
    removesOwn(each) && worthKeeping(game, candidatesOf(game, context, each.what).cards).length > 0;
  return (
    reachesBot(effect) ||
    (effect.do === 'copy' && (effect.of.pick === 'it' || ('group' in effect.of && effect.of.group.side !== 'you'))) ||
    isNoticed(game, effect) ||
    allEffects([effect]).some(takesTracked) ||
    (context.named?.player === 'horde' && 'who' in effect && effect.who !== 'you')
  );
}

/** Whether the number of paper cards that an effect took could change anything that the bot keeps. */
export function isWorthCounting(game: Game, { self, you }: Context, rest: readonly Effect[]): boolean {
  if (you === 'horde' || reachesHorde(rest, true) || rest.some((effect) => isNoticed(game, effect))) return true;
  return rest.some(reachesBot) && goesOnMattering(game.defOf(self));
}

/** What a player's card does to their own paper cards is left to them, unless something later reads how it went. */
export function isTheirBusiness(game: Game, context: Context, effect: Effect, rest: readonly Effect[]): boolean {
  const named =
    'what' in effect && 'group' in effect.what && effect.what.pick !== 'each' && context.objects?.target?.cards.length;
  if (named || concernsBot(game, context, effect)) return false;
  if (effect.do === 'flip' || effect.do === 'let') return !rest.some(reachesBot);
  if (effect.do === 'assist' || (FACTS[effect.do].on === 'own' && effect.do !== 'create')) return true;
  const { amounts, conditions, subjects } = piecesOf({ effects: rest.filter(reachesBot) });
  return (
    !subjects.some(({ pick }) => pick === 'it') &&
    !amounts.some((each) => each.of === 'result') &&
    ![...amounts, ...conditions].some((each) => 'subject' in each && each.name !== 'paid' && each.name !== 'trigger')
  );
}

const YOU = 'you';

function playerIn(effect: Effect): Who | undefined {
  return 'who' in effect ? effect.who : undefined;
}

/**
 * A player's "target player" is one player for every effect on them. Where those both help and harm, it is asked who.
 * It returns the effect as it is to be run, and may ask.
 */
export function withPlayerPicked(game: Game, context: Context, effect: Effect, rest: readonly Effect[]): Effect {
  if (context.you === 'horde' || !('who' in effect) || effect.who !== 'target-player') return effect;
  const later = allEffects(rest);
  // One who names only the Horde means it for the effect that harms.
  const isAimed = (each: Effect): boolean =>
    each.do === 'damage-any' || (isHarmful(each) && playerIn(each)?.startsWith('target-') === true);
  const kept =
    context.named?.player === 'horde' && !isHarmful(effect) && !context.objects?.target && later.some(isAimed);
  if (context.named?.player !== undefined && !kept) return effect;
  const end = later.findIndex((each) => playerIn(each)?.startsWith('target-'));
  const same = later.slice(0, end < 0 ? undefined : end).filter((each) => playerIn(each) === 'that-player');
  const harms = isHarmful(effect);
  const mixed = same.some((each) => isHarmful(each) !== harms) && !isPlayerUnder(game, 'untargetable', 'horde');
  if (!mixed && harms) return effect;
  const { def } = context.self;
  const text = `${game.def(def).name}: who is the target?`;
  const answer = mixed
    ? ask(game, { ask: 'worded', text, choices: [YOU, THE_HORDE], default: harms ? THE_HORDE : YOU, source: def })
    : YOU;
  context.player = answer === YOU ? context.you : 'horde';
  return { ...effect, who: answer === YOU ? 'you' : 'that-player' };
}
