import type { CardDef } from '../model/card.js';
import type { Move, Report } from '../model/move.js';
import { Refusal } from '../model/refusal.js';
import type { Filter } from '../model/selector.js';
import { upgradeCard } from './cards.js';
import type { OldMove } from './old-game.js';
import { typedMove } from './worded-moves.js';

/** The cards of the game that a part belongs to. Only a sweeper's or an edict's typed words ask for them. */
export type CardsOfGame = () => readonly CardDef[];

function told(text: string | undefined): Filter | undefined {
  return text === undefined ? undefined : { is: 'told', text };
}

export function upgradeMove(old: OldMove, cardsOfGame: CardsOfGame): Move {
  if (old.type === 'fix-add') return { ...old, card: upgradeCard(old.card) };
  const setup = {
    get cards(): readonly CardDef[] {
      return cardsOfGame();
    },
  };
  try {
    return typedMove({ setup }, old);
  } catch (error) {
    // The words may name a card that an undo has since taken out of the game. The rest of the game must still open.
    if (error instanceof Refusal && old.type === 'edict') return { ...old, what: told(old.what) };
    if (error instanceof Refusal && old.type === 'wipe')
      return { ...old, only: told(old.only), except: told(old.except) };
    throw error;
  }
}

export function upgradeReport(old: OldMove, cardsOfGame: CardsOfGame): Report {
  const move = upgradeMove(old, cardsOfGame);
  switch (move.type) {
    case 'next':
    case 'skip-setup':
    case 'take':
    case 'counter':
    case 'fix-skip':
      throw new Error(`A ${move.type} move is no report.`);
    default:
      return move;
  }
}
