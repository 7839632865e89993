import { capitalised } from '../model/capitalised.js';
import { Refusal } from '../model/refusal.js';
import type { GameRecord, Step, Store } from '../store/index.js';
import { deedInWords, instructed, revealed } from './deeds.js';
import { eventsOf, type Entry } from './log.js';
import { isRunning, refuseIfTooMany } from './running.js';
import { isHost, ownSeat, seated, sitters } from './seats.js';
import { commit, positionOf, requireTable, sittingAt, type Table, type Visit } from './sitting.js';

const MOST_NAMED = 3;

/** The steps to take back, latest first, and the position before them. */
function walkBack({ store }: Visit, { record }: Table, count: number): { undone: Step[]; position: number } {
  const undone: Step[] = [];
  let position = positionOf(store, record);
  while (undone.length < count) {
    const step = store.games.step(record.id, position);
    if (step.parent === null) {
      throw new Refusal(
        undone.length === 0
          ? 'There is nothing to undo: this is how the game began. Use /horde game end to give it up.'
          : `The game goes back only ${undone.length}, not ${count} steps. Use steps:${undone.length} or fewer.`,
      );
    }
    undone.push(step);
    position = step.parent;
  }
  return { undone, position };
}

function* standingSteps({ games }: Store, { id, head }: GameRecord): Generator<Step> {
  for (
    let step = games.step(id, games.mark(id, head).position);
    step.parent !== null;
    step = games.step(id, step.parent)
  )
    yield step;
}

/** How many steps lead back to where the turn began. */
export function stepsInTurn(store: Store, record: GameRecord): number {
  let count = 0;
  for (const step of standingSteps(store, record)) {
    if (eventsOf(step).some(({ type }) => type === 'turn')) break;
    count++;
  }
  return count;
}

/** What Undo would take back, the latest first. Each has a name too, for when its events say nothing. */
export function undoable(store: Store, record: GameRecord, most: number): Entry[] {
  const entries: Entry[] = [];
  for (const step of standingSteps(store, record)) {
    if (entries.push({ by: step.by.name, text: capitalised(deedInWords(step.deed)), events: eventsOf(step) }) === most)
      break;
  }
  return entries;
}

function undoInWords({ everySeat }: Visit, { game }: Table, undone: readonly Step[]): string {
  const named = undone
    .slice(0, MOST_NAMED)
    // A counterspell's rewind may have dropped the tokens that earlier steps name, so only the latest names its card.
    .map(
      ({ deed, by }, index) => deedInWords(deed, index === 0 ? game : undefined) + (everySeat ? '' : ` (${by.name})`),
    );
  const more = undone.length > named.length ? ` and ${undone.length - named.length} more` : '';
  const warning = undone.some(({ deed }) => revealed(deed))
    ? ' That takes back a reveal: the cards that you saw are hidden again, in the same order.'
    : '';
  const paper = undone.some(({ deed }) => instructed(deed)) ? ' Take back what that had you do to your own cards.' : '';
  return `Undid ${named.join(', ')}${more}.${warning}${paper}`;
}

/** Seats go back with the game, but whoever has since taken a free one keeps it. */
function seatsAfter(now: Table, then: Table): Table['seats'] {
  return then.seats.map((player, seat) => {
    const since = now.seats[seat];
    const free = !player?.id && then.game.state.seats[seat]?.status !== 'out';
    return free && since?.id && !then.seats.some((other) => other?.id === since.id) ? since : player;
  });
}

/** Somebody with no seat may not undo the table's choice to remove them, to close a seat, or to stop. */
function refuseOutsider(visit: Visit, table: Table, restored: Table): void {
  const { store, user, everySeat } = visit;
  if (everySeat || (ownSeat(visit, restored) !== undefined && isHost(store, table.record, user.id))) return;
  if (!isRunning(table.record))
    throw new Refusal('This game is over, and you have no seat in it. Ask one of its players.');
  seated(visit, table);
}

/**
 * An undo cannot be taken back, and a free seat is anyone's. So somebody who had no seat at that point goes back no
 * further than the turn before the one in which those who had last acted.
 */
function refuseLatecomer(visit: Visit, then: Table): void {
  const { store, everySeat } = visit;
  const { record, game } = then;
  if (everySeat || ownSeat(visit, then) !== undefined) return;
  const last = Math.max(0, ...sitters(then).map(({ id }) => store.games.lastStepBy(record.id, id) ?? 0));
  const left = last === 0 ? undefined : store.games.snapshot(record.id, last);
  if (left?.phase === 'game' && game.state.turn.number < left.state.turn.number - 1)
    throw new Refusal('That goes back to well before you sat down. Ask a player who was there to undo it.');
}

/** Appends an earlier snapshot, random state included. Undoing again goes further back. */
export function undo(visit: Visit, count: number): Table {
  const table = requireTable(visit);
  const { undone, position } = walkBack(visit, table, count);
  const then = sittingAt(visit.store, table.record, position);
  if (then.phase !== 'game') throw new Error('An undo led back to the lobby.');
  const restored = { ...then, seats: seatsAfter(table, then) };
  // Somebody who has just left, or a moderator who has just ended the game, may take that back with no seat.
  const entitled = ownSeat(visit, table) !== undefined || undone.every(({ by }) => by.id === visit.user.id);
  if (!entitled) refuseOutsider(visit, table, restored);
  refuseLatecomer(visit, then);
  if (!isRunning(table.record)) refuseIfTooMany(visit);
  const steps = undone.map(({ step }) => step);
  const newPanel =
    Math.min(...steps) <= table.record.logFrom || then.game.state.turn.number !== table.game.state.turn.number;
  const deed = { kind: 'undo', undone: steps, text: undoInWords(visit, table, undone) } as const;
  return commit(visit, entitled ? restored : seated(visit, restored), deed, { position, newPanel });
}
