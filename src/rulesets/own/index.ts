export { LARGEST_SETTING, MOST_PLAYERS } from '../loading/define-part.js';
export { readDraft, type Draft as RulesDraft } from '../loading/draft.js';
export { changesIn } from './changes.js';
export { describeParts, settingsOf } from './describe.js';
export { readRulesFile, renamed, startedFrom, writeRulesFile } from './file.js';
export { ASPECTS, swapped, wayIn, waysFor, type Aspect, type Way } from './swaps.js';
