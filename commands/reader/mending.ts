import { withEdit, type LineEdit } from '../../src/decks/edits.js';
import type { ListedEntry } from '../../src/decks/list.js';
import { dropping, linesOfEntry, mendsOf, swapping, unsoundIn } from '../../src/decks/mend.js';
import { idleIn } from '../../src/model/idle-in-deck.js';
import { Refusal } from '../../src/model/refusal.js';
import type { Catalogue } from '../../src/scryfall/index.js';
import type { Review } from '../../src/table/decks/draft.js';
import { readDraft, shelfOf } from '../../src/table/decks/reading.js';
import { editingLine } from '../../src/table/decks/revising.js';
import { lineScreen } from '../../src/view/deck-card.js';
import type { Screen } from '../../src/view/screen.js';
import { REVIEW_HABITS } from './review.js';

interface OnLine {
  readonly review: Review;
  readonly line: number;
}

function entryOn({ review: { draft }, line }: OnLine, catalogue: Catalogue | undefined): ListedEntry {
  const entry =
    draft.side === 'players' ? undefined : readDraft(draft, catalogue).entries.find((each) => each.line === line);
  if (!entry) throw new Refusal(`Line ${line} holds no card of the Horde's now. Pick one from the review.`);
  return entry;
}

export function drawLine(at: OnLine & { readonly page?: number }, catalogue: Catalogue | undefined): Screen {
  const { review, line, page = 0 } = at;
  const [entry, shelf] = [entryOn(at, catalogue), shelfOf(review.draft, catalogue)];
  const { entries } = readDraft(review.draft, catalogue);
  return lineScreen({
    draft: review.id,
    line,
    page,
    card: entry.card,
    habits: REVIEW_HABITS,
    idle: idleIn(entries, REVIEW_HABITS)(entry.card),
    unrun: linesOfEntry(shelf, entry).unrun,
    droppable: dropping(shelf, entry, unsoundIn(entries, REVIEW_HABITS)) !== undefined,
    changed: review.draft.edits.some((edit) => edit.line === line),
  });
}

export function textToRewrite(at: OnLine, catalogue: Catalogue | undefined): { name: string; text: string } {
  const entry = entryOn(at, catalogue);
  const { card } = entry;
  const lines = card.rewritten
    ? (card.printed?.text ?? '').split(' | ')
    : linesOfEntry(shelfOf(at.review.draft, catalogue), entry).all;
  return { name: card.name, text: lines.join('\n') };
}

/** Refuses text that the bot cannot read. */
export function rewriting(
  { review: { draft }, line, text }: OnLine & { readonly text: string },
  catalogue: Catalogue | undefined,
): LineEdit[] {
  const rewrite = text
    .trim()
    .replace(/\s*\n\s*•/g, ' •')
    .replace(/\s*\n\s*/g, ' | ')
    .replace(/\s+/g, ' ');
  const edits = editingLine(draft, line, { do: 'rewrite', text: rewrite });
  const problem = readDraft({ ...draft, edits }, catalogue).problems.find((each) => each.line === line);
  if (problem) throw new Refusal(`Line ${line}: ${problem.message}`);
  return edits;
}

interface Mend {
  readonly review: Review;
  /** Every line that needs it, unless given. */
  readonly line?: number;
  readonly swap: boolean;
}

export function mending({ review, line, swap }: Mend, catalogue: Catalogue | undefined): LineEdit[] {
  const { draft } = review;
  if (draft.side === 'players') throw new Refusal("Only a Horde's deck is mended.");
  const [{ entries }, shelf] = [readDraft(draft, catalogue), shelfOf(draft, catalogue)];
  if (line === undefined) return mendsOf(shelf, entries, REVIEW_HABITS).reduce(withEdit, draft.edits);
  const entry = entryOn({ review, line }, catalogue);
  const others = entries.filter((each) => each.line !== line);
  const needsMending = unsoundIn(others, REVIEW_HABITS);
  const edit = swap ? swapping(shelf, entry, entries, needsMending) : dropping(shelf, entry, needsMending);
  if (!edit) throw new Refusal(`${entry.card.name} would do nothing without that text. Rewrite it, or swap it.`);
  return withEdit(draft.edits, edit);
}
