import { bareEntry, merged, totalOf } from '../../decks/list.js';
import { inBatches, type Steps } from '../../decks/steps.js';
import type { Deck } from '../../model/card.js';
import { Refusal } from '../../model/refusal.js';
import type { Catalogue } from '../../scryfall/index.js';
import type { DeckRecord } from '../../store/decks.js';
import type { Store } from '../../store/index.js';
import { compilerEdition } from './edition.js';
import { forgetList, reading } from './reading.js';
import { storedDraft } from './stored.js';

/** Nothing where the list no longer reads whole, as when the catalogue has lost a card. */
function* readAfresh(record: DeckRecord, source: string, catalogue: Catalogue | undefined): Steps<Deck | undefined> {
  const draft = storedDraft(source);
  if (!draft) return undefined;
  try {
    const { entries, problems } = yield* reading(draft, catalogue);
    if (problems.length > 0 || totalOf(entries) !== record.cards) return undefined;
    return { name: record.name, entries: merged(entries).map(bareEntry) };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  } finally {
    forgetList(draft.list);
  }
}

/** Reads each deck that another compiler saved from its list again. One that does not read whole stays as it is. */
export function* recompileDecks(store: Store, catalogue: Catalogue | undefined): Steps<void> {
  for (;;) {
    const edition = compilerEdition(catalogue);
    const stale = store.decks.firstNotOf(edition);
    if (!stale) return;
    const source = store.decks.source(stale);
    // Without the catalogue, a token's line might be read as another token than it was.
    const deck = catalogue?.info() ? yield* inBatches(readAfresh(stale, source, catalogue)) : undefined;
    store.decks.recompiled(stale, source, edition, deck);
    yield;
  }
}
