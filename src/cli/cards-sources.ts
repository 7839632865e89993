import { dirname, join } from 'node:path';
import type { BotOptions } from '../discord/index.js';
import {
  cataloguePath,
  openCatalogue,
  openScryfall,
  SCRYFALL_HEADERS,
  type Catalogue,
  type Scryfall,
} from '../scryfall/index.js';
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

/** Beside the catalogue, whose addresses they come from. With SCRYFALL_API_URL off, none is fetched. */
export function cardImages({
  databasePath,
  scryfallUrl,
}: Pick<Settings, 'databasePath' | 'scryfallUrl'>): BotOptions['images'] {
  const folder = join(dirname(cataloguePath(databasePath)), 'card-images');
  return { folder, headers: scryfallUrl === undefined ? undefined : { ...SCRYFALL_HEADERS, Accept: 'image/*' } };
}
