import type { GameEvent } from '../../model/event.js';
import type { Move } from '../../model/move.js';
import { Game } from '../game.js';
import { applyMove } from './apply.js';
import { copyOf } from './copy.js';

/** Makes a move on a copy. The copy knows hidden cards, so show only what the move's own triggers cost. */
export function previewMove(game: Game, move: Move): { readonly game: Game; readonly events: GameEvent[] } {
  const copy = new Game(game.rules.set, game.setup, copyOf(game.state));
  copy.keepsCheckpoints = false;
  return { game: copy, events: applyMove(copy, move) };
}
