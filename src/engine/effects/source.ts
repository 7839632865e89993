import type { Context } from '../../model/frame.js';
import type { Game } from '../game.js';
import { traitsOf } from '../layers.js';
import { stillInPlay } from '../matching.js';
import { propose } from '../propose.js';
import { ownTraits } from '../traits.js';

/** Whether the effect's source has this keyword, or had it when it left. */
export function sourceHas(game: Game, { self }: Context, keyword: string): boolean {
  const live = stillInPlay(game, self);
  return (live ? traitsOf(game, live) : ownTraits(game.defOf(self), self)).keywords.includes(keyword);
}

export function gainForLifelink(game: Game, context: Context, dealt: number): void {
  if (sourceHas(game, context, 'lifelink')) propose(game, { kind: 'horde-life', change: dealt });
}

/** An instruction gives only the amount, and the source may change what that does to a creature. */
export function warnOfDamage(game: Game, context: Context): void {
  for (const keyword of ['deathtouch', 'infect', 'wither'])
    if (sourceHas(game, context, keyword)) game.warn(`${game.defOf(context.self).name}'s damage has ${keyword}.`);
}
