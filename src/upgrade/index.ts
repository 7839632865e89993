export { FROM_FORMAT_1 } from './format-1.js';
export type { CardsOfGame } from './moves.js';
