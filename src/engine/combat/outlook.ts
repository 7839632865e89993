import type { GameEvent, Tally } from '../../model/event.js';
import { groupedBy } from '../board/tally.js';
import { previewMove } from '../flow/preview.js';
import type { Game } from '../game.js';
import { boardOf, type Board } from '../statics/board.js';
import { attackSum, sizedBlockers } from './forecast.js';

/** What Take will do to one life total. `seat` is absent where it is shared. */
export interface Toll {
  readonly seat?: number;
  /** All told, so that a gain is below 0. */
  readonly life: number;
  /** How much of that is combat damage. */
  readonly damage: number;
  /** What was gained on the way, which a loss may hide. */
  readonly gained: number;
  readonly poison: number;
  readonly lethal: boolean;
}

/** What Take will do, with any question on the way given its default. */
export interface Outlook {
  /** Combat damage to the players and their planeswalkers. */
  readonly damage: number;
  /** The attacked total's, and then any other that changes. */
  readonly tolls: readonly [Toll, ...Toll[]];
  readonly walkers: readonly { readonly name: string; readonly damage: number; readonly dies: boolean }[];
  readonly deaths: Readonly<Record<'horde' | 'yours', readonly Tally[]>>;
  /** There were too many triggers to play them all. */
  readonly unfinished: boolean;
}

function deathsIn(events: readonly GameEvent[], place: 'battlefield' | 'stolen'): Tally[] {
  const dead = events.flatMap((event) => (event.type === 'moved' && event.from === place ? event.cards : []));
  return [...groupedBy(dead, ({ def }) => def)].map(([def, all]) => ({
    def,
    count: all.reduce((sum, { count }) => sum + count, 0),
  }));
}

function walkersIn(events: readonly GameEvent[]): Outlook['walkers'] {
  const hits = events.filter((event) => event.type === 'walker').filter(({ damage = 0 }) => damage > 0);
  return [...groupedBy(hits, ({ name }) => name)].map(([name, all]) => ({
    name,
    damage: all.reduce((sum, { damage = 0 }) => sum + damage, 0),
    dies: all.some(({ loyalty }) => loyalty === 0),
  }));
}

function rehearse(game: Game): Outlook {
  const { agenda, life, poison, seats, turn } = game.state;
  const combat = agenda.slice(agenda.findLastIndex((frame) => frame.do === 'end-combat'));
  const { game: after, events, unfinished } = previewMove(game, { type: 'take' }, combat);
  const blows = events.flatMap((event) =>
    (event.type === 'life' || event.type === 'poison') && event.cause === 'combat' ? [event] : [],
  );
  const dealt = (some: typeof blows): number => some.reduce((sum, { change }) => sum + Math.abs(change), 0);
  const gains = events.flatMap((event) => (event.type === 'life' && event.change > 0 ? [event] : []));
  const tollOf = (seat: number | undefined): Toll => ({
    seat,
    life: (life[seat ?? 0] ?? 0) - (after.state.life[seat ?? 0] ?? 0),
    damage: dealt(blows.filter((blow) => blow.type === 'life' && (seat === undefined || blow.seat === seat))),
    gained: dealt(gains.filter((gain) => seat === undefined || gain.seat === seat)),
    poison: (after.state.poison[seat ?? 0] ?? 0) - (poison[seat ?? 0] ?? 0),
    lethal:
      seat === undefined
        ? after.state.result?.outcome === 'lost'
        : seats[seat]?.status === 'in' && after.state.seats[seat]?.status === 'dead',
  });
  const others = game.sharesLife ? [] : [...seats.keys()].filter((seat) => seat !== turn.defender).map(tollOf);
  const walkers = walkersIn(events);
  return {
    damage: walkers.reduce((sum, { damage }) => sum + damage, dealt(blows)),
    tolls: [tollOf(turn.defender), ...others.filter((toll) => toll.life !== 0 || toll.poison !== 0)],
    walkers,
    deaths: { horde: deathsIn(events, 'battlefield'), yours: deathsIn(events, 'stolen') },
    unfinished,
  };
}

/** A board is made afresh after any change, so it stands for the position. */
const outlooks = new WeakMap<Board, Outlook>();

/** There is one only while an attack waits. It takes the attack in a copy of the game, to the end of the combat. */
export function outlookOf(game: Game): Outlook | undefined {
  if (game.state.prompt.kind !== 'blocks') return undefined;
  const board = boardOf(game);
  const outlook = outlooks.get(board) ?? rehearse(game);
  outlooks.set(board, outlook);
  return outlook;
}

/** The combat damage that the attackers would deal with no further block. */
export function attackTotal(game: Game): number {
  return (sizedBlockers(game).length > 0 ? outlookOf(game)?.damage : undefined) ?? attackSum(game);
}
