export { compileCard, compileText } from './card.js';
export { coverage, type Coverage, type Shares } from './coverage.js';
export type { PrintedCard, PrintedFace } from './printed.js';
export { compileYours, facesOf } from './yours.js';
export { readFilter, readKeyword } from './typed.js';
