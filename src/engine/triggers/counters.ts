import type { Permanent } from '../../model/permanent.js';
import type { Game } from '../game.js';
import { watchersOf } from '../statics/active.js';
import { fire, see } from './fire.js';

export function fireCountered(game: Game, cards: readonly Permanent[], counter: string, count: number): void {
  if (count > 0 && watchersOf(game, 'countered').length > 0)
    fire(
      game,
      'countered',
      cards.map((card) => ({ ...see(game, card, count), counter })),
    );
}
