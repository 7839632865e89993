import type { GameEvent, Tally } from '../../model/event.js';
import { groupedBy } from '../board/tally.js';
import { applyMove } from '../flow/apply.js';
import { copyOf } from '../flow/copy.js';
import { Game } from '../game.js';
import { boardOf, type Board } from '../statics/board.js';
import { attackSum, sizedBlockers } from './forecast.js';

/** What Take will do, with any question on the way given its default. */
export interface Outlook {
  /** Combat damage to the players and their planeswalkers. */
  readonly damage: number;
  /** Every other change to the defenders' life: lifelink and triggers. */
  readonly life: number;
  readonly deaths: Readonly<Record<'horde' | 'yours', readonly Tally[]>>;
}

const MOST_QUESTIONS = 30;

/** Takes the attack in a copy of the game that stops when the combat is over. */
function rehearse(game: Game): GameEvent[] {
  const state = copyOf(game.state);
  const from = state.agenda.findLastIndex((frame) => frame.do === 'end-combat');
  state.agenda = [{ do: 'players-turn' }, ...state.agenda.slice(from)];
  const copy = new Game(game.rules.set, game.setup, state);
  copy.keepsCheckpoints = false;
  let events = applyMove(copy, { type: 'take' });
  for (let asked = 0; asked < MOST_QUESTIONS && !['turn', 'over'].includes(copy.state.prompt.kind); asked++)
    events = events.concat(applyMove(copy, { type: 'next' }));
  return events;
}

function deathsIn(events: readonly GameEvent[], place: 'battlefield' | 'stolen'): Tally[] {
  const dead = events.flatMap((event) => (event.type === 'moved' && event.from === place ? event.cards : []));
  return [...groupedBy(dead, ({ def }) => def)].map(([def, all]) => ({
    def,
    count: all.reduce((sum, { count }) => sum + count, 0),
  }));
}

function outlookFrom({ state }: Game, events: readonly GameEvent[]): Outlook {
  let [damage, life] = [0, 0];
  for (const event of events) {
    if (event.type === 'walker') damage += event.damage ?? 0;
    if (event.type !== 'life' && event.type !== 'poison') continue;
    if (event.cause === 'combat') damage += Math.abs(event.change);
    else if (event.type === 'life' && event.seat === state.turn.defender) life += event.change;
  }
  return { damage, life, deaths: { horde: deathsIn(events, 'battlefield'), yours: deathsIn(events, 'stolen') } };
}

/** A board is made afresh after any change, so it stands for the position. */
const outlooks = new WeakMap<Board, Outlook>();

/** There is one only while an attack waits that has blockers given by size or name. */
export function outlookOf(game: Game): Outlook | undefined {
  if (game.state.prompt.kind !== 'blocks' || sizedBlockers(game).length === 0) return undefined;
  const board = boardOf(game);
  const outlook = outlooks.get(board) ?? outlookFrom(game, rehearse(game));
  outlooks.set(board, outlook);
  return outlook;
}

/** What the attackers would deal with no further block. */
export function attackTotal(game: Game): number {
  return outlookOf(game)?.damage ?? attackSum(game);
}
