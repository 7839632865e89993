import type { Player } from '../../model/controller.js';
import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { newCard } from '../board/cards.js';
import { moveOf, type Passage } from '../changes/change.js';
import { propose, roomFor } from '../changes/propose.js';
import type { Game } from '../game.js';
import { doing } from './context.js';
import { enterUntracked, hasPlaceFor } from './making.js';

/** Copies of a permanent spell keep its X and kicker, and become tokens without being created (CR 707.10 and 608.3f). */
export function resolveCopies(
  game: Game,
  context: Context,
  count: number,
  how: { readonly controller?: Player; readonly attachedTo?: number } = {},
): Permanent[] {
  const { x, kicks } = context.self;
  const { controller } = how;
  const token = { ...game.defOf(context.self), token: true };
  const def = controller === undefined ? game.indexOf(token) : game.yourIndexOf(token);
  if (controller !== undefined && !hasPlaceFor(game, token, count)) {
    enterUntracked(game, controller, def, count);
    return [];
  }
  const passage: Passage = { ...doing(context), to: 'battlefield', cause: 'create', ...how };
  return Array.from({ length: roomFor(game, count) }, () => {
    const card = { ...newCard(game.tick(), def, true, controller), x, kicks };
    return propose(game, { kind: 'move', moves: [moveOf(card, passage)] });
  }).flat();
}
