import { LONGEST_LINE } from '../src/decks/limits.js';
import { cancelReview, findReview, keepReview, openReview, saveReview, type Review } from '../src/table/decks/draft.js';
import type { Draft } from '../src/table/decks/stored.js';
import { lineForm } from '../src/view/deck-review.js';
import { textScreen } from '../src/view/index.js';
import { command, type Command, type Context } from './core/command.js';
import { flag, oneOf, required, text, whole } from './core/options.js';
import type { Reply } from './core/reply.js';
import { shownPrivately, stampOf } from './core/screens.js';
import { learnCards, tellOfOwnDeck } from './deck-own.js';
import { soon } from './reader/replies.js';
import type { Ask } from './reader/thread.js';

export async function showReview(context: Context, ask: Ask, review: Review, page?: number): Promise<Reply> {
  const mayFetch = context.fetchCatalogue !== undefined;
  return shownPrivately(undefined, await ask('drawReview', { review, page, mayFetch }));
}

/** Nothing is stored for a list that is refused. */
export async function beginReview(context: Context, ask: Ask, draft: Draft): Promise<Reply> {
  await ask('refuseUnlessReviewable', draft);
  const review = context.store.transaction(() => openReview(context, draft));
  return showReview(context, ask, review);
}

/** The change is stored only once the list has been read with it, which may refuse it. */
export async function revise(
  context: Context,
  review: Review,
  change: Pick<Partial<Draft>, 'edits' | 'withExtras'>,
  show: (now: Review) => Promise<Reply>,
): Promise<Reply> {
  const changed = { ...review, draft: { ...review.draft, ...change } };
  const reply = await show(changed);
  context.store.transaction(() => keepReview(context, changed));
  return reply;
}

async function save(context: Context, ask: Ask, id: number, replacing: boolean): Promise<Reply> {
  const finished = await ask('finished', findReview(context, id).draft);
  if ('cards' in finished) await learnCards(context, ask, finished.cards);
  const saved = context.store.transaction(() => saveReview(context, id, finished, replacing));
  if ('draft' in saved) return showReview(context, ask, saved);
  if ('userId' in saved) return tellOfOwnDeck(context, 'Saved', saved.name);
  const lines = [`Cards: ${saved.cards}. Play it under any rules with /horde start deck:${saved.name}`];
  return shownPrivately(undefined, textScreen(`Saved · ${saved.name}`, lines));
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
    run: (get, context) =>
      soon(context, (ask) => showReview(context, ask, findReview(context, get('draft')), get('page'))),
  }),
  command({
    name: 'deck edit',
    description: "Open a line's form",
    options: { draft, page: pageOption, line },
    run(get, context) {
      const [{ id, draft: now }, number] = [findReview(context, get('draft')), get('line')];
      const formFor = (chosen?: Parameters<typeof lineForm>[3]): Reply => ({
        kind: 'form',
        form: lineForm(id, now.side === 'players', get('page') ?? 0, chosen),
        stamp: stampOf(undefined),
      });
      if (number === undefined) return formFor();
      const token = now.edits.some((edit) => edit.line === number && edit.do === 'token');
      return soon(context, async (ask) =>
        formFor({ line: number, text: await ask('lineText', { draft: now, line: number }), token }),
      );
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
    run: (get, context) =>
      soon(context, async (ask) => {
        const [review, action] = [findReview(context, get('draft')), get('do')];
        const edit = action === 'restore' ? undefined : { do: action, text: get('text') };
        const edits = await ask('editingLine', { draft: review.draft, line: get('line'), edit });
        return revise(context, review, { edits }, (now) => showReview(context, ask, now, get('page')));
      }),
  }),
  command({
    name: 'deck drop',
    description: 'Drop every line that has a problem',
    options: { draft },
    run: (get, context) =>
      soon(context, async (ask) => {
        const review = findReview(context, get('draft'));
        const edits = await ask('droppingProblems', review.draft);
        return revise(context, review, { edits }, (now) => showReview(context, ask, now));
      }),
  }),
  command({
    name: 'deck extras',
    description: 'Say whether {noDeck} tokens are in the deck',
    options: { draft, include: required(flag('They are')) },
    run: (get, context) =>
      soon(context, (ask) =>
        revise(context, findReview(context, get('draft')), { withExtras: get('include') }, (now) =>
          showReview(context, ask, now),
        ),
      ),
  }),
  command({
    name: 'deck save',
    description: 'Save the deck',
    options: { draft, replace: flag('It may replace one') },
    run: (get, context) => soon(context, (ask) => save(context, ask, get('draft'), get('replace') ?? false)),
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
