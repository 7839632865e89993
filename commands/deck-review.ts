import { LONGEST_LINE } from '../src/decks/limits.js';
import { namedIn } from '../src/decks/players-list.js';
import { atOnce } from '../src/decks/steps.js';
import { habitsOf } from '../src/engine/index.js';
import { classic } from '../src/rulesets/classic.js';
import {
  answerExtras,
  cancelReview,
  dropProblems,
  editLine,
  findReview,
  draftOf,
  lineText,
  saveReview,
  type Review,
} from '../src/table/decks/draft.js';
import { NO_CATALOGUE_HELP } from '../src/scryfall/index.js';
import { lineForm, reviewScreen, type ReviewView } from '../src/view/deck-review.js';
import { entryWords, totalsWords } from '../src/view/deck.js';
import { textScreen } from '../src/view/index.js';
import { ownEntryWords, ownTotalsWords } from '../src/view/mine/cards.js';
import { command, type Command, type Context } from './core/command.js';
import { flag, oneOf, required, text, whole } from './core/options.js';
import { withFaces } from './core/own-cards.js';
import type { Reply } from './core/reply.js';
import { shownPrivately, stampOf } from './core/screens.js';
import { tellOfOwnDeck } from './deck-own.js';
import { needsMending } from '../src/decks/mend.js';

type Cards = Pick<ReviewView, 'totals' | 'entries'>;

export const REVIEW_HABITS = habitsOf(classic);

function hordeCards({ entries }: Review): Cards {
  const habits = REVIEW_HABITS;
  return {
    totals: totalsWords({ entries, rules: classic.id, habits }),
    entries: entries.map((entry) => ({
      line: entry.line,
      text: entryWords(entry, habits),
      state: needsMending(entry.card, habits) ? 'unrun' : entry.card.rewritten ? 'rewritten' : undefined,
    })),
  };
}

function ownCards({ catalogue }: Context, { entries }: Review): Cards {
  const own = atOnce(withFaces(namedIn(entries), catalogue));
  return {
    totals: ownTotalsWords(own),
    entries: own.map((entry) => ({ line: entry.line, text: ownEntryWords(entry) })),
  };
}

export function showReview(context: Context, review: Review, page?: number): Reply {
  const { name, withExtras, side } = review.draft;
  const own = side === 'players';
  const extras = review.extras.reduce((sum, { count = 1 }) => sum + count, 0);
  const cards = own ? ownCards(context, review) : hordeCards(review);
  const lacksCards = !context.catalogue?.info() && (own || review.problems.length > 0);
  const fetchable = lacksCards && context.fetchCatalogue !== undefined;
  const totals = [...(lacksCards && !fetchable ? [NO_CATALOGUE_HELP] : []), ...cards.totals];
  const mends = review.draft.edits.filter(({ mended }) => mended);
  const view = { ...review, ...cards, totals, name, own, withExtras, extras, fetchable, mends };
  return shownPrivately(undefined, reviewScreen(view, page));
}

export const pageOption = whole('The page, from 0');
export const draftOption = required(whole('The review'));
export const lineOption = whole("The line's number", 1);
const [draft, line] = [draftOption, lineOption];

/** The review's buttons and its form. A draft answers only to the user who began it. */
export const reviewControls: readonly Command[] = [
  command({
    name: 'deck review',
    description: 'Another page of the review',
    options: { draft, page: pageOption },
    run: (get, context) => showReview(context, findReview(context, get('draft')), get('page')),
  }),
  command({
    name: 'deck edit',
    description: "Open a line's form",
    options: { draft, page: pageOption, line },
    run(get, context) {
      const [id, number] = [get('draft'), get('line')];
      const { side, edits } = draftOf(context, id);
      const token = edits.some((edit) => edit.line === number && edit.do === 'token');
      const chosen = number === undefined ? undefined : { line: number, text: lineText(context, id, number), token };
      return {
        kind: 'form',
        form: lineForm(id, side === 'players', get('page') ?? 0, chosen),
        stamp: stampOf(undefined),
      };
    },
  }),
  command({
    name: 'deck line',
    description: 'Change a line',
    options: {
      draft,
      line: required(line),
      do: required(oneOf('What to do', ['write', 'token', 'drop', 'restore'])),
      text: text('The line', undefined, LONGEST_LINE),
      page: pageOption,
    },
    run(get, context) {
      const action = get('do');
      const edit = action === 'restore' ? undefined : { do: action, text: get('text') };
      return showReview(context, editLine(context, get('draft'), get('line'), edit), get('page'));
    },
  }),
  command({
    name: 'deck drop',
    description: 'Drop every line that has a problem',
    options: { draft },
    run: (get, context) => showReview(context, dropProblems(context, get('draft'))),
  }),
  command({
    name: 'deck extras',
    description: 'Say whether {noDeck} tokens are in the deck',
    options: { draft, include: required(flag('They are')) },
    run: (get, context) => showReview(context, answerExtras(context, get('draft'), get('include'))),
  }),
  command({
    name: 'deck save',
    description: 'Save the deck',
    options: { draft, replace: flag('It may replace one') },
    run(get, context) {
      const saved = saveReview(context, get('draft'), get('replace') ?? false);
      if ('draft' in saved) return showReview(context, saved);
      if ('userId' in saved) return tellOfOwnDeck(context, 'Saved', saved.name);
      const lines = [`Cards: ${saved.cards}. Play it under any rules with /horde start deck:${saved.name}`];
      return shownPrivately(undefined, textScreen(`Saved · ${saved.name}`, lines));
    },
  }),
  command({
    name: 'deck cancel',
    description: 'Give up the import',
    options: { draft },
    run(get, context) {
      cancelReview(context, get('draft'));
      return shownPrivately(undefined, textScreen('Import cancelled', ['Nothing was saved.']));
    },
  }),
].map((each) => ({ ...each, hidden: true, lasts: 'anywhere' }));
