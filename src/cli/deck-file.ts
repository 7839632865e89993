import { readFileSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import { readList } from '../decks/list.js';
import type { Deck } from '../model/card.js';
import { LIMITS } from '../model/limits.js';
import { Refusal } from '../model/refusal.js';

const LARGEST_FILE = 1024 * 1024;
const MOST_PROBLEMS = 5;

function contentsOf(path: string): string {
  try {
    if (statSync(path).size <= LARGEST_FILE) return readFileSync(path, 'utf8');
  } catch (error) {
    const why = error instanceof Error ? error.message : String(error);
    throw new Refusal(`Cannot read the deck file ${path} (${why}). Check its name.`);
  }
  throw new Refusal(`${path} is over 1 MiB, which is too large for a deck list.`);
}

/** Refuses a list with any line that it cannot read, so that no card is dropped in silence. */
export function readDeckFile(path: string): Deck {
  const { entries, problems } = readList(contentsOf(path));
  if (problems.length > 0) {
    const listed = problems.slice(0, MOST_PROBLEMS).map(({ line, message }) => `line ${line}: ${message}`);
    const more = problems.length > listed.length ? ` And ${problems.length - listed.length} more.` : '';
    throw new Refusal(`${path}, ${listed.join(' Also ')}${more}`);
  }
  const total = entries.reduce((sum, { count }) => sum + count, 0);
  if (total < 1 || total > LIMITS.deckCards)
    throw new Refusal(`${path} lists ${total} cards. A deck has 1 to ${LIMITS.deckCards}.`);
  return { name: parse(path).name.slice(0, LIMITS.name), entries };
}
