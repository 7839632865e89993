import { inTurns } from '../src/decks/steps.js';
import { Refusal } from '../src/model/refusal.js';
import { NO_CATALOGUE_HELP } from '../src/scryfall/index.js';
import { findReview } from '../src/table/decks/draft.js';
import { reading } from '../src/table/decks/reading.js';
import { fetchingScreen } from '../src/view/deck-review.js';
import { command } from './core/command.js';
import type { Meanwhile, Reply } from './core/reply.js';
import { stampOf } from './core/screens.js';
import { draftOption, showReview } from './deck-review.js';

export const fetchCards = command({
  name: 'deck fetch',
  description: 'Fetch the card catalogue, and go on with the review',
  hidden: true,
  lasts: 'anywhere',
  options: { draft: draftOption },
  run(get, context) {
    const { catalogue, fetchCatalogue, store } = context;
    const { id, draft } = findReview(context, get('draft'));
    if (!fetchCatalogue) throw new Refusal(NO_CATALOGUE_HELP);
    const finish = async (meanwhile?: Meanwhile): Promise<Reply> => {
      const show = (cards: number, share?: number): void =>
        meanwhile?.({ screen: fetchingScreen(cards, share), stamp: stampOf(undefined) });
      show(0, 0);
      if (!catalogue?.info()) await fetchCatalogue(({ bytes, size, cards }) => show(cards, size && bytes / size));
      await inTurns(reading(draft, catalogue));
      return store.transaction(() => showReview(context, findReview(context, id)));
    };
    return { kind: 'slow', private: true, finish };
  },
});
