import { LONGEST_LINE, LONGEST_NAME } from '../src/decks/limits.js';
import { findReview, type Review } from '../src/table/decks/draft.js';
import { rewriteForm } from '../src/view/deck-card.js';
import { command, type Command } from './core/command.js';
import { oneOf, required, text } from './core/options.js';
import type { Reply } from './core/reply.js';
import { shownPrivately, stampOf } from './core/screens.js';
import { draftOption as draft, lineOption, pageOption, revise, showReview } from './deck-review.js';
import { slowly, soon } from './reader/replies.js';
import type { Ask } from './reader/thread.js';

async function showLine(ask: Ask, review: Review, line: number, page?: number): Promise<Reply> {
  return shownPrivately(undefined, await ask('drawLine', { review, line, page }));
}

const line = required(lineOption);

/** What the review offers for a card that is not run in full. */
export const mendControls: readonly Command[] = [
  command({
    name: 'deck inspect',
    description: "What the bot makes of one line's card",
    options: { draft, line, page: pageOption },
    run: (get, context) =>
      soon(context, (ask) => showLine(ask, findReview(context, get('draft')), get('line'), get('page'))),
  }),
  command({
    name: 'deck reword',
    description: "Open a card's text to rewrite",
    options: { draft, line, page: pageOption },
    run: (get, context) =>
      soon(context, async (ask) => {
        const at = { draft: get('draft'), line: get('line'), page: get('page') ?? 0 };
        const card = await ask('textToRewrite', { review: findReview(context, at.draft), line: at.line });
        return { kind: 'form', form: rewriteForm(at, card.name, card.text), stamp: stampOf(undefined) };
      }),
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
    run: (get, context) =>
      soon(context, async (ask) => {
        const review = findReview(context, get('draft'));
        const edits = await ask('rewriting', { review, line: get('line'), text: get('text') });
        return revise(context, review, { edits }, (now) => showLine(ask, now, get('line'), get('page')));
      }),
  }),
  command({
    name: 'deck mend',
    description: 'Mend one card, or every card that needs it',
    options: { draft, line: lineOption, page: pageOption, how: oneOf('For one card', ['drop', 'swap']) },
    run(get, context) {
      const [number, swap] = [get('line'), get('how') === 'swap'];
      // Finding a like card reads the whole catalogue.
      return (number === undefined || swap ? slowly : soon)(context, async (ask) => {
        const review = findReview(context, get('draft'));
        const edits = await ask('mending', { review, line: number, swap });
        return revise(context, review, { edits }, (now) =>
          number === undefined ? showReview(context, ask, now) : showLine(ask, now, number, get('page')),
        );
      });
    },
  }),
].map((each) => ({ ...each, hidden: true, lasts: 'anywhere' }));
