import { LONGEST_LINE } from '../src/decks/limits.js';
import { habitsOf } from '../src/engine/index.js';
import { classic } from '../src/rulesets/classic.js';
import {
  answerExtras,
  cancelReview,
  dropProblems,
  editLine,
  findReview,
  lineText,
  saveReview,
  type Review,
} from '../src/table/decks/draft.js';
import { lineForm, reviewScreen } from '../src/view/deck-review.js';
import { textScreen } from '../src/view/index.js';
import { command, type Command } from './core/command.js';
import { flag, oneOf, required, text, whole } from './core/options.js';
import type { Reply } from './core/reply.js';
import { shownPrivately, stampOf } from './core/screens.js';

export function showReview({ draft: { name, withExtras }, extras, ...review }: Review, page?: number): Reply {
  const tokens = extras.reduce((sum, { count = 1 }) => sum + count, 0);
  const view = { ...review, name, withExtras, extras: tokens, rules: classic.id, habits: habitsOf(classic) };
  return shownPrivately(undefined, reviewScreen(view, page));
}

export const pageOption = whole('The page, from 0');
const draft = required(whole('The review'));
const line = whole("The line's number", 1);

/** The review's buttons and its form. A draft answers only to the user who began it. */
export const reviewControls: readonly Command[] = [
  command({
    name: 'deck review',
    description: 'Another page of the review',
    options: { draft, page: pageOption },
    run: (get, context) => showReview(findReview(context, get('draft')), get('page')),
  }),
  command({
    name: 'deck edit',
    description: "Open a line's form",
    options: { draft, page: pageOption, line },
    run(get, context) {
      const [id, number] = [get('draft'), get('line')];
      const chosen = number === undefined ? undefined : { line: number, text: lineText(context, id, number) };
      return { kind: 'form', form: lineForm(id, get('page') ?? 0, chosen), stamp: stampOf(undefined) };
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
      return showReview(editLine(context, get('draft'), get('line'), edit), get('page'));
    },
  }),
  command({
    name: 'deck drop',
    description: 'Drop every line that has a problem',
    options: { draft },
    run: (get, context) => showReview(dropProblems(context, get('draft'))),
  }),
  command({
    name: 'deck extras',
    description: 'Say whether {noDeck} tokens are in the deck',
    options: { draft, include: required(flag('They are')) },
    run: (get, context) => showReview(answerExtras(context, get('draft'), get('include'))),
  }),
  command({
    name: 'deck save',
    description: 'Save the deck',
    options: { draft, replace: flag('It may replace one') },
    run(get, context) {
      const saved = saveReview(context, get('draft'), get('replace') ?? false);
      if ('draft' in saved) return showReview(saved);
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
