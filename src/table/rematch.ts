import type { Difficulty } from '../model/difficulty.js';
import { Refusal } from '../model/refusal.js';
import { requireHistory, type History } from './history.js';
import { pinnedDeck } from './pinned-deck.js';
import { refuseIfTooMany } from './running.js';
import { GUEST, ownSeat } from './seats.js';
import { requireSitting, type Table, type Visit } from './sitting.js';
import { begin } from './starting.js';

function finishedTable(visit: Visit): Table {
  const sitting = requireSitting(visit);
  if (sitting.phase === 'lobby') throw new Refusal('A lobby is open here. Press Begin in it to play.');
  if (sitting.record.status === 'playing')
    throw new Refusal('This game is still running. Finish it or use /horde game end, then ask for the rematch.');
  return sitting;
}

/** Everyone keeps their place, dead or not. Only those who went home lose theirs. */
function seatsAgain({ game, seats }: Table, { standing }: History): Table['seats'] {
  const left = standing.flatMap(({ deed }) =>
    deed.kind === 'move' && deed.move.type === 'player' && deed.move.verb === 'leave'
      ? [deed.move.seat ?? deed.events.find((event) => event.type === 'seat')?.seat]
      : [],
  );
  const kept = seats.filter(
    (player, seat) => player || !left.includes(seat) || game.state.seats[seat]?.status !== 'out',
  );
  return Array.from({ length: Math.max(kept.length, game.rules.set.players.min) }, (_, seat) => kept[seat] ?? null);
}

/** A caller with no seat takes a free one, as in any game. */
function withCaller(visit: Visit, table: Table): Table['seats'] {
  if (visit.everySeat || ownSeat(visit, table) !== undefined) return table.seats;
  const free = table.seats.includes(null) ? table.seats.indexOf(null) : table.seats.findIndex((it) => it?.id === GUEST);
  if (free < 0) throw new Refusal('A rematch is for those who played. Ask one of them, or use /horde start.');
  return table.seats.with(free, visit.user);
}

/** Begins the channel's finished game again, as a game of its own. */
export function rematch(visit: Visit, sameSeed: boolean, difficulty?: Difficulty): Table {
  const { store, channel, guild, now } = visit;
  const table = finishedTable(visit);
  const history = requireHistory(store, table.record);
  const seats = withCaller(visit, { ...table, seats: seatsAgain(table, history) });
  refuseIfTooMany(visit);
  const { setup, state } = table.game;
  const { choices, list, stacked } = history.start.deed;
  const blank = { channel, guild, rules: setup.rules.id, deck: setup.deck, players: 0, createdAt: now, updatedAt: now };
  return begin(
    { ...visit, rules: table.game.rules.set, stacked, deck: list ? pinnedDeck(list, setup) : visit.deck },
    {
      record: store.games.create({ ...blank, status: 'lobby' }),
      choices: {
        ...choices,
        deck: setup.deck,
        difficulty: difficulty ?? choices.difficulty,
        footing: sameSeed && !difficulty && seats.length === setup.players ? setup.footing : undefined,
        hold: state.hold,
        neverResponds: state.neverResponds,
        seed: sameSeed ? setup.seed : undefined,
      },
      seats,
    },
    seats.length,
    sameSeed && seats.length !== setup.players
      ? [
          {
            type: 'note',
            warning: true,
            text: `This seed was dealt for ${setup.players}, and you are now ${seats.length}, so the cards may differ.`,
          },
        ]
      : [],
  );
}
