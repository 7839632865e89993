import { Refusal } from '../../model/refusal.js';
import type { DeckRecord, DraftRecord } from '../../store/decks.js';
import type { PackedDeck } from '../../store/packed-deck.js';
import type { NamedCards, PlayerDeck } from '../../store/player-decks.js';
import type { Visit } from '../sitting.js';
import { compilerEdition } from './edition.js';
import { deckKey } from './names.js';
import { claimOwnName, findOwnDeck, saveOwnDeck } from './own.js';
import type { DeckSide } from './reading.js';
import { claimName, findSavedDeck, homeOf } from './saved.js';
import { storedDraft, type Draft } from './stored.js';

/* What is stored of an import in review. Nothing here reads its list. */

export interface Review {
  readonly id: number;
  readonly draft: Draft;
  /** Saving would replace a deck. */
  readonly replaces: boolean;
  /** Who owns that deck, if not this user. */
  readonly owner?: string;
}

/** What a draft is saved as. A player's cards are kept by name. */
export type Finished = { readonly deck: PackedDeck } | { readonly cards: NamedCards };

function reviewOf(visit: Visit, id: number, draft: Draft): Review {
  const existing = (draft.side === 'players' ? findOwnDeck : findSavedDeck)(visit, draft.name);
  const owner =
    existing && 'ownerId' in existing && existing.ownerId !== visit.user.id ? existing.ownerName : undefined;
  return { id, draft, replaces: existing !== undefined, owner };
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
  return reviewOf(visit, id, draft);
}

export function findReview(visit: Visit, id: number): Review {
  return reviewOf(visit, id, load(visit, id).draft);
}

export function keepReview(visit: Visit, { id, draft }: Review): void {
  visit.store.decks.updateDraft({ ...load(visit, id).record, draft: JSON.stringify(draft), updatedAt: visit.now });
}

export function cancelReview(visit: Visit, id: number): void {
  visit.store.decks.deleteDraft(load(visit, id).record);
}

function saveForHorde(visit: Visit, name: string, deck: PackedDeck, draft: Draft): DeckRecord {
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
    cards: deck.cards,
    tokens: deck.tokens,
    link: draft.link ?? null,
    savedAt: now,
  };
  store.decks.save(saved, deck, JSON.stringify(draft), compilerEdition(visit.catalogue));
  return saved;
}

/** `replacing` is what the review promised, since a deck of that name may have been saved after it was drawn. */
export function saveReview(
  visit: Visit,
  id: number,
  finished: Finished,
  replacing: boolean,
): DeckRecord | PlayerDeck | Review {
  const { record, draft } = load(visit, id);
  const name = claimNameOn(draft.side, visit, draft.name);
  const review = reviewOf(visit, id, draft);
  if (review.replaces && !replacing) return review;
  visit.store.decks.deleteDraft(record);
  return 'cards' in finished
    ? saveOwnDeck(visit, name, finished.cards, draft.link)
    : saveForHorde(visit, name, finished.deck, draft);
}
