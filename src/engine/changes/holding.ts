import type { CardDef } from '../../model/card.js';
import { isHarmful } from '../../model/harm.js';
import { piecesOf } from '../../model/walk.js';
import type { Game } from '../game.js';
import type { ZoneMove } from './change.js';

const holders = new WeakMap<CardDef, boolean>();

/** Whether it hobbles another permanent for as long as it stays in play. */
function holdsDown(card: CardDef): boolean {
  const holds =
    holders.get(card) ??
    piecesOf({ abilities: card.abilities.filter(({ kind }) => kind !== 'activated') }).effects.some(
      (effect) =>
        effect.do === 'modify' &&
        effect.until === 'source' &&
        effect.what.pick !== 'self' &&
        (isHarmful(effect) || effect.grant?.includes("doesn't untap")),
    );
  holders.set(card, holds);
  return holds;
}

/** The players keep such effects on their paper cards themselves, perhaps for many turns. */
export function tellOfEnds(game: Game, moves: readonly ZoneMove[]): void {
  for (const { card, from } of moves)
    if (from === 'battlefield' && card.def >= 0 && holdsDown(game.defOf(card)))
      game.tell(`${game.defOf(card).name} has left, so any hold that it had on a card of yours ends.`);
}
