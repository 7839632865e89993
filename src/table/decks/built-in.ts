import { zombies } from '../../cards/decks/zombies.js';
import { BUILT_IN_DECKS, findBuiltInDeck } from '../../cards/index.js';
import { parseList } from '../../decks/formats/index.js';
import { bareEntry, merged, readList } from '../../decks/list.js';
import { Shelf } from '../../decks/shelf.js';
import type { Deck } from '../../model/card.js';
import { Refusal } from '../../model/refusal.js';
import { NO_CATALOGUE_HELP, type Catalogue } from '../../scryfall/index.js';
import { findListFile, listFiles, type ListFile } from './list-files.js';
import { deckKey } from './names.js';
import { sourceOf } from './source.js';

/* The decks that come with Horde: those defined in code, which need no catalogue, and the list files, which do. */

/** Some built-in lists grow with the table, and are shown for so many. */
export const LISTED_PLAYERS = 4;

export function builtInDeckNames(): string[] {
  return [...BUILT_IN_DECKS, ...listFiles()].map(({ name }) => name);
}

export function isBuiltInDeck(name: string): boolean {
  return builtInDeckNames().includes(deckKey(name));
}

function compile({ name, list }: ListFile, catalogue: Catalogue): Deck | Refusal {
  const { entries, problems } = readList(parseList(list), new Shelf(sourceOf(catalogue)), {});
  const [problem] = problems;
  if (!problem) return { name, entries: merged(entries).map(bareEntry) };
  return new Refusal(
    `The card catalogue cannot give line ${problem.line} of the deck "${name}" (${problem.text}). Pick another deck, or have the bot's host run: horde cards sync`,
  );
}

const compiled = new WeakMap<Catalogue, { readonly edition: string; readonly decks: Map<string, Deck | Refusal> }>();

function deckOf(file: ListFile, catalogue: Catalogue | undefined): Deck {
  const info = catalogue?.info();
  if (!catalogue || !info)
    throw new Refusal(
      `The deck "${file.name}" needs the card catalogue. ${NO_CATALOGUE_HELP}. Until then, pick a deck that needs none, such as ${zombies.name}.`,
    );
  const edition = JSON.stringify(info);
  const known = compiled.get(catalogue);
  const decks = known?.edition === edition ? known.decks : new Map<string, Deck | Refusal>();
  const deck = decks.get(file.name) ?? compile(file, catalogue);
  compiled.set(catalogue, { edition, decks: decks.set(file.name, deck) });
  if (deck instanceof Refusal) throw deck;
  return deck;
}

/** A list file is compiled once for each edition of the catalogue, and refused without one. */
export function builtInDeck(name: string, players: number, catalogue: Catalogue | undefined): Deck {
  const coded = findBuiltInDeck(deckKey(name));
  if (coded) return { name: coded.name, entries: coded.list(players) };
  const file = findListFile(name);
  if (!file) throw new Refusal(`There is no built-in deck "${name}". Choose from: ${builtInDeckNames().join(', ')}.`);
  return deckOf(file, catalogue);
}
