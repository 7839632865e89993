import { definePart, whole } from '../loading/define-part.js';
import { dealNeeding, KIND } from './kinds.js';

/** Only a deck with at `least` so many such cards can be played. */
export const deckNeeds = definePart({
  id: 'deck-needs',
  params: { ...KIND, least: whole(1).default(1) },
  repeats: true,
  part: ({ least, ...kind }) => ({ deal: dealNeeding(kind, least) }),
});
