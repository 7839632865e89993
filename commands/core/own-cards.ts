import { LRUCache } from 'lru-cache';
import { findBuiltInCard } from '../../src/cards/index.js';
import { castableNames } from '../../src/decks/players-card.js';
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

export type Faces = ReadonlyMap<string, readonly CardDef[]>;

export function compileFaces(names: readonly string[], catalogue: Catalogue | undefined): Faces {
  return new Map(names.map((name) => [name, facesOf(name, catalogue)]));
}

export function uncompiled(cards: Readonly<NamedCards>, catalogue: Catalogue | undefined): string[] {
  const syncedAt = catalogue?.info()?.syncedAt;
  const isStale = (known?: Compiled): boolean => !known || known.catalogue !== catalogue || known.syncedAt !== syncedAt;
  return cards.map(({ name }) => name).filter((name) => isStale(compiled.get(name)));
}

export function rememberFaces(all: Faces, catalogue: Catalogue | undefined): void {
  const syncedAt = catalogue?.info()?.syncedAt;
  for (const [name, faces] of all) compiled.set(name, { catalogue, syncedAt, faces });
}

/** Compiles those that are not remembered. */
export function withFaces<Named extends NamedCards[number]>(
  cards: readonly Named[],
  catalogue: Catalogue | undefined,
): (Named & OwnEntry)[] {
  rememberFaces(compileFaces(uncompiled(cards, catalogue), catalogue), catalogue);
  return cards.map((card) => ({ ...card, faces: compiled.get(card.name)?.faces ?? [] }));
}
