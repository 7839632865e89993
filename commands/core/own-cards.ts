import { LRUCache } from 'lru-cache';
import { findBuiltInCard } from '../../src/cards/index.js';
import { castableNames } from '../../src/decks/players-card.js';
import type { Steps } from '../../src/decks/steps.js';
import type { CardDef } from '../../src/model/card.js';
import { printedOf, type Catalogue } from '../../src/scryfall/index.js';
import type { NamedCards } from '../../src/store/player-decks.js';
import type { OwnEntry } from '../../src/view/mine/cards.js';
import { playersCard } from './card-names.js';

/* A player's deck is stored as names. Mine is redrawn at each of its moves, so what they compile to is remembered. */

interface Compiled {
  readonly catalogue?: Catalogue;
  readonly syncedAt?: number;
  readonly faces: readonly CardDef[];
}

/** Some forty Commander decks. */
const compiled = new LRUCache<string, Compiled>({ max: 3000 });

/** A stored name is exact, so one that has gone from the catalogue must not be taken for a typo of another. */
function facesOf(name: string, catalogue: Catalogue | undefined): CardDef[] {
  const printing = catalogue?.card(name);
  const names = printing ? castableNames(printedOf(printing)) : findBuiltInCard(name) ? [name] : [];
  return names.map((face) => playersCard(face, catalogue));
}

export function* withFaces<Named extends NamedCards[number]>(
  cards: readonly Named[],
  catalogue: Catalogue | undefined,
): Steps<(Named & OwnEntry)[]> {
  const syncedAt = catalogue?.info()?.syncedAt;
  const entries = [];
  for (const card of cards) {
    let known = compiled.get(card.name);
    if (!known || known.catalogue !== catalogue || known.syncedAt !== syncedAt)
      compiled.set(card.name, (known = { catalogue, syncedAt, faces: facesOf(card.name, catalogue) }));
    entries.push({ ...card, faces: known.faces });
    yield;
  }
  return entries;
}
