import { createReadStream } from 'node:fs';
import { parse } from 'node:path';
import { decodeRules } from '../decks/decode.js';
import { refuseIfLargeRules } from '../decks/limits.js';
import type { RuleSet } from '../engine/index.js';
import { Refusal } from '../model/refusal.js';
import { loadRuleSet } from '../rulesets/index.js';
import { readRulesFile } from '../rulesets/own/index.js';
import { isBuiltInDeck } from '../table/decks/built-in.js';

/** Read as a stream, since a pipe has no size to check first. */
async function bytesOf(path: string): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  try {
    const stream: AsyncIterable<Buffer> = createReadStream(path);
    for await (const chunk of stream) refuseIfLargeRules((bytes = Buffer.concat([bytes, chunk])).length);
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    throw new Refusal(`Cannot read the rules file ${path} (${error.message}). Check its name.`);
  }
  return bytes;
}

/** `--rules-file`. `deck` is what `--deck` gave. */
export async function readRuleSetFile(path: string, deck: string | undefined): Promise<RuleSet> {
  const set = loadRuleSet(readRulesFile(decodeRules(await bytesOf(path)), parse(path).name.slice(0, 50)));
  if (deck === undefined && !isBuiltInDeck(set.deck))
    throw new Refusal(`Those rules play the deck "${set.deck}", which is not built in. Give its list with --deck.`);
  return set;
}
