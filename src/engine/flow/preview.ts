import type { GameEvent } from '../../model/event.js';
import type { Move } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import type { GameState } from '../../model/state.js';
import { Game } from '../game.js';
import { applyMove, isAskedAgain } from './apply.js';
import { copyOf } from './copy.js';

/* Moves that are made on a copy. The copy knows hidden cards, so show only what cards in plain sight did. */

export interface Preview {
  readonly game: Game;
  readonly events: readonly GameEvent[];
  /** It stopped with triggers still to run. */
  readonly unfinished: boolean;
}

const MOST_QUESTIONS = 30;

function copied(game: Game, changes?: Partial<GameState>): Game {
  const copy = new Game(game.rules.set, game.setup, { ...copyOf(game.state), ...changes });
  copy.keepsCheckpoints = false;
  return copy;
}

function asks({ state: { prompt } }: Game): boolean {
  return prompt.kind === 'question' && prompt.question.ask !== 'pause';
}

/** Makes the move as though nothing else were to come, with each question on the way given its default. */
export function previewMove(game: Game, move: Move, agenda: GameState['agenda'] = []): Preview {
  const copy = copied(game, { agenda: [{ do: 'players-turn' }, ...agenda], hold: false, neverResponds: true });
  let events = applyMove(copy, move);
  for (let asked = 0; asked < MOST_QUESTIONS && asks(copy); asked++)
    events = events.concat(applyMove(copy, { type: 'next' }));
  return { game: copy, events, unfinished: copy.state.prompt.kind === 'question' };
}

/** Past this, an answer may be too much work to make twice. */
const MOST_PERMANENTS = 500;

/** How many times in a row the open question comes, going by its default, up to 30. */
export function timesAsked(game: Game): number {
  const { prompt, zones } = game.state;
  if (!asks(game) || zones.battlefield.length > MOST_PERMANENTS) return 1;
  // A counterspell's answer goes back to a checkpoint, which a copy lacks.
  if (game.state.agenda.some((frame) => frame.do === 'counter' || frame.do === 'go-back')) return 1;
  const copy = copied(game);
  let times = 0;
  try {
    do applyMove(copy, { type: 'next' });
    while (++times < MOST_QUESTIONS && isAskedAgain(copy, prompt));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return Math.max(1, times);
}
