export { compileCard, compileText, frontOf } from './card.js';
export { sortedLines, type Sorted } from './dropping.js';
export { factsOf } from './facts.js';
export { compileRewrite, invents } from './rewrite.js';
export { coverage, type Coverage, type Shares } from './coverage.js';
export type { PrintedCard, PrintedFace } from './printed.js';
export { compileYours, facesOf } from './yours.js';
export { isKeywordLine, readFilter, readKeyword } from './typed.js';
export { subtypeNamed } from './phrases/subtypes.js';
