import { applyMove } from '../engine/index.js';
import { Refusal } from '../model/refusal.js';
import type { Player } from '../store/index.js';
import { play, refuseIfEnded, tableToActOn } from './moves.js';
import { freeSeat, GUEST, isHost, matchSeat, ownSeat, seatMeant, seatOnOffer, sitters, withSeat } from './seats.js';
import { commit, positionOf, requireSitting, requireTable, type Table, type Visit } from './sitting.js';

/** A seat that somebody left. Where it holds a life total of its own, a new seat comes first. */
function seatForNewcomer({ game, seats }: Table): number {
  const vacated = game.state.seats.findIndex(({ status }, seat) => status === 'out' && !seats[seat]);
  const full = seats.length >= game.rules.set.players.max;
  return vacated >= 0 && (game.rules.life.shared || full) ? vacated : seats.length;
}

function enter(visit: Visit, table: Table, seat: number, player: Player | null): Table {
  return play(visit, table, { type: 'player', verb: 'join', seat }, (moved) => withSeat(moved, seat, player));
}

/** The engine has this seat already, so there is nothing to undo. */
function takeFree(visit: Visit, table: Table, seat: number, player: Player): Table {
  if (table.game.state.result) throw new Refusal('This game is over. Use /horde start for another.');
  const position = positionOf(visit.store, table.record);
  return commit({ ...visit, user: player }, withSeat(table, seat, player), { kind: 'seat', seat }, { position });
}

/** The channel's game, if the user may join it only once a player has said yes. It refuses what a yes would not get. */
export function mustAsk(visit: Visit): Table | undefined {
  const table = requireSitting(visit);
  if (table.phase === 'lobby' || visit.everySeat) return undefined;
  refuseIfEnded(table);
  if (seatOnOffer(visit, table) !== undefined || sitters(table).length === 0) return undefined;
  if (isHost(visit.store, table.record, visit.user.id)) return undefined;
  applyMove(requireTable(visit).game, { type: 'player', verb: 'join', seat: seatForNewcomer(table) });
  return table;
}

/** Only somebody who holds a seat answers for the table. A free one is not enough. */
export function tableToAnswer(visit: Visit, asker: Player): Table {
  const table = requireTable(visit);
  if (ownSeat({ ...visit, user: asker }, table) !== undefined) throw new Refusal(`${asker.name} has a seat already.`);
  if (ownSeat(visit, table) === undefined) throw new Refusal('Only a player with a seat in this game can answer that.');
  return table;
}

export function admit(visit: Visit, asker: Player): Table {
  const table = tableToAnswer(visit, asker);
  refuseIfEnded(table);
  const free = freeSeat(table, asker);
  return free === undefined ? enter(visit, table, seatForNewcomer(table), asker) : takeFree(visit, table, free, asker);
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
  return takeFree(visit, table, free, visit.user);
}

export const meansOneself = (who: string | undefined): boolean => who === undefined || who.toLowerCase() === 'me';

/** `who` is a seat to bring back, or the name of a newcomer. For oneself, `mustAsk` comes first. */
export function joinGame(visit: Visit, who?: string): Table {
  if (who === undefined || meansOneself(who)) return joinOneself(visit);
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
