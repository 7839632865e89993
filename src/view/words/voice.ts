import type { Game } from '../../engine/index.js';
import type { CardDef } from '../../model/card.js';

/** Cards are described as the players see them: "you" is the players, whatever the card itself would say. */
export interface Voice {
  /** The card that is being described. */
  readonly card: CardDef;
  /** How many times "each opponent" hits the shared life. Absent where there is no such total. */
  readonly drains?: number;
  /** The one player that an effect has fallen on. */
  readonly player?: string;
}

export function voiceOf(card: CardDef, game?: Game): Voice {
  if (!game?.rules.life.shared) return { card };
  return { card, drains: game.rules.parts.some((part) => part.drainsOnce) ? 1 : game.state.party };
}
