import { Refusal } from '../src/model/refusal.js';
import { NO_CATALOGUE_HELP } from '../src/scryfall/index.js';
import { findReview } from '../src/table/decks/draft.js';
import { fetchingScreen } from '../src/view/deck-review.js';
import { command } from './core/command.js';
import type { Meanwhile, Reply } from './core/reply.js';
import { stampOf } from './core/screens.js';
import { draftOption, showReview } from './deck-review.js';
import { slowly } from './reader/replies.js';

export const fetchCards = command({
  name: 'deck fetch',
  description: 'Fetch the card catalogue, and go on with the review',
  hidden: true,
  lasts: 'anywhere',
  options: { draft: draftOption },
  run(get, context) {
    const { catalogue, fetchCatalogue } = context;
    const { id } = findReview(context, get('draft'));
    if (!fetchCatalogue) throw new Refusal(NO_CATALOGUE_HELP);
    const finish = async (meanwhile?: Meanwhile): Promise<Reply> => {
      const show = (cards: number, share?: number): void =>
        meanwhile?.({ screen: fetchingScreen(cards, share), stamp: stampOf(undefined) });
      show(0, 0);
      if (!catalogue?.info()) await fetchCatalogue(({ bytes, size, cards }) => show(cards, size && bytes / size));
      return slowly(context, (ask) => showReview(context, ask, findReview(context, id))).finish();
    };
    return { kind: 'slow', private: true, finish };
  },
});
