import type { Part, Traits } from '../../engine/for-parts.js';
import { CARD_NAME } from '../loading/define-part.js';

/** The parameters by which a part picks out some of the Horde's cards. With neither, it means them all. */
export const KIND = { subtype: CARD_NAME.optional(), name: CARD_NAME.optional() };

export interface Kind {
  readonly subtype?: string;
  readonly name?: string;
}

export function isOfKind({ subtype, name }: Kind, card: Pick<Traits, 'name' | 'subtypes'>): boolean {
  return (name ?? card.name) === card.name && (subtype === undefined || card.subtypes.includes(subtype));
}

export function kindWords({ subtype, name }: Kind, otherwise: string): string {
  return name ?? subtype ?? otherwise;
}

/** For a part that is no use unless the deck has at `least` so many such cards. */
export function dealNeeding(kind: Kind, least = 1): Part['deal'] {
  return {
    lacks(entries) {
      const held = entries.reduce((sum, { card, count }) => sum + (isOfKind(kind, card) ? count : 0), 0);
      return held < least ? `${least} ${kindWords(kind, 'Horde')} card${least === 1 ? '' : 's'}` : undefined;
    },
  };
}
