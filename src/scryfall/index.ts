export type { CatalogueCard, Face } from '../store/catalogue-card.js';
export { bulkAt, bulkOnDisk } from './bulk.js';
export { cataloguePath, NO_CATALOGUE_HELP, openCatalogue, type Catalogue, type CloseMatch } from './catalogue.js';
export { openScryfall, SCRYFALL_URL, type Printing, type Scryfall } from './client.js';
export { nameKey } from './names.js';
export { syncCatalogue, type Progress, type SyncReport } from './sync.js';
export { printedOf } from './printed.js';
