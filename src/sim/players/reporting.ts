import { cardsAt, whyForbidden, type Game } from '../../engine/index.js';
import type { Trigger } from '../../model/ability.js';
import type { MoveOf, OurEvent } from '../../model/move.js';
import type { Match } from '../match.js';
import type { Player } from './player.js';

/** What the players tell the bot of their own cards, and the triggers that make each worth telling. */
export const TOLD: Readonly<Partial<Record<OurEvent, readonly Trigger['on'][]>>> = {
  died: ['dies', 'leaves'],
  entered: ['enters'],
  land: ['enters'],
  attacked: ['attacks'],
  drew: ['draws'],
};

export function isOnPlayers(trigger: Trigger): boolean {
  if ('group' in trigger) return trigger.group.side !== 'you';
  return trigger.on !== 'step' && trigger.on !== 'told' && (trigger.whose ?? 'you') !== 'you';
}

/** What the Horde's permanents watch for among the players' cards. */
export function watched(game: Game): Set<Trigger['on']> {
  const happenings = new Set<Trigger['on']>();
  for (const card of cardsAt(game, 'battlefield'))
    for (const ability of game.defOf(card).abilities)
      if (ability.kind === 'triggered' && isOnPlayers(ability.trigger)) happenings.add(ability.trigger.on);
  return happenings;
}

export function isIn({ game }: Match, { seat }: Player): boolean {
  return game.state.seats[seat]?.status === 'in';
}

/** Reports what has happened to their cards, where a card of the Horde's cares. */
export function tellNews(match: Match): void {
  const happenings = watched(match.game);
  for (const player of match.players) {
    const news = happenings.size > 0 ? [...player.news] : [];
    player.news.clear();
    for (const [event, count] of news)
      if (isIn(match, player) && TOLD[event]?.some((on) => happenings.has(on)))
        match.report({ type: 'ours', event, count, seat: player.seat });
  }
}

export function gainLife(match: Match, player: Player, amount: number): void {
  if (amount > 0 && isIn(match, player)) match.report({ type: 'life', op: '+', amount, who: player.seat });
}

/** Some rules shield the Horde for a time. */
export function hurtHorde(match: Match, report: MoveOf<'damage'>): void {
  if (report.amount > 0 && whyForbidden(match.game, report) === undefined) match.report(report);
}
