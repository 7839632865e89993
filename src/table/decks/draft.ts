import { editableText, withEdit, type LineEdit } from '../../decks/edits.js';
import { bareEntry, merged, tokenTotalOf, totalOf, type ReadList } from '../../decks/list.js';
import { Refusal } from '../../model/refusal.js';
import type { DeckRecord, DraftRecord } from '../../store/decks.js';
import type { PlayerDeck } from '../../store/player-decks.js';
import { deckKey } from './names.js';
import { claimOwnName, findOwnDeck, refuseIfTooVaried, saveOwnDeck } from './own.js';
import { forgetList, parsedList, readDraft, type DeckSide } from './reading.js';
import { claimName, findSavedDeck, homeOf } from './saved.js';
import type { Visit } from '../sitting.js';
import { compilerEdition } from './edition.js';
import { storedDraft, type Draft } from './stored.js';

export interface Review extends ReadList {
  readonly id: number;
  readonly draft: Draft;
  /** Saving would replace a deck. */
  readonly replaces: boolean;
  /** Who owns that deck, if not this user. */
  readonly owner?: string;
}

function reviewOf(visit: Visit, id: number, draft: Draft): Review {
  const existing = (draft.side === 'players' ? findOwnDeck : findSavedDeck)(visit, draft.name);
  const read = readDraft(draft, visit.catalogue);
  if (draft.side === 'players') refuseIfTooVaried(read.entries);
  const owner =
    existing && 'ownerId' in existing && existing.ownerId !== visit.user.id ? existing.ownerName : undefined;
  return { ...read, id, draft, replaces: existing !== undefined, owner };
}

/** The name as it will be saved. Each side's decks have names and a limit of their own. */
export function claimNameOn(side: DeckSide | undefined, visit: Visit, typed: string): string {
  return (side === 'players' ? claimOwnName : claimName)(visit, typed);
}

function load(visit: Visit, id: number): { readonly record: DraftRecord; readonly draft: Draft } {
  const record = visit.store.decks.draft(homeOf(visit), visit.user.id, id, visit.now);
  const draft = record && storedDraft(record.draft);
  if (!record || !draft)
    throw new Refusal(
      'That review is over: it was saved, cancelled or left too long. Use /horde deck import to begin again.',
    );
  return { record, draft };
}

export function openReview(visit: Visit, draft: Draft): Review {
  const { store, guild = null, user, now } = visit;
  const { id } = store.decks.openDraft({
    home: homeOf(visit),
    guild,
    userId: user.id,
    draft: JSON.stringify(draft),
    updatedAt: now,
  });
  const review = reviewOf(visit, id, draft);
  if (review.entries.length + review.problems.length + review.extras.length > 0) return review;
  const like = draft.side === 'players' ? '"1 Sol Ring"' : '"4 Death Baron" or "55 Zombie tokens"';
  throw new Refusal(`That list has no cards. Write one on each line, like ${like}.`);
}

export function findReview(visit: Visit, id: number): Review {
  return reviewOf(visit, id, load(visit, id).draft);
}

function revise(visit: Visit, id: number, change: (draft: Draft) => Partial<Draft>): Review {
  const { record, draft } = load(visit, id);
  const changed = { ...draft, ...change(draft) };
  visit.store.decks.updateDraft({ ...record, draft: JSON.stringify(changed), updatedAt: visit.now });
  return reviewOf(visit, id, changed);
}

export function answerExtras(visit: Visit, id: number, withExtras: boolean): Review {
  return revise(visit, id, () => ({ withExtras }));
}

function textOf({ list, edits }: Draft, line: number): string {
  const text = editableText(parsedList(list), edits, line);
  if (text === undefined) throw new Refusal(`The list has nothing on line ${line}. Use a number from the review.`);
  return text;
}

/** What a line says now, to start an edit from. */
export function lineText(visit: Visit, id: number, line: number): string {
  return textOf(load(visit, id).draft, line);
}

export function draftOf(visit: Visit, id: number): Draft {
  return load(visit, id).draft;
}

/** With no `edit`, the line goes back to how it was written. */
export function editLine(visit: Visit, id: number, line: number, edit?: Omit<LineEdit, 'line'>): Review {
  return revise(visit, id, (draft) => {
    const current = textOf(draft, line);
    if (!edit) return { edits: draft.edits.filter((each) => each.line !== line) };
    return { edits: withEdit(draft.edits, { line, do: edit.do, text: edit.text ?? current }) };
  });
}

export function editLines(visit: Visit, id: number, more: readonly LineEdit[]): Review {
  return revise(visit, id, (draft) => {
    for (const { line } of more) textOf(draft, line);
    return { edits: more.reduce(withEdit, draft.edits) };
  });
}

export function dropProblems(visit: Visit, id: number): Review {
  return revise(visit, id, (draft) => {
    const lines = new Set(readDraft(draft, visit.catalogue).problems.map(({ line }) => line));
    const drops = [...lines].map((line): LineEdit => ({ line, do: 'drop' }));
    return { edits: [...draft.edits.filter(({ line }) => !lines.has(line)), ...drops] };
  });
}

export function cancelReview(visit: Visit, id: number): void {
  const { record, draft } = load(visit, id);
  visit.store.decks.deleteDraft(record);
  forgetList(draft.list);
}

function saveForHorde(visit: Visit, name: string, { entries: listed, draft }: Review, source: string): DeckRecord {
  const entries = merged(listed).map(bareEntry);
  const { store, guild = null, user, now } = visit;
  // A moderator who replaces a deck does not take it over.
  const { ownerId = user.id, ownerName = user.name } = findSavedDeck(visit, name) ?? {};
  const saved = {
    home: homeOf(visit),
    key: deckKey(name),
    guild,
    name,
    ownerId,
    ownerName: ownerId === user.id ? user.name : ownerName,
    cards: totalOf(entries),
    tokens: tokenTotalOf(entries),
    link: draft.link ?? null,
    savedAt: now,
  };
  store.decks.save(saved, { name, entries }, source, compilerEdition(visit.catalogue));
  return saved;
}

function saveForPlayer(visit: Visit, name: string, { entries, draft }: Review): PlayerDeck {
  const cards = merged(entries).map(({ card, count }) => ({ name: card.name, count }));
  return saveOwnDeck(visit, name, cards, draft.link);
}

/** `replacing` is what the review promised, since a deck of that name may have been saved after it was drawn. */
export function saveReview(visit: Visit, id: number, replacing: boolean): DeckRecord | PlayerDeck | Review {
  const { record, draft } = load(visit, id);
  const name = claimNameOn(draft.side, visit, draft.name);
  const review = reviewOf(visit, id, draft);
  const [problem] = review.problems;
  if (problem) throw new Refusal(`Line ${problem.line} is not understood yet. Fix or drop it, then save.`);
  if (review.extras.length > 0 && draft.withExtras === undefined)
    throw new Refusal('Say first whether the {noDeck} tokens are in the deck.');
  if (review.entries.length === 0) throw new Refusal('No card is left. Restore a line, or cancel the import.');
  if (review.replaces && !replacing) return review;
  const saved =
    draft.side === 'players' ? saveForPlayer(visit, name, review) : saveForHorde(visit, name, review, record.draft);
  visit.store.decks.deleteDraft(record);
  forgetList(draft.list);
  return saved;
}
