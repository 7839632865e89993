import type { Catalogue } from '../../src/scryfall/index.js';
import { readDraft, type Reading } from '../../src/table/decks/reading.js';

export const readList = (list: string, { catalogue, ...rest }: Partial<Reading> & { catalogue?: Catalogue } = {}) =>
  readDraft({ list, edits: [], printings: { tokens: [] }, ...rest }, catalogue);
