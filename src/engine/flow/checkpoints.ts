import type { Frame } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import type { Countering, GameState } from '../../model/state.js';
import { commitToMemory } from '../board/memory.js';
import type { Game } from '../game.js';
import { copyOf } from './copy.js';

/** Of a longer wave, only the last spells can be countered. */
const MOST_RECENT = 40;

/** Keeps the game as it is, with `frame` about to run from that `random` state, and returns the key. */
export function takeCheckpoint(game: Game, frame?: Frame, random = game.state.random): number {
  const { state } = game;
  if (frame) state.agenda.push(frame);
  commitToMemory(game);
  const key = state.checkpoints.reduce((next, each) => Math.max(next, each.key + 1), 0);
  state.checkpoints = [...state.checkpoints, { key, state: { ...copyOf(state), random } }];
  if (frame) state.agenda.pop();
  return key;
}

export function checkpointAt({ checkpoints }: GameState, key: number): GameState {
  const found = checkpoints.find((each) => each.key === key);
  if (!found) throw new Error(`The game has no checkpoint ${key}.`);
  return found.state;
}

/** Drops those that nothing can go back to. */
export function pruneCheckpoints(state: GameState): void {
  const isWanted = ({ key }: { readonly key: number }): boolean =>
    state.assault?.checkpoint === key || state.recent.some(({ back }) => back?.checkpoint === key);
  if (!state.checkpoints.every(isWanted)) state.checkpoints = state.checkpoints.filter(isWanted);
}

/** Notes a spell that is about to resolve. One that did not stop for the players can still be countered afterwards. */
export function rememberSpell(
  game: Game,
  { id, def }: Permanent,
  frame: Frame,
  random: GameState['random'],
  stopped: boolean,
): void {
  const { state } = game;
  if (!game.keepsCheckpoints) {
    if (game.base) game.base.past++;
    return;
  }
  if (stopped) {
    state.recent = [...state.recent, { id, def, closedAt: state.moves }];
    return;
  }
  if (!game.base && state.zones.stack.length > MOST_RECENT) return;
  const base = (game.base ??= { key: takeCheckpoint(game, frame, random), past: 0 });
  const back = { checkpoint: base.key, past: base.past++ };
  state.recent = [...state.recent.slice(1 - MOST_RECENT), { id, def, back }];
}

/** Ends the way back to each of the spells so far. */
export function closeRecent(state: GameState): void {
  if (state.recent.every(({ closedAt }) => closedAt !== undefined)) return;
  state.recent = state.recent.map(({ id, def, closedAt = state.moves }) => ({ id, def, closedAt }));
}

/** The same, once play has moved on, so that nothing is left to play again. */
export function closeResponses(state: GameState): void {
  closeRecent(state);
  state.countered = [];
  state.lifeSince = undefined;
}

/** Unwinds a look at the past that has got as far as it needs to. */
export const ARRIVED = new Error('The game is back at the spell.');

/** The counterspell that this spell meets, while the turn is being played again. */
export function doomOf(game: Game, { id, def }: Permanent): Countering | undefined {
  const { rewind } = game;
  if (rewind?.countering.id === id && (game.base?.past ?? 0) >= rewind.past) {
    if (!game.keepsCheckpoints) throw ARRIVED;
    // What led here has been shown already.
    game.events = [{ type: 'rewound', def }];
    game.work = 0;
    game.rewind = undefined;
    game.state.hold = rewind.hold;
    game.state.neverResponds = rewind.neverResponds;
    // The spells that follow come after this counterspell, so they need a checkpoint that has it.
    game.base = undefined;
    return rewind.countering;
  }
  const doom = game.doomed.find((each) => each.id === id);
  if (doom) game.doomed = game.doomed.filter((other) => other !== doom);
  return doom;
}
