import { z } from 'zod';
import { CARD_NAME, definePart } from '../loading/define-part.js';

const CARDS = 'must be a list of up to 10 names';

/** When several of these cards trigger at once, they resolve in this order. */
export const triggersInOrder = definePart({
  id: 'triggers-in-order',
  params: { cards: z.array(CARD_NAME, CARDS).max(10, CARDS) },
  part: ({ cards }) => ({ triggerOrder: cards }),
});
