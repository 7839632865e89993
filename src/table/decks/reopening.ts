import { exportList, type Exportable, type Exported } from '../../decks/export.js';
import { knownOf, Shelf } from '../../decks/shelf.js';
import type { Deck } from '../../model/card.js';
import { Refusal } from '../../model/refusal.js';
import type { PlayerDeck } from '../../store/player-decks.js';
import type { Visit } from '../sitting.js';
import { findOwnDeck } from './own.js';
import type { DeckSide } from './reading.js';
import { builtInMeant, claimName, findSavedDeck, homeOf } from './saved.js';
import { sourceOf } from './source.js';
import { storedDraft, type Draft } from './stored.js';

/* The ways from a saved deck back to its list. */

/** The user's reviews here that are neither saved nor cancelled, the newest first. */
export function openDrafts(visit: Visit): { readonly id: number; readonly draft: Draft }[] {
  return visit.store.decks.drafts(homeOf(visit), visit.user.id, visit.now).flatMap(({ id, draft: json }) => {
    const draft = storedDraft(json);
    return draft ? [{ id, draft }] : [];
  });
}

export function ownList({ store }: Visit, deck: PlayerDeck): string {
  return store.playerDecks
    .cards(deck)
    .map(({ name, count }) => `${count} ${name}\n`)
    .join('');
}

/** The draft that a saved deck came from, with its fixes. */
export function draftOfSaved(visit: Visit, typed: string, side: DeckSide | undefined): Draft {
  const record = side === 'players' ? undefined : findSavedDeck(visit, typed);
  if (record) {
    const name = claimName(visit, record.name);
    const draft = storedDraft(visit.store.decks.source(record));
    if (!draft)
      throw new Refusal(`The list that "${name}" came from is damaged. Use /horde deck export, and import that.`);
    return { ...draft, name };
  }
  const own = side === 'horde' ? undefined : findOwnDeck(visit, typed);
  if (own) {
    const { name, link } = own;
    return {
      name,
      link: link ?? undefined,
      list: ownList(visit, own),
      printings: { tokens: [] },
      edits: [],
      side: 'players',
    };
  }
  if (builtInMeant(typed))
    throw new Refusal(`"${typed}" is built in. Use /horde deck export, and import its list under another name.`);
  throw new Refusal(`There is no deck or review "${typed}" here. Use /horde deck list, and give the whole name.`);
}

export function exportDeck({ catalogue }: Pick<Visit, 'catalogue'>, { entries }: Deck): Exported {
  const listed = entries.map((entry): Exportable => ({ ...entry, ...knownOf(entry.card) }));
  return exportList(listed, new Shelf(sourceOf(catalogue)));
}
