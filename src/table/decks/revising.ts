import { editableText, withEdit, type LineEdit } from '../../decks/edits.js';
import { bareEntry, merged, totalOf, type ReadList } from '../../decks/list.js';
import { Refusal } from '../../model/refusal.js';
import type { Catalogue } from '../../scryfall/index.js';
import type { DeckRecord } from '../../store/decks.js';
import { packDeck, type PackedDeck } from '../../store/packed-deck.js';
import type { Finished } from './draft.js';
import { refuseIfTooVaried } from './own.js';
import { parsedList, readDraft, type Reading } from './reading.js';
import type { Draft } from './stored.js';

/* What a review makes of its list. It is slow and needs no store, so the bot does it in another thread. */

export function readForReview(draft: Reading, catalogue: Catalogue | undefined): ReadList {
  const read = readDraft(draft, catalogue);
  if (draft.side === 'players') refuseIfTooVaried(read.entries);
  return read;
}

export function refuseUnlessReviewable(draft: Reading, catalogue: Catalogue | undefined): void {
  const { entries, problems, extras } = readForReview(draft, catalogue);
  if (entries.length + problems.length + extras.length > 0) return;
  const like = draft.side === 'players' ? '"1 Sol Ring"' : '"4 Death Baron" or "55 Zombie tokens"';
  throw new Refusal(`That list has no cards. Write one on each line, like ${like}.`);
}

/** What a line says now, to start an edit from. */
export function lineText({ list, edits }: Reading, line: number): string {
  const text = editableText(parsedList(list), edits, line);
  if (text === undefined) throw new Refusal(`The list has nothing on line ${line}. Use a number from the review.`);
  return text;
}

/** With no `edit`, the line goes back to how it was written. */
export function editingLine(draft: Reading, line: number, edit?: Omit<LineEdit, 'line'>): LineEdit[] {
  const current = lineText(draft, line);
  if (!edit) return draft.edits.filter((each) => each.line !== line);
  return withEdit(draft.edits, { line, do: edit.do, text: edit.text ?? current });
}

export function droppingProblems(draft: Reading, catalogue: Catalogue | undefined): LineEdit[] {
  const lines = new Set(readDraft(draft, catalogue).problems.map(({ line }) => line));
  const drops = [...lines].map((line): LineEdit => ({ line, do: 'drop' }));
  return [...draft.edits.filter(({ line }) => !lines.has(line)), ...drops];
}

/** Refuses a draft that is not ready to save. */
export function finished(draft: Draft, catalogue: Catalogue | undefined): Finished {
  const { entries, problems, extras } = readForReview(draft, catalogue);
  const [problem] = problems;
  if (problem) throw new Refusal(`Line ${problem.line} is not understood yet. Fix or drop it, then save.`);
  if (extras.length > 0 && draft.withExtras === undefined)
    throw new Refusal('Say first whether the {noDeck} tokens are in the deck.');
  if (entries.length === 0) throw new Refusal('No card is left. Restore a line, or cancel the import.');
  return draft.side === 'players'
    ? { cards: merged(entries).map(({ card, count }) => ({ name: card.name, count })) }
    : { deck: packDeck({ name: draft.name, entries: merged(entries).map(bareEntry) }) };
}

/** A saved deck's cards. Refuses a list that no longer reads whole, as when the catalogue has lost a card. */
export function readAfresh(draft: Reading, { name, cards }: DeckRecord, catalogue: Catalogue | undefined): PackedDeck {
  const { entries, problems } = readDraft(draft, catalogue);
  if (problems.length > 0 || totalOf(entries) !== cards) throw new Refusal('The list no longer reads whole.');
  return packDeck({ name, entries: merged(entries).map(bareEntry) });
}
