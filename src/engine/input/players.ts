import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { Objection } from '../../model/objection.js';
import { propose } from '../changes/propose.js';
import { clearSeat, warnOfLeftovers } from '../flow/leaving.js';
import type { Game } from '../game.js';
import { isPlayerUnder } from '../statics/restrictions.js';
import type { Handlers } from './handler.js';
import { lifeSeat, seatAt } from './seats.js';

function join(game: Game, given: number | undefined): void {
  const { state, rules } = game;
  const vacant = given ?? state.seats.findIndex(({ status }) => status === 'out');
  const seat = state.seats[vacant];
  if (seat?.status === 'dead') throw new Objection({ why: 'seat-lost', seat: vacant });
  if (seat?.status === 'in') throw new Objection({ why: 'seat-in', seat: vacant });
  if (!seat && state.seats.length >= rules.set.players.max)
    throw new Objection({ why: 'table-full', rules: rules.set.id, most: rules.set.players.max });
  if (seat) seat.status = 'in';
  else state.seats.push({ status: 'in' });
  if (!seat && !game.sharesLife) {
    state.life.push(rules.life.start(game));
    state.poison.push(0);
  }
  game.emit({ type: 'seat', seat: seat ? vacant : state.seats.length - 1, status: 'in' });
  if (game.sharesLife)
    game.note('Life and library stay as they are. The Horde counts the new player from its next turn.');
}

function leave(game: Game, given: number | undefined): void {
  const { index, seat } = seatAt(game, given);
  if (seat.status === 'out') throw new Objection({ why: 'seat-out', seat: index });
  seat.status = 'out';
  game.emit({ type: 'seat', seat: index, status: 'out' });
  clearSeat(game, index, true);
  warnOfLeftovers(game, index);
}

function withMore(waiting: number, count: number): number {
  if (waiting + count > LIMITS.extraTurns)
    throw new Objection({ why: 'too-many', what: 'extra-turns', most: LIMITS.extraTurns });
  return waiting + count;
}

function addExtraTurns(game: Game, count: number, seat: number | undefined): void {
  const { turn } = game.state;
  turn.extra = withMore(turn.extra, count);
  game.note(`${turn.extra === 1 ? 'An extra turn follows' : `${turn.extra} extra turns follow`} this one.`);
  if (seat === undefined || turn.seat === undefined || (seat === turn.seat && turn.side === 'players')) return;
  game.notice({ about: 'whose-turn', seat });
}

function addHordeTurns(game: Game, { count = 1 }: MoveOf<'horde-turn'>): void {
  const { turn } = game.state;
  turn.hordeExtra = withMore(turn.hordeExtra ?? 0, count);
  game.note(
    `The Horde takes ${turn.hordeExtra === 1 ? 'an extra turn' : `${turn.hordeExtra} extra turns`} after this one.`,
  );
}

function changePlayer(game: Game, { verb, seat, count = 1 }: MoveOf<'player'>): void {
  switch (verb) {
    case 'join':
      join(game, seat);
      break;
    case 'decked':
      if (isPlayerUnder(game, 'cannot-lose', lifeSeat(game, seat) ?? 'team'))
        game.note('You cannot lose, by your effect, so play goes on.');
      else if (game.rules.ending.decked === 'loses') game.state.doom = 'A player had to draw from an empty library.';
      else leave(game, seat);
      break;
    case 'leave':
    case 'out':
      leave(game, seat);
      break;
    case 'poison':
      propose(game, { kind: 'poison', who: lifeSeat(game, seat) ?? 'team', change: count, cause: 'report' });
      break;
    case 'extra-turn':
      addExtraTurns(game, count, seat);
      break;
  }
}

function concede({ state }: Game): void {
  state.conceded = true;
}

export const PLAYERS: Handlers<'player' | 'horde-turn' | 'concede'> = {
  concede: { run: concede, playsOn: true },
  player: { run: changePlayer },
  'horde-turn': { run: addHordeTurns },
};
