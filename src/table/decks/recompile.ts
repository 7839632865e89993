import { Refusal } from '../../model/refusal.js';
import type { Catalogue } from '../../scryfall/index.js';
import type { DeckRecord } from '../../store/decks.js';
import type { Store } from '../../store/index.js';
import type { PackedDeck } from '../../store/packed-deck.js';
import { compilerEdition } from './edition.js';
import { storedDraft, type Draft } from './stored.js';

/**
 * Reads a deck that another compiler saved from its list again, and resolves with whether there was one. If `read`
 * refuses, the deck stays as it is.
 */
export async function recompileDeck(
  store: Store,
  catalogue: Catalogue | undefined,
  read: (draft: Draft, saved: DeckRecord) => Promise<PackedDeck>,
): Promise<boolean> {
  const edition = compilerEdition(catalogue);
  const stale = store.decks.firstNotOf(edition);
  if (!stale) return false;
  const source = store.decks.source(stale);
  // Without the catalogue, a token's line might be read as another token than it was.
  const draft = catalogue?.info() && storedDraft(source);
  const deck =
    draft &&
    (await read(draft, stale).catch((error: unknown) => {
      if (error instanceof Refusal) return undefined;
      throw error;
    }));
  store.decks.recompiled(stale, source, edition, deck);
  return true;
}
