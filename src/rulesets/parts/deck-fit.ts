import { definePart, whole } from '../loading/define-part.js';
import { isOfKind, KIND, kindWords } from './kinds.js';

/** Only a deck with at `least` so many such cards can be played. */
export const deckNeeds = definePart({
  id: 'deck-needs',
  params: { ...KIND, least: whole(1).default(1) },
  repeats: true,
  part: ({ least, ...kind }) => ({
    deal: {
      lacks(entries) {
        const held = entries.reduce((sum, { card, count }) => sum + (isOfKind(kind, card) ? count : 0), 0);
        return held < least ? `${least} ${kindWords(kind, 'Horde')} card${least === 1 ? '' : 's'}` : undefined;
      },
    },
  }),
});
