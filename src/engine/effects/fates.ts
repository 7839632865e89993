import type { Player } from '../../model/controller.js';
import type { EffectOf } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import { clearSeat } from '../flow/leaving.js';
import { Game } from '../game.js';
import { isPlayerUnder } from '../statics/restrictions.js';
import { numberOf } from './context.js';
import { victimsOf } from './victims.js';

/* Effects on the course of the game itself. */

/** A team that shares its turns takes an extra one together (CR 805.8). */
export function takeExtraTurns(game: Game, context: Context, effect: EffectOf<'extra-turn'>): void {
  const count = numberOf(game, context, effect.amount);
  const takers = victimsOf(game, context, effect.who, false);
  const { turn } = game.state;
  const turns = count === 1 ? 'an extra turn' : `${count} extra turns`;
  // A team takes one turn together, however many of them are given it.
  for (const { who } of takers.filter((taker, at) => !game.allied || at === 0 || taker.who === 'horde')) {
    if (who === 'horde') turn.hordeExtra = Math.min(LIMITS.extraTurns, (turn.hordeExtra ?? 0) + count);
    else turn.extra = Math.min(LIMITS.extraTurns, turn.extra + count);
    const now = who === 'horde' || turn.side === 'players';
    game.note(`${who === 'horde' ? 'The Horde takes' : 'You take'} ${turns} after ${now ? 'this one' : 'your next'}.`);
    if (typeof who === 'number' && turn.seat !== undefined && !(now && who === turn.seat))
      game.notice({ about: 'whose-turn', seat: who });
  }
}

function win(game: Game, reason: string): void {
  if (isPlayerUnder(game, 'cannot-lose', 'horde')) {
    game.note('The Horde cannot lose, so play goes on.');
    return;
  }
  const result = { outcome: 'won', reason } as const;
  game.state.result = result;
  game.state.prompt = { kind: 'over' };
  game.emit({ type: 'over', result });
}

function lose(game: Game, who: Player, reason: string): void {
  if (isPlayerUnder(game, 'cannot-lose', who)) game.note('You cannot lose, so play goes on.');
  else if (who === 'team' || game.sharesLife) game.state.doom = reason;
  else {
    const seat = game.state.seats[who];
    if (seat) seat.status = 'out';
    game.emit({ type: 'seat', seat: who, status: 'out' });
    clearSeat(game, who, true);
  }
}

/** A team wins and loses together (CR 810.8a). */
export function decideGame(game: Game, context: Context, effect: EffectOf<'win' | 'lose'>): void {
  const reason = `${game.defOf(context.self).name} says so.`;
  for (const { who } of victimsOf(game, context, effect.who, effect.do === 'lose')) {
    if ((who === 'horde') !== (effect.do === 'lose')) lose(game, who === 'horde' ? 'team' : who, reason);
    else if (context.you === 'horde') win(game, reason);
    else game.warn('The Horde loses only as its rules say, and never to a card that wins outright, so play goes on.');
  }
}
