import type { Controller } from '../../model/controller.js';
import { UNNAMED, type Permanent } from '../../model/permanent.js';
import { Game } from '../game.js';

/* The spells that the players have named this turn. */

/** Its X and its kicker are kept, for a copy. */
export function markNamed(game: Game, you: Controller, { def, id, x = 0, kicks = 0 }: Permanent): void {
  game.mark(`named ${you} ${def} ${id} ${x} ${kicks}`);
}

/** One player's, or everyone's. */
export function namedThisTurn(game: Game, you?: Controller): Permanent[] {
  return game.state.turn.marks.flatMap((mark) => {
    const [word, who, ...numbers] = mark.split(' ');
    const [def = UNNAMED, id = 0, x, kicks] = numbers.map(Number);
    return word === 'named' && (you === undefined || who === String(you)) ? [{ id, def, x, kicks }] : [];
  });
}
