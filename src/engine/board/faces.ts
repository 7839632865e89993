import type { CardDef } from '../../model/card.js';
import { copyOf } from '../../model/copy.js';
import type { Permanent } from '../../model/permanent.js';
import type { Game } from '../game.js';

/** Whether the card itself has this back face, which one that only copies it has not. */
export function hasBack(card: CardDef, back: CardDef): boolean {
  return card.name.endsWith(` // ${back.name}`);
}

/** The front face of a permanent whose back face is up. */
export function frontOf(game: Game, card: Permanent): CardDef | undefined {
  const front = card.home === undefined ? undefined : game.def(card.home);
  return front && hasBack(front, game.defOf(card)) ? front : undefined;
}

/** What a copy takes, and devotion counts. A back face has its front's mana value, but no mana cost (CR 712.8e). */
export function faceUp(game: Game, card: Permanent): CardDef {
  return frontOf(game, card) ? { ...game.defOf(card), cost: '' } : game.defOf(card);
}

/** Both faces of a token are a token's, with the exceptions that it was copied with (CR 707.8a). */
export function otherFace({ token, exceptions = [] }: CardDef, face: CardDef): CardDef {
  return token ? { ...exceptions.reduce(copyOf, face), token } : face;
}
