import { Refusal } from '../model/refusal.js';
import type { Player } from '../store/index.js';
import { play, refuseIfEnded, tableToActOn } from './moves.js';
import { freeSeat, GUEST, matchSeat, ownSeat, seatMeant, withSeat } from './seats.js';
import { commit, positionOf, requireTable, type Table, type Visit } from './sitting.js';

/** A seat that somebody left. Where it holds a life total of its own, a new seat comes first. */
function seatForNewcomer({ game, seats }: Table): number {
  const vacated = game.state.seats.findIndex(({ status }, seat) => status === 'out' && !seats[seat]);
  const full = seats.length >= game.rules.set.players.max;
  return vacated >= 0 && (game.rules.life.shared || full) ? vacated : seats.length;
}

function enter(visit: Visit, table: Table, seat: number, player: Player | null): Table {
  return play(visit, table, { type: 'player', verb: 'join', seat }, (moved) => withSeat(moved, seat, player));
}

function joinOneself(visit: Visit): Table {
  const table = requireTable(visit);
  refuseIfEnded(table);
  if (visit.everySeat) return enter(visit, table, seatForNewcomer(table), null);
  const own = ownSeat(visit, table);
  if (own !== undefined && table.game.state.seats[own]?.status !== 'out')
    throw new Refusal(`You have seat ${own + 1} already. To seat somebody else, give their name as who.`);
  const free = own === undefined ? freeSeat(table, visit.user) : undefined;
  if (free === undefined) return enter(visit, table, own ?? seatForNewcomer(table), visit.user);
  // The engine has this seat already, so there is nothing to undo.
  const position = positionOf(visit.store, table.record);
  return commit(visit, withSeat(table, free, visit.user), { kind: 'seat', seat: free }, { position });
}

/** `who` is a seat to bring back, or the name of a newcomer. */
export function joinGame(visit: Visit, who?: string): Table {
  if (who === undefined || who.toLowerCase() === 'me') return joinOneself(visit);
  const table = tableToActOn(visit);
  const matched = matchSeat(table, who);
  if (matched === undefined && who.startsWith('<@'))
    throw new Refusal('Give their name as plain text, or let them use /horde player do:join themselves.');
  if (matched === undefined) return enter(visit, table, seatForNewcomer(table), { id: GUEST, name: who });
  const seat = matched === table.seats.length ? matched : (seatMeant(visit, table, who) ?? matched);
  return enter(visit, table, seat, table.seats[seat] ?? null);
}

/** Unlike a player who is out, one who leaves gives up the seat. */
export function leaveGame(visit: Visit, who?: string): Table {
  if (who === undefined && !visit.everySeat && ownSeat(visit, requireTable(visit)) === undefined)
    throw new Refusal('You have no seat to leave. To remove somebody else, give their seat as who.');
  const table = tableToActOn(visit);
  const seat = seatMeant(visit, table, who);
  const move = { type: 'player', verb: 'leave', seat } as const;
  return play(visit, table, move, (moved) => (seat === undefined ? moved : withSeat(moved, seat, null)));
}
