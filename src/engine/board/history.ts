import { isOnSide, type Controller } from '../../model/controller.js';
import { bounded } from '../../model/limits.js';
import type { Permanent } from '../../model/permanent.js';
import type { Side } from '../../model/selector.js';
import type { Doing, Track } from '../../model/tracks.js';
import type { Game } from '../game.js';
import { isNeeded } from './deck-needs.js';

/* Running totals of this turn, which cards may ask about. */

/** `extra` is the mana that went on X and kickers. */
type Tallied = 'gained' | 'lost' | 'deaths' | 'extra';

/** Spelt out, since most moves write one. */
const KEYS = {
  gained: { horde: 'gained horde', team: 'gained team' },
  lost: { horde: 'lost horde', team: 'lost team' },
  deaths: { horde: 'deaths horde', team: 'deaths team' },
  extra: { horde: 'extra horde', team: 'extra team' },
} as const;

/** The `since` of the first of the Horde's permanents to enter. */
const FIRST_IN = 'first in';

export function record(game: Game, what: Tallied, who: Controller, amount: number): void {
  const { turn } = game.state;
  if (amount <= 0) return;
  const key = who === 'horde' || who === 'team' ? KEYS[what][who] : `${what} ${who}`;
  const history: Record<string, number> = Object.assign({}, turn.history);
  history[key] = bounded((history[key] ?? 0) + amount);
  turn.history = history;
}

export function recordedFor(game: Game, what: Tallied, who: Controller): number {
  return game.state.turn.history?.[`${what} ${who}`] ?? 0;
}

/** The total for a side, as this controller sees it. */
export function recorded(game: Game, what: Tallied, side: Side, you: Controller): number {
  const everyone: Controller[] = ['horde', 'team', ...game.state.seats.keys()];
  return everyone
    .filter((who) => isOnSide(side, you, who, game.allied))
    .reduce<number>((sum, who) => sum + recordedFor(game, what, who), 0);
}

export function recordDoing(game: Game, doing: Doing, amount: number): void {
  const { turn } = game.state;
  if (amount > 0 && isNeeded(game, 'doings'))
    turn.history = { ...turn.history, [doing]: bounded(timesDone(game, doing) + amount) };
}

export function timesDone({ state }: Game, doing: Doing): number {
  return state.turn.history?.[doing] ?? 0;
}

export function trackOf({ state }: Game, track: Track): number {
  return state.counters[track] ?? 0;
}

/** They are counted by definition too, so that a card can ask about those of one kind. */
export function recordCards(game: Game, doing: Doing, cards: readonly Permanent[]): void {
  if (cards.length === 0 || !isNeeded(game, 'doings')) return;
  const history = { ...game.state.turn.history };
  for (const { def } of cards) history[`${doing}:${def}`] = bounded((history[`${doing}:${def}`] ?? 0) + 1);
  if (doing === 'entered') history[FIRST_IN] ??= cards[0]?.since ?? 0;
  if (doing === 'attacked') for (const { since = 0 } of cards) history[`attacker ${since}`] = 1;
  game.state.turn.history = history;
  game.touch();
}

export function cardsDone({ state }: Game, doing: Doing): { readonly def: number; readonly count: number }[] {
  return Object.entries(state.turn.history ?? {}).flatMap(([key, count]) =>
    key.startsWith(`${doing}:`) ? { def: Number(key.slice(doing.length + 1)), count } : [],
  );
}

export function enteredThisTurn({ state }: Game, { since = -1 }: Permanent): boolean {
  return since >= (state.turn.history?.[FIRST_IN] ?? Infinity);
}

export function attackedThisTurn({ state }: Game, { since = -1 }: Permanent): boolean {
  return state.turn.history?.[`attacker ${since}`] !== undefined;
}

function blockersStanding({ state }: Game, { since = -1 }: Permanent): number {
  return state.zones.battlefield.filter(({ blocking }) => blocking === since).length;
}

/** How many blockers, given by size or name, face each attacker as damage begins. */
export function recordBlockers(game: Game, attackers: readonly Permanent[]): void {
  const history = { ...game.state.turn.history };
  for (const card of attackers) history[`blockers ${card.since ?? 0}`] = blockersStanding(game, card);
  game.state.turn.history = history;
}

export function fallenBlockers(game: Game, attacker: Permanent): number {
  return Math.max(
    0,
    (game.state.turn.history?.[`blockers ${attacker.since ?? 0}`] ?? 0) - blockersStanding(game, attacker),
  );
}
