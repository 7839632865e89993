import type { ListedEntry } from '../../src/decks/list.js';
import { unsoundIn } from '../../src/decks/mend.js';
import { namedIn } from '../../src/decks/players-list.js';
import { habitsOf } from '../../src/engine/index.js';
import { idleIn } from '../../src/model/idle-in-deck.js';
import { classic } from '../../src/rulesets/classic.js';
import { NO_CATALOGUE_HELP, type Catalogue } from '../../src/scryfall/index.js';
import type { Review } from '../../src/table/decks/draft.js';
import { readForReview } from '../../src/table/decks/revising.js';
import { reviewScreen, type ReviewView } from '../../src/view/deck-review.js';
import { entryWords, totalsWords } from '../../src/view/deck.js';
import { ownEntryWords, ownTotalsWords } from '../../src/view/mine/cards.js';
import type { Screen } from '../../src/view/screen.js';
import { withFaces } from '../core/own-cards.js';

type Cards = Pick<ReviewView, 'totals' | 'entries'>;

export const REVIEW_HABITS = habitsOf(classic);

function hordeCards(entries: readonly ListedEntry[]): Cards {
  const habits = REVIEW_HABITS;
  const [whyIdle, needsMending] = [idleIn(entries, habits), unsoundIn(entries, habits)];
  return {
    totals: totalsWords({ entries, rules: classic.id, habits }),
    entries: entries.map((entry) => ({
      line: entry.line,
      text: entryWords(entry, habits, whyIdle),
      state: needsMending(entry.card) ? 'unrun' : entry.card.rewritten ? 'rewritten' : undefined,
    })),
  };
}

function ownCards(entries: readonly ListedEntry[], catalogue: Catalogue | undefined): Cards {
  const own = withFaces(namedIn(entries), catalogue);
  return {
    totals: ownTotalsWords(own),
    entries: own.map((entry) => ({ line: entry.line, text: ownEntryWords(entry) })),
  };
}

interface ReviewPage {
  readonly review: Review;
  readonly page?: number;
  /** The bot could fetch the catalogue, if it has none. */
  readonly mayFetch: boolean;
}

export function drawReview({ review, page, mayFetch }: ReviewPage, catalogue: Catalogue | undefined): Screen {
  const { name, withExtras, side, edits } = review.draft;
  const read = readForReview(review.draft, catalogue);
  const own = side === 'players';
  const extras = read.extras.reduce((sum, { count = 1 }) => sum + count, 0);
  const cards = own ? ownCards(read.entries, catalogue) : hordeCards(read.entries);
  const lacksCards = !catalogue?.info() && (own || read.problems.length > 0);
  const fetchable = lacksCards && mayFetch;
  const totals = [...(lacksCards && !fetchable ? [NO_CATALOGUE_HELP] : []), ...cards.totals];
  const mends = edits.filter(({ mended }) => mended);
  return reviewScreen({ ...read, ...review, ...cards, totals, name, own, withExtras, extras, fetchable, mends }, page);
}
