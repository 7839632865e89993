import { decodeText } from '../../decks/decode.js';
import { Refusal } from '../../model/refusal.js';
import { readRulesFile, type RulesDraft } from '../../rulesets/own/index.js';

/** In bytes. */
const LARGEST_FILE = 64 * 1024;

export function refuseIfLargeRules(bytes: number): void {
  if (bytes > LARGEST_FILE) throw new Refusal('That file is over 64 KiB, which is too large for a rule set.');
}

/** An upload or a file on disk, in whichever encoding it was saved. */
export function draftIn(bytes: Uint8Array, name: string): RulesDraft {
  refuseIfLargeRules(bytes.length);
  return readRulesFile(decodeText(bytes, 'Save the rules as .json'), name);
}
