import type { LineEdit } from '../src/decks/edits.js';
import { LONGEST_LINE, LONGEST_NAME } from '../src/decks/limits.js';
import type { ListedEntry } from '../src/decks/list.js';
import { dropping, linesOfEntry, mendsOf, swapping } from '../src/decks/mend.js';
import { inTurns } from '../src/decks/steps.js';
import { Refusal } from '../src/model/refusal.js';
import { editLines, findReview, type Review } from '../src/table/decks/draft.js';
import { shelfOf } from '../src/table/decks/reading.js';
import { lineScreen, rewriteForm } from '../src/view/deck-card.js';
import { command, type Command, type Context } from './core/command.js';
import { oneOf, required, text } from './core/options.js';
import type { Reply } from './core/reply.js';
import { shownPrivately, stampOf } from './core/screens.js';
import { draftOption as draft, lineOption, pageOption, REVIEW_HABITS, showReview } from './deck-review.js';

function entryOn({ entries, draft: { side } }: Review, line: number): ListedEntry {
  const entry = side === 'players' ? undefined : entries.find((each) => each.line === line);
  if (!entry) throw new Refusal(`Line ${line} holds no card of the Horde's now. Pick one from the review.`);
  return entry;
}

function showLine({ catalogue }: Context, review: Review, line: number, page = 0): Reply {
  const entry = entryOn(review, line);
  const shelf = shelfOf(review.draft, catalogue);
  return shownPrivately(
    undefined,
    lineScreen({
      draft: review.id,
      line,
      page,
      card: entry.card,
      habits: REVIEW_HABITS,
      unrun: linesOfEntry(shelf, entry).unrun,
      droppable: dropping(shelf, entry, REVIEW_HABITS) !== undefined,
      changed: review.draft.edits.some((edit) => edit.line === line),
    }),
  );
}

/** Finding a like card reads the whole catalogue, so it holds no transaction and must find the review as it left it. */
function slowly(
  context: Context,
  review: Review,
  find: () => Promise<LineEdit[]>,
  show: (now: Review) => Reply,
): Reply {
  const finish = async (): Promise<Reply> => {
    const edits = await find();
    return context.store.transaction(() => {
      if (JSON.stringify(findReview(context, review.id).draft.edits) !== JSON.stringify(review.draft.edits))
        throw new Refusal('The review changed meanwhile, so nothing was mended. Press it again.');
      return show(editLines(context, review.id, edits));
    });
  };
  return { kind: 'slow', private: true, finish };
}

const line = required(lineOption);

/** What the review offers for a card that is not run in full. */
export const mendControls: readonly Command[] = [
  command({
    name: 'deck inspect',
    description: "What the bot makes of one line's card",
    options: { draft, line, page: pageOption },
    run: (get, context) => showLine(context, findReview(context, get('draft')), get('line'), get('page')),
  }),
  command({
    name: 'deck reword',
    description: "Open a card's text to rewrite",
    options: { draft, line, page: pageOption },
    run(get, context) {
      const review = findReview(context, get('draft'));
      const entry = entryOn(review, get('line'));
      const { card } = entry;
      const lines = card.rewritten
        ? (card.printed?.text ?? '').split(' | ')
        : linesOfEntry(shelfOf(review.draft, context.catalogue), entry).all;
      const at = { draft: review.id, line: entry.line, page: get('page') ?? 0 };
      return { kind: 'form', form: rewriteForm(at, card.name, lines.join('\n')), stamp: stampOf(undefined) };
    },
  }),
  command({
    name: 'deck rewrite',
    description: 'Give a card new text',
    options: {
      draft,
      line,
      page: pageOption,
      text: required(text('Its text', undefined, LONGEST_LINE - LONGEST_NAME)),
    },
    run(get, context) {
      const { id } = findReview(context, get('draft'));
      const rewrite = get('text')
        .trim()
        .replace(/\s*\n\s*•/g, ' •')
        .replace(/\s*\n\s*/g, ' | ')
        .replace(/\s+/g, ' ');
      const review = editLines(context, id, [{ line: get('line'), do: 'rewrite', text: rewrite }]);
      const problem = review.problems.find((each) => each.line === get('line'));
      if (problem) throw new Refusal(`Line ${problem.line}: ${problem.message}`);
      return showLine(context, review, get('line'), get('page'));
    },
  }),
  command({
    name: 'deck mend',
    description: 'Mend one card, or every card that needs it',
    options: { draft, line: lineOption, page: pageOption, how: oneOf('For one card', ['drop', 'swap']) },
    run(get, context) {
      const [review, number] = [findReview(context, get('draft')), get('line')];
      if (review.draft.side === 'players') throw new Refusal("Only a Horde's deck is mended.");
      const shelf = shelfOf(review.draft, context.catalogue);
      if (number === undefined) {
        const find = (): Promise<LineEdit[]> => inTurns(mendsOf(shelf, review.entries, REVIEW_HABITS));
        return slowly(context, review, find, (now) => showReview(context, now));
      }
      const entry = entryOn(review, number);
      const show = (now: Review): Reply => showLine(context, now, number, get('page'));
      if (get('how') === 'swap')
        return slowly(
          context,
          review,
          async () => [await inTurns(swapping(shelf, entry, review.entries, REVIEW_HABITS))],
          show,
        );
      const edit = dropping(shelf, entry, REVIEW_HABITS);
      if (!edit) throw new Refusal(`${entry.card.name} would do nothing without that text. Rewrite it, or swap it.`);
      return show(editLines(context, review.id, [edit]));
    },
  }),
].map((each) => ({ ...each, hidden: true, lasts: 'anywhere' }));
