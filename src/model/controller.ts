import type { Side } from './selector.js';

/** A seat, from 0, or the `team` where the table has not said which of them it is. */
export type Player = number | 'team';

/** Who controls a permanent, a spell or an ability. */
export type Controller = 'horde' | Player;

export function isPlayer(who: Controller | 'rule'): who is Player {
  return who !== 'horde' && who !== 'rule';
}

export function controllerOf(card: { readonly controller?: Player }): Controller {
  return card.controller ?? 'horde';
}

/**
 * Whether `who` is on that side of the table, as the controller `you` sees it. Players who are `allied` are nobody's
 * opponents but the Horde's, and still do not control each other's cards.
 */
export function isOnSide(side: Side, you: Controller, who: Controller, allied: boolean): boolean {
  if (side === 'all') return true;
  if (you === 'horde' || who === 'horde') return (you === who) === (side === 'you');
  const same = you === who || you === 'team' || who === 'team';
  return side === 'you' ? same : !same && !allied;
}
