import { bestMatches } from '../model/names.js';
import { Refusal } from '../model/refusal.js';
import type { GameRecord, Player, Store } from '../store/index.js';
import type { Sitting, Table, Visit } from './sitting.js';

/** The id of somebody whom another player seated by name. Their seat is free until they act. */
export const GUEST = '';

export function ownSeat({ user }: Visit, { seats }: Sitting): number | undefined {
  const seat = seats.findIndex((player) => player?.id === user.id);
  return seat < 0 ? undefined : seat;
}

/** The users who hold a seat. */
export function sitters({ seats }: Sitting): Player[] {
  return seats.flatMap((player) => (player && player.id !== GUEST ? [player] : []));
}

/** Whether they had seat 1 as the game began. Nobody who came after them can shut them out of it for good. */
export function isHost({ games }: Store, { id, head }: GameRecord, user: string): boolean {
  // Going back by parents would read the whole game. Each lobby step comes before the start, so halving finds it.
  let [low, high] = [1, head];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (games.step(id, middle).deed.kind === 'lobby') low = middle + 1;
    else high = middle;
  }
  return games.snapshot(id, low).seats[0]?.id === user;
}

/** Whether a user who has no seat lost it by somebody else's choice: they still had it after their own last step. */
export function wasRemoved({ store, user }: Visit, { record }: Sitting): boolean {
  const last = store.games.lastStepBy(record.id, user.id);
  return last !== undefined && store.games.snapshot(record.id, last).seats.some((player) => player?.id === user.id);
}

/** The one kept under this name, else the first that nobody has. */
export function freeSeat({ game, seats }: Table, { name }: Player): number | undefined {
  const free = [...seats.keys()].filter(
    (seat) => (seats[seat]?.id ?? GUEST) === GUEST && game.state.seats[seat]?.status !== 'out',
  );
  const kept = free.find((seat) => seats[seat]?.name.toLowerCase() === name.toLowerCase());
  return kept ?? free.find((seat) => !seats[seat]) ?? free[0];
}

/** The user's seat, or the one that their first move would give them. */
export function seatOnOffer(visit: Visit, table: Table): number | undefined {
  const own = ownSeat(visit, table);
  if (own !== undefined) return own;
  const free = freeSeat(table, visit.user);
  const barred = free !== undefined && wasRemoved(visit, table) && !isHost(visit.store, table.record, visit.user.id);
  return barred ? undefined : free;
}

/** One entry for each of the engine's seats, with this one changed. */
export function withSeat(table: Table, seat: number, player: Player | null): Table {
  const seats = table.game.state.seats.map((_, index) => (index === seat ? player : (table.seats[index] ?? null)));
  return { ...table, seats };
}

/** Lets the user act, giving them a free seat if they have none. */
export function seated(visit: Visit, table: Table): Table {
  if (visit.everySeat || ownSeat(visit, table) !== undefined) return table;
  const seat = seatOnOffer(visit, table);
  if (seat === undefined)
    throw new Refusal(
      'You have no seat in this game, and none is free for you. Use /horde player do:join to ask for one.',
    );
  return withSeat(table, seat, visit.user);
}

/** A seat's number, from 1, or its player's name or mention. Undefined when it is none of those. */
export function matchSeat({ seats }: Sitting, text: string): number | undefined {
  const [, number] = /^(?:seat|player|p|#)?\s*(-?\d{1,9})$/i.exec(text) ?? [];
  if (number !== undefined) return Number(number) - 1;
  const [, id] = /^<@!?(\d+)>$/.exec(text) ?? [];
  const taken = seats.flatMap((player, seat) => (player ? [{ ...player, seat }] : []));
  const found = id ? taken.filter((player) => player.id === id) : bestMatches(taken, ({ name }) => name, text);
  if (found.length > 1)
    throw new Refusal(`"${text}" could be ${found.map(({ name }) => name).join(' or ')}. Give the seat's number.`);
  return found[0]?.seat;
}

/** The seat that was named, else the user's own. The terminal has none, so the engine then chooses. */
export function seatMeant(visit: Visit, table: Sitting, text: string | undefined): number | undefined {
  if (text === undefined || text.toLowerCase() === 'me') return ownSeat(visit, table);
  const seat = matchSeat(table, text);
  if (seat !== undefined && seat >= 0 && seat < table.seats.length) return seat;
  const listed = table.seats.map((player, index) => `${index + 1}${player ? ` (${player.name})` : ''}`);
  throw new Refusal(`"${text}" is no seat or player here. Choose from: ${listed.join(', ')}.`);
}
