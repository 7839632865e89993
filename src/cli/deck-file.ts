import { createReadStream, statSync } from 'node:fs';
import { parse } from 'node:path';
import { stderr, stdin } from 'node:process';
import { decodeList } from '../decks/decode.js';
import { refuseIfTooLarge } from '../decks/limits.js';
import { bareEntry, type ReadList } from '../decks/list.js';
import { noteWords } from '../decks/notes.js';
import type { Deck } from '../model/card.js';
import { LIMITS } from '../model/limits.js';
import { Refusal } from '../model/refusal.js';
import type { Catalogue } from '../scryfall/index.js';
import { builtInDeck, builtInDeckNames, isBuiltInDeck, LISTED_PLAYERS } from '../table/decks/built-in.js';
import { findListFile } from '../table/decks/list-files.js';
import { exportDeck } from '../table/decks/reopening.js';
import type { Visit } from '../table/index.js';
import { askPrintings, readDraft, shelfOf, type DeckSide } from '../table/decks/reading.js';
import { oneLine } from '../view/text/markdown.js';
import { cardSources } from './cards-sources.js';
import { loadSettings } from './settings.js';
import type { LineEdit } from '../decks/edits.js';
import { mendsOf } from '../decks/mend.js';
import type { Habits } from '../model/support.js';
import { NO_CATALOGUE_HELP } from '../scryfall/catalogue.js';

const MOST_PROBLEMS = 5;

/** Read as a stream, since a pipe has no size to check first. */
async function bytesOf(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: AsyncIterable<Buffer> = path === '-' ? stdin : createReadStream(path);
    for await (const chunk of stream) {
      refuseIfTooLarge((size += chunk.length));
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    throw new Refusal(
      `Cannot read the deck file ${path} (${error.message}). Check its name, or give a built-in deck: ${builtInDeckNames().join(', ')}.`,
    );
  }
  return Buffer.concat(chunks);
}

/** Whether a command line's deck is a built-in one. A file of that name comes first. */
export function meansBuiltIn(typed: string): boolean {
  return isBuiltInDeck(typed) && (statSync(typed, { throwIfNoEntry: false })?.isDirectory() ?? true);
}

async function listAt(path: string, catalogue: Catalogue): Promise<string> {
  if (!meansBuiltIn(path)) return decodeList(await bytesOf(path));
  const deck = builtInDeck(path, LISTED_PLAYERS, catalogue);
  return findListFile(path)?.list ?? exportDeck({ catalogue }, deck).list;
}

export interface ReadFile extends ReadList {
  /** What mending changed. */
  readonly mends?: readonly LineEdit[];
  /** Some of its problems may be for want of the card catalogue. */
  readonly lacksCatalogue?: boolean;
}

/**
 * Reads a file, a built-in deck, or standard input for `-`, as an import would.
 * It is mended for these habits, if any are given.
 */
export async function readListFile(path: string, side?: DeckSide, mendFor?: Habits): Promise<ReadFile> {
  const { catalogue, scryfall } = cardSources(loadSettings());
  const list = await listAt(path, catalogue);
  const printings = await askPrintings(list, catalogue, scryfall, side);
  const draft = { list, edits: [], printings, side };
  const written = readDraft(draft, catalogue);
  const mends = mendFor && mendsOf(shelfOf(draft, catalogue), written.entries, mendFor);
  const read = mends ? readDraft({ ...draft, edits: mends }, catalogue) : written;
  const lacksCatalogue = read.problems.length > 0 && !catalogue.info();
  const notes = [...(lacksCatalogue ? [{ message: NO_CATALOGUE_HELP }] : []), ...read.notes];
  if (read.entries.length + read.problems.length > 0) return { ...read, notes, mends, lacksCatalogue };
  const why = read.notes.map(noteWords).slice(0, MOST_PROBLEMS);
  throw new Refusal(
    oneLine([`${path} lists no cards. Write one on each line, like "4 Death Baron".`, ...why].join(' ')),
  );
}

/** Refuses a list with any line that it cannot read, and tells standard error of each correction. */
export async function readDeckFile(path: string): Promise<Deck> {
  const { entries, problems, notes, lacksCatalogue } = await readListFile(path);
  if (problems.length > 0) {
    const listed = problems.slice(0, MOST_PROBLEMS).map(({ line, message }) => `line ${line}: ${message}`);
    const more = problems.length > listed.length ? ` And ${problems.length - listed.length} more.` : '';
    throw new Refusal(
      oneLine(`${path}, ${listed.join(' Also ')}${more}${lacksCatalogue ? ` ${NO_CATALOGUE_HELP}` : ''}`),
    );
  }
  for (const note of notes) stderr.write(`${oneLine(noteWords(note))}\n`);
  return { name: parse(path).name.slice(0, LIMITS.name), entries: entries.map(bareEntry) };
}

/** What `horde play --deck` plays instead of the rule set's own. One that cannot be had is refused before any game. */
export async function deckToPlay(typed: string, catalogue: Catalogue): Promise<Pick<Visit, 'deck' | 'builtInDeck'>> {
  if (!meansBuiltIn(typed)) return { deck: await readDeckFile(typed) };
  return { builtInDeck: builtInDeck(typed, LISTED_PLAYERS, catalogue).name };
}
