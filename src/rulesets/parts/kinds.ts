import type { Traits } from '../../engine/for-parts.js';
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
