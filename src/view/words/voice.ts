import type { Game } from '../../engine/index.js';
import type { CardDef } from '../../model/card.js';
import { remembered } from '../remembered.js';

/** Cards are described as the players see them: "you" is the players, whatever the card itself would say. */
export interface Voice {
  /** The card that is being described. */
  readonly card: CardDef;
  /** How many times "each opponent" hits the shared life. Absent where there is no such total. */
  readonly drains?: number;
  /** The one player that an effect has fallen on. */
  readonly player?: string;
}

const voicesOf = remembered<CardDef, Map<number | undefined, Voice>>(() => new Map());

function drainsIn({ rules, state }: Game): number | undefined {
  if (!rules.life.shared) return undefined;
  return rules.parts.some((part) => part.drainsOnce) ? 1 : state.party;
}

/** Equal voices are one object, so that what was said in one can be remembered. */
export function voiceOf(card: CardDef, game?: Game): Voice {
  const drains = game && drainsIn(game);
  const voices = voicesOf(card);
  const voice = voices.get(drains) ?? { card, drains };
  voices.set(drains, voice);
  return voice;
}
