import { cataloguePath, openCatalogue, openScryfall, type Catalogue, type Scryfall } from '../scryfall/index.js';
import type { Settings } from './settings.js';

export interface CardSources {
  readonly catalogue: Catalogue;
  /** Absent when SCRYFALL_API_URL is `off`. */
  readonly scryfall: Scryfall | undefined;
}

/** Reads nothing and sends nothing until a card is asked for. */
export function cardSources({
  databasePath,
  scryfallUrl,
}: Pick<Settings, 'databasePath' | 'scryfallUrl'>): CardSources {
  return {
    catalogue: openCatalogue(cataloguePath(databasePath)),
    scryfall: scryfallUrl === undefined ? undefined : openScryfall(scryfallUrl),
  };
}
