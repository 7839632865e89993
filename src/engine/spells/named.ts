import type { CardDef } from '../../model/card.js';
import type { Controller } from '../../model/controller.js';
import type { Card } from '../../model/permanent.js';
import { Game } from '../game.js';

/* The spells that the players have named this turn. */

export function markNamed(game: Game, you: Controller, { def, id }: Card): void {
  game.mark(`named ${you} ${def} ${id}`);
}

/** One player's, or everyone's. */
export function namedThisTurn(game: Game, you?: Controller): CardDef[] {
  return game.state.turn.marks.flatMap((mark) => {
    const [word, who, def] = mark.split(' ');
    return word === 'named' && (you === undefined || who === String(you)) ? [game.def(Number(def))] : [];
  });
}
