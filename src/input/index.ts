export { readBackpack, readRelic, readThreat, type ActionValue } from './actions.js';
export { readAnswer } from './answers.js';
export { readColors } from './colors.js';
export { readCreatureChange } from './creature-changes.js';
export { describedCreature, describedCreatures } from './creatures.js';
export { readFilterWords, readSacrifice, slipsIn, type KnownCards } from './filter-words.js';
export { splitKeywords } from './keywords.js';
export { ATTACKER_KEYWORDS, readLasting } from './lasting.js';
export { readSeveral } from './several.js';
