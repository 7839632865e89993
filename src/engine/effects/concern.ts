import { FACTS } from '../../model/effect-facts.js';
import type { Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { goesOnMattering, mattersAsYours, reachesHorde } from '../../model/relevance.js';
import { allEffects, piecesOf } from '../../model/walk.js';
import { Game } from '../game.js';
import { picksOwn, reachesBot, worthKeeping } from '../policy/player.js';
import { watchersOf } from '../statics/active.js';
import { areTokensNoticed } from './making.js';
import { candidatesOf } from './candidates.js';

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
    picksOwn(each) && worthKeeping(game, candidatesOf(game, context, each.what).cards).length > 0;
  return (
    reachesBot(effect) ||
    (effect.do === 'copy' && (effect.of.pick === 'it' || ('group' in effect.of && effect.of.group.side !== 'you'))) ||
    (effect.do === 'copy' && effect.of.pick === 'self' && mattersAsYours(game.defOf(context.self))) ||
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
